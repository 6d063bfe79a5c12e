#include "analysis/levelscale.h"
#include "book/bookfile.h"
#include "book/bookoutlines.h"
#include "book/fillsection.h"
#include "making/mazerequest.h"
#include "support/suite.h"

namespace mazewright {

class SectionTest : public QObject
{
    Q_OBJECT

    static Book filled(Book book)
    {
        Progress progress;
        fillSections(book, progress);
        return book;
    }

    static Method crafted() { return {.recipe = {.generator = CraftedId}}; }

    static std::vector<double> scoresOf(const Book &book)
    {
        std::vector<double> scores;
        scores.reserve(book.entries.size());
        for (const Entry &entry : book.entries)
            scores.push_back(scoreOf(entry.puzzle.maze).value());
        return scores;
    }

private slots:
    void aRampRisesByALittleFromEachMazeToTheNext()
    {
        for (const Method &method : {crafted(), Method()}) {
            Section section{.count = 10,
                            .firstLevel = 1,
                            .lastLevel = 3,
                            .grids = {"square", "hex"},
                            .method = method,
                            .ramps = true};
            const std::vector<double> scores = scoresOf(filled({.seed = 1, .sections = {section}}));
            for (std::size_t index = 1; index < scores.size(); ++index) {
                QCOMPARE_GT(scores[index], scores[index - 1]);
                QCOMPARE_LT(scores[index], scores[index - 1] + 7);
            }
            QCOMPARE(levelOfScore(scores.front()).number, 1);
            QCOMPARE(levelOfScore(scores.back()).number, 3);

            std::swap(section.firstLevel, section.lastLevel);
            QVERIFY(std::ranges::is_sorted(scoresOf(filled({.seed = 1, .sections = {section}})),
                                           std::greater()));
        }
    }

    void aSectionAsksForWhatTheEditorCan()
    {
        QImage wedge(90, 90, QImage::Format_RGB32);
        wedge.fill(Qt::white);
        for (int y = 0; y < 90; ++y) {
            for (int x = 0; x <= y; ++x)
                wedge.setPixel(x, y, 0);
        }
        Book book{.seed = 2};
        const QString own = addOwnOutline(book, "heart", {wedge});
        QCOMPARE(own, "heart 2");
        const Recipe recipe{.generator = "kruskal",
                            .braid = 10,
                            .weave = 40,
                            .ends = EndsPlacement::Random,
                            .texture = {.bias = 30}};
        book.sections = {{.count = 2,
                          .firstLevel = 0,
                          .lastLevel = 0,
                          .grids = {"square", "hex"},
                          .outlines = {own, "none"},
                          .method = {recipe, QSize(17, 17)}}};
        book = filled(book);

        MazeRequest request{.grid = {{"square", 17, 17}, Outline{wedge}}, .recipe = recipe};
        request.recipe.seed = book.entries[0].plan->seed;
        QVERIFY(book.entries[0].puzzle.maze == request.make().maze);
        QVERIFY(book.entries[0].puzzle.maze.grid().isWoven());
        QVERIFY(book.entries[1].puzzle.maze.grid().spec() == GridSpec({"hex", 17, 17}));
        QVERIFY(decodeBook(encodeBook(book), {}) == book);

        // Another method replaces the mazes, and more of the same does not.
        Progress progress;
        Section section = book.sections[0];
        Book longer = book;
        section.count = 3;
        setSection(longer, section, progress);
        QVERIFY(longer.entries[0] == book.entries[0]);
        section.method.recipe.weave = 0;
        setSection(longer, section, progress);
        QVERIFY(!longer.entries[0].puzzle.maze.grid().isWoven());
    }

    void aLevelBeyondExpertIsHarderThanExpert()
    {
        const Book book = filled(
            {.sections = {{.count = 2, .firstLevel = 5, .lastLevel = 6, .method = crafted()}}});
        const std::vector<double> scores = scoresOf(book);
        QCOMPARE_GT(scores[1], scores[0] + 6);
        QCOMPARE(book.entries[1].level, LevelCount);
    }
};

MAZEWRIGHT_SUITE(SectionTest)

} // namespace mazewright

#include "sectiontest.moc"

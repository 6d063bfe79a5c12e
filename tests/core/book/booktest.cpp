#include "book/bookfile.h"
#include "book/fillsection.h"
#include "book/pagelayout.h"
#include "book/preflight.h"
#include "drawing/drawmaze.h"
#include "qtbase/qtext.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QThreadPool>

namespace mazewright {

class BookTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Book filled(Book book)
    {
        fillSections(book, m_progress);
        return book;
    }

    Book smallBook()
    {
        return filled({.layout = {.title = "Small"},
                       .sections = {{.count = 6, .lastLevel = 3, .grids = {"square", "hex"}}}});
    }

    static QString findingsOf(const Book &book)
    {
        QStringList lines;
        for (const Finding &finding : preflight(book))
            lines.append(toQString(finding.message()));
        return lines.join('\n');
    }

private slots:
    void levelsRiseGridsTakeTurnsAndMazesFillTheirSpace()
    {
        const Book book = smallBook();
        const Pagination pagination(book.layout, 6);
        for (int index = 0; index < 6; ++index) {
            const Puzzle &puzzle = book.entries[index].puzzle;
            QCOMPARE(Entry::of(puzzle).level, 1 + index / 2);
            QCOMPARE(puzzle.maze.grid().spec().id, index % 2 == 0 ? "square" : "hex");
            const PlacedMaze placed = layOutPage(book, pagination, index + 2).mazes.at(0);
            const Rect bounds = printBounds({puzzle.maze, puzzle.look});
            QVERIFY(bounds.width() * bounds.height() * std::pow(placed.cellSize, 2)
                    > 0.75 * placed.slot.width() * placed.slot.height());
        }
    }

    void noTwoMazesAreAlikeEvenFromOneSeed()
    {
        Book book = filled({.sections = {{.count = 2, .lastLevel = 1}}});
        book.entries[1].plan->seed = book.entries[0].plan->seed;
        reroll(book, 0, m_progress);
        reroll(book, 1, m_progress);
        QVERIFY(book.entries[0].puzzle.maze != book.entries[1].puzzle.maze);
    }

    void oneCoreGivesTheSameBook()
    {
        const Book onAll = smallBook();
        const int cores = QThreadPool::globalInstance()->maxThreadCount();
        QThreadPool::globalInstance()->setMaxThreadCount(1);
        const Book onOne = smallBook();
        QThreadPool::globalInstance()->setMaxThreadCount(cores);
        QVERIFY(onOne == onAll);
    }

    void changesLeaveTheOtherMazesAndTheEditedOnesAlone()
    {
        Book book = filled({.sections = {{.id = 1, .count = 3, .lastLevel = 1},
                                         {.id = 2, .count = 2, .lastLevel = 1}}});
        const Book before = book;
        reroll(book, 1, m_progress);
        QVERIFY(book.entries[1].puzzle.maze != before.entries[1].puzzle.maze);
        const Entry rerolled = book.entries[1];
        setSection(book, {.id = 1, .count = 4, .lastLevel = 1}, m_progress);
        QVERIFY(book.entries[0] == before.entries[0] && book.entries[1] == rerolled
                && book.entries[5] == before.entries[4]);

        book.entries[2].isEdited = true;
        book.layout.puzzlesPerPage = 2;
        fitToLayout(book, m_progress);
        QVERIFY(book.entries[0].puzzle.maze.grid().columns()
                > book.entries[0].puzzle.maze.grid().rows());
        removeSection(book, 1);
        QCOMPARE(book.entries.size(), 3U);
        QVERIFY(book.entries[0].puzzle == before.entries[2].puzzle);
    }

    void movesAndRemovalsOutlastChangesToTheSection()
    {
        Book book =
            filled({.sections = {{.count = 4, .lastLevel = 1, .grids = {"square", "hex"}}}});
        std::swap(book.entries[0], book.entries[3]);
        const Book moved = book;
        Section section = book.sections[0];
        section.count = 5;
        setSection(book, section, m_progress);
        QVERIFY(std::ranges::equal(moved.entries, std::span(book.entries).first(4)));

        removeEntry(book, 1);
        const Book shortened = book;
        section = book.sections[0];
        section.look.wallThickness = 20;
        setSection(book, section, m_progress);
        for (std::size_t index = 0; index < 4; ++index) {
            QVERIFY(book.entries[index].puzzle.maze == shortened.entries[index].puzzle.maze);
            QCOMPARE(book.entries[index].puzzle.look.wallThickness, 20);
        }
    }

    void theWorkedCaseHasItsPagesMarginAndCover()
    {
        BookLayout layout{
            .title = "T", .page = LetterPage, .copyrightPage = true, .mirroredMargins = true};
        const Pagination hundred(layout, 78);
        QCOMPARE(hundred.pageCount(), 100);
        QCOMPARE(layout.rules.insideMarginFor(100) / MillimetresPerInch, 0.375);
        QCOMPARE(layout.rules.coverFor(LetterPage, 100).size / MillimetresPerInch,
                 QSizeF(17.4752, 11.25));
        QCOMPARE(layout.rules.coverFor(LetterPage, 99).spine,
                 layout.rules.coverFor(LetterPage, 100).spine);
        QCOMPARE(hundred.contentArea(layout, 3).left,
                 layout.page.width() - hundred.contentArea(layout, 4).right);
        QVERIFY(hundred.contentArea(layout, 3).left > hundred.contentArea(layout, 4).left);

        layout.blankBacks = true;
        const Pagination withBacks(layout, 78);
        QCOMPARE(withBacks.pageOfPuzzle(77), 157);
        QCOMPARE(withBacks.insideMargin(layout) - hundred.insideMargin(layout),
                 0.125 * MillimetresPerInch);
    }

    void longTextsStayInTheMarginsAndOffTheMazes()
    {
        Book book = smallBook();
        book.layout.titleOnEveryPage = book.layout.nameLines = book.layout.copyrightPage = true;
        for (const QString &title : {QString("A long title ").repeated(30), QString(300, 'W')}) {
            book.layout.title = book.layout.author = book.entries[0].puzzle.title = title;
            book.layout.puzzlesPerPage = title.contains(' ') ? 1 : 6;
            const Pagination pagination(book.layout, 6);
            for (int number = 1; number <= pagination.pageCount(); ++number) {
                const PageLayout page = layOutPage(book, pagination, number);
                const Rect area = pagination.contentArea(book.layout, number).grown(0.01);
                std::vector<TextLine> lines;
                for (const PageItem &item : page.page.items)
                    std::ranges::copy(linesOf(item), std::back_inserter(lines));
                for (const TextLine &line : lines) {
                    const double width = textWidth(line.text, line.style);
                    const double left = line.anchor.x - line.style.alignment * width;
                    const Rect box{left, line.anchor.y - line.style.size, left + width,
                                   line.anchor.y + line.style.size / 4};
                    QVERIFY(area.contains(box.topLeft()) && area.contains(box.bottomRight()));
                    for (const PlacedMaze &maze : page.mazes) {
                        const Puzzle &puzzle = book.entries[maze.entry].puzzle;
                        const Rect cells = printBounds({puzzle.maze, puzzle.look});
                        QVERIFY(!box.intersects(
                            Rect::around(maze.origin + cells.topLeft() * maze.cellSize)
                                .including(maze.origin + cells.bottomRight() * maze.cellSize)));
                    }
                }
            }
        }
    }

    void thePreflightNamesThePageAndTheFault()
    {
        const Book clean = smallBook();
        QCOMPARE(findingsOf(clean), "");
        const auto spoilt = [&clean](const std::function<void(Book &)> &spoil) {
            Book book = clean;
            spoil(book);
            return findingsOf(book);
        };
        VERIFY_CONTAINS(
            spoilt([](Book &book) { book.entries[2] = Entry::of({blocksFrom({"S#G"})}); }),
            "page 4: maze 3 has no solution");
        VERIFY_CONTAINS(spoilt([](Book &book) { book.layout.page = {70, 100}; }),
                        "page 7: the corridors of maze 6");
        VERIFY_CONTAINS(spoilt([](Book &book) {
                            book.layout.leastLinePoints = 0.2;
                            book.layout.solutionsPerPage = 9;
                            book.entries[5].puzzle.look.wallThickness = 2;
                        }),
                        "page 8: the walls of maze 6");
        VERIFY_CONTAINS(
            spoilt([](Book &book) { book.layout.title = QString::fromUcs4(U"A \U0010fffd"); }),
            "page 1: no installed font");
        VERIFY_CONTAINS(spoilt([](Book &book) {
                            book.entries[0].puzzle.title = QString("long ").repeated(300);
                        }),
                        "page 2: \"Maze 1");
        VERIFY_CONTAINS(spoilt([](Book &book) { book.layout.margin = 3; }), "margin");
        VERIFY_CONTAINS(
            spoilt([](Book &book) { book.entries[4] = Entry::of(book.entries[0].puzzle); }),
            "page 6: maze 5 is the same as maze 1");
        VERIFY_CONTAINS(
            spoilt([](Book &book) { book.entries[0].puzzle.look.wallColour = Qt::white; }),
            "hardly show");
        VERIFY_CONTAINS(
            spoilt([](Book &book) { book.layout.captions = book.layout.pageNumbers = false; }),
            "not printed");
        VERIFY_CONTAINS(spoilt([](Book &book) { book.layout.printOnDemand = true; }),
                        "at least 24");
        QCOMPARE(spoilt([](Book &book) {
                     book.layout.printOnDemand = true;
                     book.layout.rules.fewestPages = 4;
                 }),
                 "");
    }

    void everyPresetPassesItsPreflightAndSurvivesItsFile()
    {
        for (const BookPreset &preset : bookPresets()) {
            Book book = filled(preset.make());
            QCOMPARE(findingsOf(book), "");
            book.entries.push_back(Entry::of({blocksFrom({"S G"}), "Mine"}));
            QVERIFY(decodeBook(encodeBook(book), "x") == book);
        }
    }

    void aDamagedBookIsRefusedWithThePlace()
    {
        const QByteArray file = encodeBook(smallBook());
        const auto damaged = [&file](const char *from, const char *to) {
            return errorOf([&] { decodeBook(QByteArray(file).replace(from, to), "b"); });
        };
        VERIFY_CONTAINS(damaged(R"("puzzlesPerPage": 1)", R"("puzzlesPerPage": 3)"),
                        R"(b: at "layout.puzzlesPerPage")");
        VERIFY_CONTAINS(damaged(R"("section": 1)", R"("section": 2)"), "mazes[0].section");
        VERIFY_CONTAINS(damaged(R"("margin": 12.7)", R"("margin": 100)"), "no room");
        VERIFY_CONTAINS(damaged(R"("version": 1)", R"("version": 3)"), "newer Mazewright");
        VERIFY_CONTAINS(errorOf([&] { decodeBook(file.left(900), "b"); }), "b: line");
    }
};

MAZEWRIGHT_SUITE(BookTest)

} // namespace mazewright

#include "booktest.moc"

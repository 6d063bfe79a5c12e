#include "outline/hiddenpicture.h"

#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "book/bookfile.h"
#include "book/fillsection.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QFont>

namespace mazewright {

class HiddenPictureTest : public QObject
{
    Q_OBJECT

    static Puzzle hiding(const QImage &picture, const GridPtr &grid, std::uint64_t seed = 0)
    {
        const MazeRequest request{.grid = {.spec = grid->spec(), .existing = grid},
                                  .recipe = {.seed = seed},
                                  .hiddenPicture = Outline{picture}};
        return request.make().placedIn({Maze(grid, Maze::Fill::Full)});
    }

    /// The share of the picture that the solution covers, and of the solution that is in it.
    static std::pair<double, double> fitOf(const Maze &maze, const QImage &picture)
    {
        const Mask shape = fitMask(maze.grid(), picture, {.bridge = false}).mask;
        const std::vector<CellId> solution = shortestPath(maze);
        const auto both =
            double(std::ranges::count_if(solution, [&](CellId cell) { return shape[cell]; }));
        return {both / double(std::count(shape.begin(), shape.end(), true)),
                both / double(solution.size())};
    }

private slots:
    void aHeartIsFilledIn()
    {
        const QImage heart = shapePicture(*findById(outlineShapes(), "heart"));
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Maze maze = hiding(heart, Grid::create({"square", 60, 60}), seed).maze;
            const auto [covered, inside] = fitOf(maze, heart);
            QVERIFY2(covered >= 0.9 && inside >= 0.8,
                     qPrintable(QString("%1 %2").arg(covered).arg(inside)));
            QVERIFY(measure(maze).isPerfect());
            QCOMPARE(maze.ends().start, 0U);
            QCOMPARE(maze.openings().size(), 2U);
        }
    }

    void aHugeOneCountsAsLongWork()
    {
        MazeRequest request{.grid = {.spec = {"square", 4096, 4096}}};
        QCOMPARE_LT(request.expectedSeconds(), LongRunSeconds);
        request.hiddenPicture = Outline{shapePicture(*findById(outlineShapes(), "heart"))};
        QCOMPARE_GT(request.expectedSeconds(), LongRunSeconds);
        request.grid.spec = {"square", 1000, 1000};
        QCOMPARE_LT(request.expectedSeconds(), LongRunSeconds);
    }

    void everyLetterOfAWordIsReached()
    {
        QFont font;
        font.setBold(true);
        const QImage word = textPicture("Hi i!", font);
        QVERIFY(fitOf(hiding(word, Grid::create({"square", 120, 50})).maze, word).first >= 0.85);
    }

    void anyShapeOnAnySizeGivesItsPathOrAReason()
    {
        QVERIFY(rc::check([] {
            static const std::vector<QImage> pictures = [] {
                std::vector<QImage> all;
                for (const OutlineShape &shape : outlineShapes())
                    all.push_back(shapePicture(shape).scaledToWidth(96));
                return all;
            }();
            const QImage &picture = pictures[anyNumber(0, int(pictures.size()) - 1)];
            const GridPtr grid = Grid::create({"square", anyNumber(4, 25), anyNumber(4, 25)});
            Puzzle puzzle{Maze(grid, Maze::Fill::Full)};
            const std::uint64_t seed = anySeed();
            if (const QString error = errorOf([&] { puzzle = hiding(picture, grid, seed); });
                !error.isEmpty()) {
                RC_ASSERT(error.contains("use more cells"));
                return;
            }
            RC_ASSERT(measure(puzzle.maze).isPerfect() && puzzle.maze.openings().size() == 2U);
            RC_ASSERT(shortestPath(puzzle.maze) == puzzle.sketch.path());
        }));
    }

    void whatCannotWorkSaysWhy()
    {
        const QImage word = textPicture("far too many letters", {});
        VERIFY_CONTAINS(errorOf([&] { hiding(word, Grid::create({})); }), "use more cells");
        VERIFY_CONTAINS(errorOf([&] { hiding(word, Grid::create({"hex"})); }), "square grid");
    }

    void aBookSectionHidesItsShapes()
    {
        Book book{
            .sections = {
                {.count = 2, .lastLevel = 2, .outlines = {"heart", "star"}, .hidesShapes = true}}};
        Progress progress;
        fillSections(book, progress);
        for (const Entry &entry : book.entries) {
            const OutlineShape &shape =
                *findById(outlineShapes(), entry.plan->outline.toStdString());
            QVERIFY(fitOf(entry.puzzle.maze, shapePicture(shape)).first > 0.8);
            QVERIFY(entry.puzzle.look.fillsSolution && !entry.puzzle.maze.grid().isMasked());
        }
        QVERIFY(decodeBook(encodeBook(book), "book") == book);
    }
};

MAZEWRIGHT_SUITE(HiddenPictureTest)

} // namespace mazewright

#include "hiddenpicturetest.moc"

#include "analysis/statistics.h"
#include "generators/generator.h"
#include "generators/generatorrun.h"
#include "qtbase/qtext.h"
#include "reshape/ends.h"
#include "reshape/gates.h"
#include "reshape/moveends.h"
#include "reshape/resize.h"
#include "support/suite.h"

#include <cmath>

namespace mazewright {

class FlowTest : public QObject
{
    Q_OBJECT

    /// The mean over the passages of how well each lies along the wanted direction at its middle:
    /// 1 if all do, 0 if all cross it, and a half with no preference. A zero vector leaves one out.
    static double shareAlong(const Maze &maze, const std::function<Point(Point)> &wanted)
    {
        const Geometry &geometry = maze.grid().geometry();
        double sum = 0;
        int count = 0;
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            for (const Side side : maze.passages(cell)) {
                const Point from = geometry.centre(cell);
                const Point to = geometry.centre(maze.grid().neighbour({cell, side}));
                const Point direction = wanted(between(from, to) - geometry.bounds().centre());
                if (length(direction) > 1e-9) {
                    sum += std::pow(dot(normalised(to - from), normalised(direction)), 2);
                    ++count;
                }
            }
        }
        return sum / count;
    }

    static Point across(Point /*place*/) { return {1, 0}; }
    static Point around(Point place) { return {-place.y, place.x}; }

private slots:
    void aTextureSteersEveryGeneratorThatTakesOneOnEveryGrid()
    {
        for (const GridType &type : gridTypes()) {
            const int size = (type.hasBlocks ? 41 : 20) / (type.hasRings ? 2 : 1);
            const GridPtr grid = Grid::create({std::string(type.id), size, size, 3});
            // A maze opens two sides of a cell on average, which leaves a triangle little choice.
            const double margin = type.id == "triangle" ? 0.06 : 0.1;
            for (const Generator &generator : generators()) {
                const auto made = [&](const Texture &texture) {
                    return generate(
                        grid,
                        {.generator = std::string(generator.id), .seed = 5, .texture = texture});
                };
                const QByteArray name =
                    (toQString(type.id) + u' ' + toQString(generator.id)).toUtf8();
                if (!generator.followsTexture()) {
                    QVERIFY2(!errorOf([&] { made({.bias = 50}); }).isEmpty(), name);
                    continue;
                }
                const Maze wide = made({.bias = 80});
                const Maze rings = made({.flow = Flow::Rings});
                QVERIFY2(measure(wide).isPerfect() && measure(rings).isPerfect(), name);
                QVERIFY2(shareAlong(wide, across)
                             > shareAlong(made({.bias = -80}), across) + margin,
                         name);
                QVERIFY2(shareAlong(rings, around)
                             > shareAlong(made({.flow = Flow::Rays}), around) + margin,
                         name);
            }
        }
    }

    void theBiasIsADial()
    {
        double last = 0;
        for (int bias = -100; bias <= 100; bias += 25) {
            const double share = shareAlong(
                generate(Grid::create({"square", 60, 60}), {.texture = {.bias = bias}}), across);
            QCOMPARE_GT(share, last);
            QVERIFY(bias != 0 || std::abs(share - 0.5) < 0.03);
            last = share;
        }
        QCOMPARE_GT(last, 0.9);
    }

    void aSpiralLiesBetweenRingsAndRaysOnOneSide()
    {
        const Maze maze =
            generate(Grid::create({"hex", 40, 40}), {.texture = {.flow = Flow::Spiral}});
        const auto leaning = [&maze](double outwards) {
            return shareAlong(maze,
                              [outwards](Point place) { return around(place) + place * outwards; });
        };
        QCOMPARE_GT(leaning(0.5), leaning(-0.5) + 0.1);
    }

    void theOutlineFlowRunsAlongTheNearestSide()
    {
        const Maze maze =
            generate(Grid::create({"square", 40, 40}), {.texture = {.flow = Flow::Outline}});
        const auto alongSide = [](Point place) {
            return std::abs(place.x) > std::abs(place.y) ? Point{0, 1} : Point{1, 0};
        };
        QCOMPARE_GT(shareAlong(maze, alongSide), 0.8);
    }

    void aStrokeSteersOnlyWhatLiesUnderIt()
    {
        const FlowStroke down{.points = {{0.25, 0}, {0.25, 1}}, .radius = 0.15};
        const Maze maze =
            generate(Grid::create({"square", 60, 60}), {.texture = {.strokes = {down}}});
        const auto downNear = [&maze](double x) {
            return shareAlong(maze, [x](Point place) {
                return std::abs(place.x - x) < 8 ? Point{0, 1} : Point();
            });
        };
        QCOMPARE_GT(downNear(-15), 0.8);
        QCOMPARE_LT(std::abs(downNear(15) - 0.5), 0.06);
    }

    void randomEndsAreOnTheBorderFarApartAndFollowTheSeed()
    {
        for (const GridType &type : gridTypes()) {
            const GridPtr grid = Grid::create({std::string(type.id), 21, 15, 3});
            const Rect bounds = grid->geometry().bounds();
            std::set<CellId> starts;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const Maze maze = generate(grid, {.seed = seed, .ends = EndsPlacement::Random});
                const CellId start = maze.ends().start;
                const CellId goal = maze.ends().goals.at(0);
                QVERIFY(!openGatesOf(maze, start).isEmpty() && !openGatesOf(maze, goal).isEmpty());
                QCOMPARE_GT(distance(grid->geometry().centre(start), grid->geometry().centre(goal)),
                            0.5 * std::min(bounds.width(), bounds.height()));
                QVERIFY(
                    generate(grid,
                             {.generator = "kruskal", .seed = seed, .ends = EndsPlacement::Random})
                        .ends()
                    == maze.ends());
                starts.insert(start);
            }
            QCOMPARE_GT(starts.size(), 7U);
        }
    }

    void theEndsNeverFallOnOneCellUnasked()
    {
        const Ends before{1, {2, 3}};
        QVERIFY(keptApart(before, {3, {2, 3}}) == Ends({3, {2, 1}}));
        QVERIFY(keptApart(before, {1, {1}}) == Ends({2, {1}}));
        QVERIFY(keptApart(before, {5, {5}}) == Ends({5, {5}}));

        Maze maze = generate(Grid::create({"square", 9, 9}), {});
        maze.setEnds({79, {80}});
        const Maze small = resized(maze, 3, 3);
        QVERIFY(!small.ends().isGoal(small.ends().start));
        Maze fresh = generate(Grid::create({"square", 2, 2}), {});
        keepEnds(fresh, maze);
        QVERIFY(!fresh.ends().isGoal(fresh.ends().start));
    }
};

MAZEWRIGHT_SUITE(FlowTest)

} // namespace mazewright

#include "flowtest.moc"

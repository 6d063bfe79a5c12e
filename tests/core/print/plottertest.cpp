#include "print/plotter.h"

#include "base/catalogue.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "grid/picking.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

Shape allStrokesOf(const Maze &maze, decltype(plotWalls) *plot)
{
    Shape strokes;
    plot({maze, Look()}, [&strokes](const Shape &batch) { strokes.append(batch); });
    return strokes;
}

/// How many of the shape's lines and arcs pass through the point.
int strokesThrough(const Shape &shape, Point point)
{
    int count = 0;
    const std::span<const Shape::Node> nodes = shape.nodes();
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const Shape::Node &node = nodes[index];
        const Edge edge{nodes[index - 1].to, node.to,
                        node.kind == Shape::Node::Kind::Arc ? std::optional(node.first)
                                                            : std::nullopt};
        count +=
            node.kind != Shape::Node::Kind::Move && distance(edge.nearestTo(point), point) < 1e-6;
    }
    return count;
}

double penTravel(const Shape &shape, bool isDown)
{
    double travel = 0;
    for (std::size_t index = 1; index < shape.nodes().size(); ++index) {
        if ((shape.nodes()[index].kind != Shape::Node::Kind::Move) == isDown)
            travel += distance(shape.nodes()[index - 1].to, shape.nodes()[index].to);
    }
    return travel;
}

} // namespace

class PlotterTest : public QObject
{
    Q_OBJECT

private slots:
    void eachWallAndEachPassageIsDrawnExactlyOnce()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid(5));
            const Grid &grid = maze.grid();
            const Shape walls = allStrokesOf(maze, plotWalls);
            const Shape passages = allStrokesOf(maze, plotCentreLines);
            for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
                for (Side side = 0; side < grid.sideCount(cell); ++side) {
                    const Edge edge = grid.geometry().edge({cell, side});
                    const CellId next = grid.neighbour({cell, side});
                    const bool isLine =
                        grid.hasBlocks()
                            ? maze.isSolid(cell) != (next != NoCell && maze.isSolid(next))
                            : !maze.isOpen({cell, side});
                    RC_ASSERT(strokesThrough(walls, edge.middle()) == int(isLine));
                    RC_ASSERT(strokesThrough(passages,
                                             between(edge.middle(), grid.geometry().centre(cell)))
                              == int(maze.isOpen({cell, side})));
                }
            }
        }));
    }

    void thePenCrossesOpenGroundInWholeRuns()
    {
        const Maze field(Grid::create({"blocks", 20, 20}), Maze::Fill::Empty);
        QVERIFY(allStrokesOf(field, plotCentreLines).parts().size() <= 40);
    }

    void strokesAreJoinedAndThePenTravelsLittle()
    {
        const Maze maze = generate(Grid::create({}), {});
        const Shape walls = allStrokesOf(maze, plotWalls);
        QCOMPARE(penTravel(walls, true), 31.0 * 21 - 2);
        // A stroke has two ends, and a corner with an odd number of walls must be one.
        std::size_t oddCorners = 0;
        for (int y = 0; y <= 20; ++y) {
            for (int x = 0; x <= 30; ++x) {
                int meeting = 0;
                for (const Wall wall : wallsNear(maze.grid(), {double(x), double(y)}, 0.1))
                    meeting += int(!maze.isOpen(wall));
                oddCorners += meeting % 2;
            }
        }
        QVERIFY(2 * walls.parts().size() < oddCorners * 3 / 2);
        QVERIFY(penTravel(walls, false) < 2.0 * double(walls.parts().size()));
    }

    void aLargePlotComesInBatchesOfWholeStrokes()
    {
        const Maze maze = generate(Grid::create({"square", 250, 250}), {});
        std::vector<Shape> batches;
        plotWalls({maze, Look()}, [&batches](const Shape &batch) { batches.push_back(batch); });
        QCOMPARE_GT(batches.size(), 1U);
        double length = 0;
        Point pen{-1, -1};
        for (const Shape &batch : batches) {
            QVERIFY(batch.nodes().front().to != std::exchange(pen, batch.end()));
            length += penTravel(batch, true);
        }
        QCOMPARE(length, 251.0 * 251 - 2);
    }

    void aWeaveIsPlottedWithNoPaint()
    {
        const Puzzle woven{generate(Grid::create({}), {.weave = 60}), "Title"};
        for (const Plotter mode : {Plotter::Walls, Plotter::CentreLines}) {
            const QByteArray svg =
                encodePuzzle(woven, *findById(formats(), "svg"), {.plotter = mode}).bytes;
            QVERIFY(svg.count("<path") > 0);
            QCOMPARE(svg.count(R"(<path fill="none" stroke="#000000")"), svg.count("<path"));
            QVERIFY(!svg.contains("<text"));
        }
    }
};

MAZEWRIGHT_SUITE(PlotterTest)

} // namespace mazewright

#include "plottertest.moc"

#include "grid/picking.h"

#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class PickingTest : public QObject
{
    Q_OBJECT

private slots:
    void aWallIsPickedAtItsMiddle()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = withAnyMask(anyGrid(6));
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                for (const Side side : grid->innerSides(cell) | grid->borderSides(cell)) {
                    const Wall wall{cell, side};
                    const std::optional<Wall> picked =
                        wallNear(*grid, grid->geometry().edge(wall).middle(), 0.3);
                    RC_ASSERT(picked == wall
                              || (grid->neighbour(wall) != NoCell && picked == grid->twin(wall)));
                }
            }
        }));
    }

    void aLineOfAnyLengthLeavesNoGap()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid(anyNumber(0, 1) ? "square" : "blocks", 30);
            const auto anyCell = [&] { return CellId(anyNumber(0, int(grid->cellCount()) - 1)); };
            const CellId from = anyCell();
            const CellId to = anyCell();
            const std::vector<CellId> cells =
                cellsAlong(*grid, grid->geometry().centre(from), grid->geometry().centre(to));
            RC_ASSERT(cells.front() == from && cells.back() == to);
            for (std::size_t index = 1; index < cells.size(); ++index)
                RC_ASSERT(grid->sideTowards(cells[index - 1], cells[index]).has_value());
        }));
    }

    void wallsFollowALineFromCornerToCorner()
    {
        const GridPtr grid = Grid::create({"square", 9, 9});
        const WallRun level = wallsAlong(*grid, {1, 2}, {6.2, 2.3});
        QCOMPARE(level.walls.size(), 5U);
        QVERIFY(level.end == Point({6, 2}));
        QCOMPARE(wallsAlong(*grid, {0, 0}, {4, 3}).walls.size(), 7U);
        QVERIFY(wallsAlong(*grid, {7, 7}, {50, 7}).end == Point({9, 7}));
    }
};

MAZEWRIGHT_SUITE(PickingTest)

} // namespace mazewright

#include "pickingtest.moc"

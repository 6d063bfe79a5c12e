#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class GridTest : public QObject
{
    Q_OBJECT

private slots:
    void neighboursAreMutualAndShareAnEdge()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyNumber(0, 1) ? anyGrid() : withAnyMask(anyGrid());
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                for (const Side side : grid->innerSides(cell)) {
                    const Wall wall{cell, side};
                    const Wall twin = grid->twin(wall);
                    RC_ASSERT(grid->contains(cell) && grid->contains(twin.cell));
                    RC_ASSERT(grid->innerSides(twin.cell).has(twin.side));
                    RC_ASSERT(grid->twin(twin) == wall);
                    RC_ASSERT(grid->geometry().edge(wall).from == grid->geometry().edge(twin).to);
                }
            }
        }));
    }

    void cellsAreFoundByCentreAndByPosition()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid();
            const Geometry &geometry = grid->geometry();
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                RC_ASSERT(geometry.cellAt(geometry.centre(cell)) == cell);
                RC_ASSERT(grid->cellAt(grid->position(cell)) == cell);
            }
            RC_ASSERT(geometry.cellAt({-0.1, -0.1}) == NoCell);
            RC_ASSERT(geometry.cellsIn(geometry.bounds()).size() == grid->cellCount());
        }));
    }

    void sideSetCountsEveryByte()
    {
        for (unsigned bits = 0; bits < 256; ++bits)
            QCOMPARE(SideSet(bits).size(), std::popcount(bits));
    }

    void sizesPastTheLimitsAreRefusedByName()
    {
        QCOMPARE(errorOf([] { checkGridSize("square", 4096, 4096); }), "");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("square", 4097, 1); }), "4096 x 4096");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("blocks", 1LL << 40, 1LL << 40); }), "8193");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("hex", 1001, 1000); }), "1,000,000");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("square", 0, 5); }), "no cells");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("sqare", 5, 5); }), "square, blocks");
    }
};

MAZEWRIGHT_SUITE(GridTest)

} // namespace mazewright

#include "gridtest.moc"

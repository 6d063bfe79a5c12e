#include "grid/picking.h"
#include "maze/pieces.h"
#include "samplegrids.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

double shortestEdgeOf(const Grid &grid)
{
    double shortest = 1;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (Side side = 0; side < grid.sideCount(cell); ++side) {
            const Edge edge = grid.geometry().edge({cell, side});
            shortest = std::min(shortest, distance(edge.from, edge.to));
        }
    }
    return shortest;
}

} // namespace

class TilingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTilingIsConnectedAtEverySize()
    {
        for (const GridType &type : gridTypes()) {
            for (int columns = 1; columns <= 6; ++columns) {
                for (int rows = 1; rows <= 6; ++rows) {
                    const GridPtr grid = Grid::create({std::string(type.id), columns, rows, 1});
                    QVERIFY2(Pieces(grid).count() == 1, describe(*grid));
                    QVERIFY2(type.hasRings || grid->cellCount() == CellId(columns * rows),
                             describe(*grid));
                }
            }
        }
    }

    void noCellIsASliver()
    {
        for (const GridType &type : gridTypes()) {
            for (std::uint64_t seed = 0; seed < (type.isRandom ? 20 : 1); ++seed) {
                const GridPtr grid = Grid::create({std::string(type.id), 40, 30, seed});
                QVERIFY2(shortestEdgeOf(*grid) > 0.6, describe(*grid));
            }
        }
    }

    void eitherSideOfAWallIsOneOfItsCells()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid();
            const Geometry &geometry = grid->geometry();
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                for (Side side = 0; side < grid->sideCount(cell); ++side) {
                    const Wall wall{cell, side};
                    const Edge edge = geometry.edge(wall);
                    const Point step = edge.outward() * 0.2;
                    RC_ASSERT(geometry.cellAt(edge.middle() - step) == cell);
                    RC_ASSERT(geometry.cellAt(edge.middle() + step) == grid->neighbour(wall));
                    const Wall picked = wallNear(*grid, edge.middle(), 0.2).value();
                    RC_ASSERT(picked == wall || grid->twin(picked) == wall);
                }
            }
        }));
    }

    void ringsAreCountedFromTheCentre()
    {
        const GridPtr grid = Grid::create({"polar", 99, 4});
        QCOMPARE(grid->cellCount(), 1U + 6 + 12 + 24);
        QVERIFY(*grid == *Grid::create({"polar", 0, 4}));
        QVERIFY(grid->position(7) == Position({0, 2}));
        QVERIFY(distance(grid->geometry().centre(0), {4, 4}) < 1e-9);
    }

    void ringsObeyTheCellLimit()
    {
        const int most = checkGridSize("polar", 1, 1).maxSize;
        QVERIFY(Grid::create({"polar", 1, most})->cellCount() <= MaxMeshCells);
        VERIFY_CONTAINS(errorOf([most] { checkGridSize("polar", 1, most + 1); }), "1,000,000");
        VERIFY_CONTAINS(errorOf([] { checkGridSize("polar", 1, 0); }), "no cells");
    }

    // Files store only the seed, so any change to these cells would ruin every saved Voronoi maze.
    void voronoiCellsAreFixedToTheBit()
    {
        const auto fingerprint = [](std::uint64_t seed) {
            const GridPtr grid = Grid::create({"voronoi", 20, 20, seed});
            std::uint64_t sum = 0;
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                const Point centre = grid->geometry().centre(cell);
                sum = sum * 31 + std::bit_cast<std::uint64_t>(centre.x + centre.y)
                      + grid->sideCount(cell);
            }
            return sum;
        };
        QCOMPARE(fingerprint(7), 16023657331893294726ULL);
        QVERIFY(fingerprint(8) != fingerprint(7));
    }
};

MAZEWRIGHT_SUITE(TilingTest)

} // namespace mazewright

#include "tilingtest.moc"

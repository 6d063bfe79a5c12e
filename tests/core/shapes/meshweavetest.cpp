#include "analysis/statistics.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "renderedpage.h"
#include "reshape/reshape.h"
#include "samplegrids.h"
#include "support/suite.h"

namespace mazewright {

class MeshWeaveTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTilingWithRoomWeavesAPerfectMaze()
    {
        for (const GridType &type : gridTypes()) {
            for (std::uint64_t seed = 0; type.canWeave() && seed < 6; ++seed) {
                const GridPtr grid =
                    seed % 2 == 0 ? sampleGrid(type.id) : withShape(sampleGrid(type.id), "heart");
                const Puzzle puzzle{generate(
                    grid,
                    {.generator = seed < 3 ? "kruskal" : "wilson", .seed = seed, .weave = 100})};
                QVERIFY2(puzzle.maze.grid().crossings().size() > 3, describe(*grid));
                QVERIFY2(measure(puzzle.maze).isPerfect(), describe(*grid));
                const QByteArray bytes = encodePuzzle(puzzle, nativeFormat()).bytes;
                QVERIFY(decodePuzzle(bytes, "weave").puzzle == puzzle);
                QCOMPARE(bytes.contains("\"version\": 1"), grid->isLattice());
            }
        }
    }

    void oneCrossingChangesThePictureOnlyAroundItself()
    {
        for (const GridType &type : gridTypes()) {
            if (!type.canWeave())
                continue;
            const Maze flat = generate(sampleGrid(type.id), {});
            const Geometry &geometry = flat.grid().geometry();
            CellId cell = flat.grid().cellCount() / 2;
            while (!flat.grid().hasRoomForCrossing(cell))
                ++cell;
            const Maze woven = withCrossingToggled(flat, cell);
            QCOMPARE(woven.passages(cell).size(), 2);
            const Look look;
            const Figure flatFigure{flat, look};
            const Figure wovenFigure{woven, look};
            const RenderedPage before(flatFigure, 20);
            const RenderedPage after(wovenFigure, 20);
            const Rect above{0, 0, geometry.bounds().right, geometry.cellBounds(cell).top - 1};
            const Rect below{0, geometry.cellBounds(cell).bottom + 1, geometry.bounds().right,
                             geometry.bounds().bottom};
            const Rect far = above.height() > below.height() ? above : below;
            QVERIFY2(std::abs(after.inkShare(far) / before.inkShare(far) - 1) < 0.02,
                     describe(flat.grid()));
            QVERIFY(after.inkShare(geometry.cellBounds(cell))
                    != before.inkShare(geometry.cellBounds(cell)));
        }
    }
};

MAZEWRIGHT_SUITE(MeshWeaveTest)

} // namespace mazewright

#include "meshweavetest.moc"

#include "reshape/blocklattice.h"

#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class BlockLatticeTest : public QObject
{
    Q_OBJECT

private slots:
    void thinWallsSurviveTheTripThroughBlocks()
    {
        QVERIFY(rc::check([] {
            Maze thin = anyMaze(anyGrid("square"));
            addAnyCosts(thin);
            const Maze blocks = toBlocks(thin);
            RC_ASSERT(blocks.grid().columns() == 2 * thin.grid().columns() + 1);
            RC_ASSERT(toThinWalls(blocks) == thin);
        }));
    }

    void endsInTheBorderMoveInside()
    {
        const Maze thin = toThinWalls(blocksFrom({"#S####", "#   ##", "###G##"}));
        QCOMPARE(thin.grid().columns(), 2);
        QVERIFY(thin.ends() == Ends({0, {1}}));
        QVERIFY(thin.openings() == std::set<Wall>({{0, North}, {1, South}}));
    }

    void blocksOffTheLatticeNameTheTile()
    {
        VERIFY_CONTAINS(errorOf([] { toThinWalls(blocksFrom({"#####", "## ##", "#####"})); }),
                        "tile 1,1 is solid");
        VERIFY_CONTAINS(errorOf([] { toThinWalls(blocksFrom({"## ##", "#   #", "#####"})); }),
                        "tile 2,0 is free");
        VERIFY_CONTAINS(errorOf([] { toThinWalls(blocksFrom({"####", "# # ", "####"})); }),
                        "tile 3,1 is free");
    }
};

MAZEWRIGHT_SUITE(BlockLatticeTest)

} // namespace mazewright

#include "blocklatticetest.moc"

#include "analysis/statistics.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "maze/pieces.h"
#include "reshape/blocklattice.h"
#include "reshape/gates.h"
#include "samplegrids.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

bool hasGate(const Maze &maze, CellId cell)
{
    return !openGatesOf(maze, cell).isEmpty();
}

int countGates(const Maze &maze)
{
    int count = 0;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell)
        count += openGatesOf(maze, cell).size();
    return count;
}

} // namespace

class EndsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPlacementIsSolvableInTheLargestPiece()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            for (const auto &[placement, id, name] : endsPlacements()) {
                // That one also changes walls.
                if (placement == EndsPlacement::Contest)
                    continue;
                const Maze maze = generate(grid, {.ends = placement});
                const QByteArray place = describe(*grid) + ' ' + id.data();
                const Pieces pieces(maze);
                QVERIFY2(shortestPath(maze).size() > 1, place);
                QVERIFY2(pieces.of(maze.ends().start) == pieces.of(pieces.firstOfLargest()), place);
                QVERIFY2(measure(maze).loops() == 0, place);
                QVERIFY2(placement == EndsPlacement::Longest || hasGate(maze, maze.ends().start),
                         place);
            }
        }
    }

    void anyMazeTakesAnyPlacement()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(withAnyMask(anyGrid()));
            placeEnds(maze, endsPlacements()[anyNumber(0, 3)].value);
            RC_ASSERT(Pieces(maze).count() == 0
                      || (maze.isFree(maze.ends().start) && maze.isFree(maze.ends().goals.at(0))));
        }));
    }

    void noGateOpensIntoAHole()
    {
        for (const GridType &type : gridTypes()) {
            const GridPtr ring = withShape(sampleGrid(type.id), "ring");
            const Maze maze = generate(ring, {});
            const LargestPiece largestPiece(maze);
            for (const Gate &gate : largestPiece.gates()) {
                const Edge edge = ring->geometry().edge(gate.wall);
                const double radius = distance(edge.middle(), largestPiece.bounds().centre());
                QVERIFY2(radius > 0.33 * largestPiece.bounds().height(), describe(*ring));
            }
        }
    }

    void aGateLeavesRoomForItsMarker()
    {
        // The middle of the top is at the bottom of a slot one cell wide.
        const GridPtr grid = squaresFrom(
            {"### ###", "#######", "#######", "#######", "#######", "#######", "#######"});
        const Maze maze = generate(grid, {.ends = EndsPlacement::Opposite});
        QCOMPARE(grid->position(maze.ends().start).y, 0);
    }

    void oppositeEndsSpanTheLongerWay()
    {
        const Maze maze =
            generate(Grid::create({"square", 9, 5}), {.ends = EndsPlacement::Opposite});
        QVERIFY(maze.openings() == std::set<Wall>({{18, West}, {26, East}}));
    }

    void theLongestPathIsTheLongest()
    {
        for (const GridType &type : gridTypes()) {
            const Maze maze = generate(sampleGrid(type.id),
                                       {.generator = "kruskal", .ends = EndsPlacement::Longest});
            std::size_t longest = 0;
            for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
                if (const Distances from(maze, cell); maze.isFree(cell))
                    longest = std::max<std::size_t>(longest, from.to(from.farthest()));
            }
            QCOMPARE(shortestPath(maze).size() - 1, longest);
        }
    }

    void theCentreIsTheGoal()
    {
        QVERIFY(generate(Grid::create({"square", 5, 5}), {.ends = EndsPlacement::Centre}).ends()
                == Ends({2, {12}}));
        const Maze polar = generate(sampleGrid("polar"), {});
        QCOMPARE(polar.ends().goals, std::vector<CellId>{0});
        QCOMPARE(polar.grid().position(polar.ends().start).y, polar.grid().rows() - 1);
    }

    void maskedBlocksStayOnTheLattice()
    {
        const Maze maze = generate(withShape(sampleGrid("blocks"), "heart"), {});
        QCOMPARE(toThinWalls(maze).openings().size(), 2U);
    }

    void placingAgainShutsTheOldGates()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            Maze maze = generate(grid, {});
            placeEnds(maze, EndsPlacement::Opposite);
            QVERIFY2(maze == generate(grid, {.ends = EndsPlacement::Opposite}), describe(*grid));
        }
    }

    void keptEndsReplaceTheNewOnes()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            const Maze old = generate(grid, {.seed = 1, .ends = EndsPlacement::Opposite});
            Maze fresh = generate(grid, {.seed = 2});
            keepEnds(fresh, old);
            QVERIFY2(fresh.ends() == old.ends() && fresh.openings() == old.openings(),
                     describe(*grid));
            QVERIFY2(countGates(fresh) == 2 && !shortestPath(fresh).empty(), describe(*grid));
        }
    }

    void keptEndsAreReachableOnAnyOtherGrid()
    {
        QVERIFY(rc::check([] {
            Maze fresh = generate(anyGrid(), {.seed = anySeed()});
            keepEnds(fresh, anyMaze(anyGrid()));
            RC_ASSERT(!shortestPath(fresh).empty());
        }));
    }

    void aKeptGoalMovesIntoThePieceOfTheStart()
    {
        Maze old(squaresFrom({"#####"}), Maze::Fill::Empty);
        old.setEnds({0, {4}});
        Maze fresh = generate(squaresFrom({"### #"}), {});
        keepEnds(fresh, old);
        QVERIFY(fresh.ends() == Ends({0, {2}}));
        QVERIFY(fresh.openings().empty());
    }
};

MAZEWRIGHT_SUITE(EndsTest)

} // namespace mazewright

#include "endstest.moc"

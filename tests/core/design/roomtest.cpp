#include "design/room.h"

#include "analysis/statistics.h"
#include "design/constrainedrun.h"
#include "design/drawnpath.h"
#include "design/problems.h"
#include "design/repair.h"
#include "designchecks.h"
#include "maze/distances.h"
#include "maze/openareas.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// A perfect maze of any kind, with a room of any size clear of its border.
MazeWithRoom anyMazeWithRoom(int doors)
{
    const GridType &type = gridTypes()[anyNumber(0, int(gridTypes().size()) - 1)];
    const int side = (type.hasBlocks ? 33 : 22) / (type.hasRings ? 2 : 1);
    const GridPtr grid = Grid::create({std::string(type.id), side, side, anySeed()});
    const double reach = type.hasBlocks ? 4 : 2;
    const auto anyReach = [reach] {
        return Point{reach + anyNumber(0, 20) / 10.0, reach + anyNumber(0, 20) / 10.0};
    };
    const Point centre = grid->geometry().bounds().centre();
    const Rect floor = floorBetween(*grid, centre - anyReach(), centre + anyReach());
    return withRoom(generate(grid, {.seed = anySeed()}), {}, floor, doors);
}

/// Counts without roomsOf(): all the locked cells are taken for one.
struct Census
{
    Census(const Maze &maze, const Sketch &sketch)
    {
        std::int64_t passageEnds = 0;
        std::int64_t places = 1;
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            places += int(maze.isFree(cell) && !sketch.isLocked(cell));
            for (const Side side : maze.passages(cell)) {
                const bool leadsIn = sketch.isLocked(maze.grid().neighbour({cell, side}));
                passageEnds += int(!sketch.isLocked(cell) || !leadsIn);
                doors += int(!sketch.isLocked(cell) && leadsIn);
            }
        }
        isPerfect = measure(maze).regions == 1 && passageEnds / 2 == places - 1;
    }

    int doors = 0;
    bool isPerfect = false;
};

void checkKeptAndPerfect(const MazeWithRoom &before, const Maze &maze)
{
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell)
        RC_ASSERT(!before.sketch.isLocked(cell) || isSameCell(before.maze, maze, cell));
    RC_ASSERT(Census(maze, before.sketch).doors == Census(before.maze, before.sketch).doors);
    RC_ASSERT(Census(maze, before.sketch).isPerfect);
    const Places rooms = roomsOf(maze, before.sketch.locked());
    RC_ASSERT(findProblems(rooms, solutionOf(maze)).listed.empty());
    RC_ASSERT(measure(maze).isPerfect(rooms.innerLoops()));
}

/// 11 x 9 cells, with a room from 3,3 to 7,5 that has doors west and east in row 4.
MazeWithRoom sampleRoom(const std::string &id)
{
    const bool isBlocks = id == "blocks";
    const GridPtr grid = isBlocks ? Grid::create({id, 23, 19}) : Grid::create({id, 11, 9});
    return withRoom(generate(grid, {}), {}, isBlocks ? Rect{7, 7, 16, 12} : Rect{3, 3, 8, 6}, 2);
}

Sketch withPathThrough(const MazeWithRoom &room, const std::vector<Point> &cells)
{
    DrawnPath path(room.maze.sharedGrid(), {},
                   [&room](Wall step) { return isLockedShut(room.maze, room.sketch, step); });
    for (const Point cell : cells)
        path.drawTowards(room.maze.grid().hasBlocks() ? cell * 2 + Point{1.5, 1.5}
                                                      : cell + Point{0.5, 0.5});
    return {room.maze.sharedGrid(), path.cells(), room.sketch.locked()};
}

} // namespace

class RoomTest : public QObject
{
    Q_OBJECT

private slots:
    void theMazeAroundARoomIsPerfect()
    {
        QVERIFY(rc::check([] {
            const int doors = anyNumber(1, MostDoors);
            const MazeWithRoom room = anyMazeWithRoom(doors);
            RC_ASSERT(Census(room.maze, room.sketch).doors == doors);
            const Generator &generator = generators()[anyNumber(0, int(generators().size()) - 1)];
            RC_PRE(whyNotConstrain(generator, false).isEmpty());
            const Recipe recipe{.generator = std::string(generator.id), .seed = anySeed()};
            checkKeptAndPerfect(room, generate(Constraints(room.maze, room.sketch, {}, recipe)));
        }));
    }

    void makePerfectLeavesARoomAndItsDoors()
    {
        QVERIFY(rc::check([] {
            const MazeWithRoom room = anyMazeWithRoom(anyNumber(1, 4));
            checkKeptAndPerfect(room, repaired(room.maze, Repair::MakePerfect, room.sketch));
        }));
    }

    void aRoomAnywhereCanBeGeneratedAroundOrIsRefused()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid(16);
            Random random(anySeed());
            const auto anyPoint = [&] {
                return grid->geometry().centre(random.below(grid->cellCount()));
            };
            const Rect floor = floorBetween(*grid, anyPoint(), anyPoint());
            const int doors = anyNumber(1, MostDoors);
            std::optional<MazeWithRoom> room;
            const QString error =
                errorOf([&] { room = withRoom(generate(grid, {}), {}, floor, doors); });
            RC_ASSERT(room || error.contains("room"));
            if (room) {
                const Maze maze = generate(Constraints(room->maze, room->sketch, {}, {}));
                RC_ASSERT(Census(maze, room->sketch).isPerfect);
            }
        }));
    }

    void roomsThatTouchOrOverlapGiveAProperPuzzleOrAMessage()
    {
        int made = 0;
        QVERIFY(rc::check([&made] {
            const GridPtr grid = anyGrid(24);
            Random random(anySeed());
            MazeWithRoom rooms{generate(grid, {.seed = anySeed(), .braid = 50}), {}};
            for (int turn = 0; turn < 4; ++turn) {
                const Point corner = grid->geometry().centre(random.below(grid->cellCount()));
                const Rect floor = floorBetween(*grid, corner, corner + Point{4, 3});
                const int doors = 1 + int(random.below(3));
                errorOf([&] { rooms = withRoom(rooms.maze, rooms.sketch, floor, doors); });
            }
            const bool repairs = anyNumber(0, 1) == 1;
            Maze maze = rooms.maze;
            const QString error = errorOf([&] {
                maze = repairs ? repaired(maze, Repair::MakePerfect, rooms.sketch)
                               : generate(Constraints(maze, rooms.sketch, {}, {}));
            });
            RC_ASSERT(error.isEmpty() || error.contains("unlock"));
            if (!error.isEmpty() || rooms.sketch.isEmpty())
                return;
            ++made;
            RC_ASSERT(cellOnLoop(roomsOf(maze, rooms.sketch.locked())) == NoCell);
            RC_ASSERT(measure(maze).regions == 1);
        }));
        QVERIFY(made > 0);
    }

    void aDrawnSolutionStartsInEndsInAndCrossesARoom()
    {
        const std::vector<std::vector<Point>> lines{
            {{5, 3}, {5, 4}, {10, 4}},
            {{0, 4}, {4, 4}, {4, 5}, {6, 5}},
            {{0, 4}, {4, 4}, {4, 3}, {6, 3}, {6, 4}, {10, 4}}};
        for (const std::string id : {"square", "blocks"}) {
            const MazeWithRoom room = sampleRoom(id);
            for (const std::vector<Point> &line : lines) {
                const Sketch sketch = withPathThrough(room, line);
                QVERIFY(sketch.path().size() > 6);
                for (const int braid : {0, 100}) {
                    const Maze maze =
                        generate(Constraints(room.maze, sketch, {}, {.braid = braid}));
                    const Places rooms = roomsOf(maze, sketch.locked());
                    std::vector<CellId> solution = solutionOf(maze);
                    for (const Problem &problem : findProblems(rooms, solution).listed)
                        QVERIFY(braid > 0 && problem.kind == Problem::Kind::Loop);
                    std::erase_if(solution,
                                  [&](CellId cell) { return !canBeOnPath(maze.grid(), cell); });
                    QCOMPARE(rooms.along(solution), rooms.along(sketch.path()));
                }
            }
        }
    }

    void thePenStopsAtARoomsWallAndMayNotPassTwoDoors()
    {
        const MazeWithRoom room = sampleRoom("square");
        QCOMPARE(withPathThrough(room, {{5, 0}, {5, 4}}).path().back(), 2U * 11 + 5);
        const Sketch round = withPathThrough(room, {{2, 4}, {2, 1}, {8, 1}, {8, 4}});
        VERIFY_CONTAINS(errorOf([&] { generate(Constraints(room.maze, round, {}, {})); }),
                        "second way");
    }

    void aWayRoundARoomIsStillAProblem()
    {
        const Maze maze = blocksFrom({"##  ##", //
                                      "S    G", //
                                      " #### ", //
                                      "      "});
        Mask locked(24);
        for (const CellId cell : {2, 3, 8, 9})
            locked[cell] = true;
        const Problems problems = findProblems(roomsOf(maze, locked), solutionOf(maze));
        QCOMPARE(problems.listed.size(), 1U);
        QCOMPARE(problems.listed[0].kind, Problem::Kind::SecondWay);
        QCOMPARE(problems.listed[0].count, 1);
    }

    void twoDoorsBetweenTwoRoomsAreALoop()
    {
        const GridPtr grid = Grid::create({"square", 4, 3});
        Maze maze(grid, Maze::Fill::Empty);
        maze.setOpen({5, East}, false);
        QVERIFY(cellOnLoop(roomsOf(maze, Mask(12, true))) != NoCell);
        maze.setOpen({1, East}, false);
        QCOMPARE(cellOnLoop(roomsOf(maze, Mask(12, true))), NoCell);
    }

    void aRoomThatCannotWorkSaysWhatToChange()
    {
        const GridPtr grid = Grid::create({"square", 12, 12});
        const auto errorFor = [](const Maze &maze, const Rect &floor, int doors) {
            return errorOf([&] { withRoom(maze, {}, floor, doors); });
        };
        const Maze maze = generate(grid, {});
        VERIFY_CONTAINS(errorFor(maze, {2, 2, 9, 3}, 2), "two cells each way");
        VERIFY_CONTAINS(errorFor(maze, {0, 0, 12, 12}, 2), "no space for a maze");
        VERIFY_CONTAINS(errorFor(maze, {0, 4, 12, 7}, 1), "into 2 parts");
        QCOMPARE(errorFor(maze, {0, 4, 12, 7}, 2), "");
        VERIFY_CONTAINS(errorFor(maze, {0, 0, 2, 2}, 5), "only 4 of its doors");
        VERIFY_CONTAINS(errorFor(generate(grid, {.weave = 100}), {2, 2, 9, 9}, 2), "crossing");
    }
};

MAZEWRIGHT_SUITE(RoomTest)

} // namespace mazewright

#include "roomtest.moc"

#include "page/pagerooms.h"

#include "design/repair.h"
#include "design/room.h"
#include "making/mazerequest.h"
#include "maze/pieces.h"
#include "page/drawpage.h"
#include "page/puzzlepage.h"
#include "reshape/ends.h"
#include "rules/message.h"

namespace mazewright {

Puzzle withRoomUnder(Puzzle puzzle, const Rect &box, const Progress &progress)
{
    const Grid &grid = puzzle.maze.grid();
    // A room takes the cells whose centres it holds, and its walls must end up clear of the box.
    const Rect floor = placeOfMaze(puzzle).inGrid(box).grown(grid.isLattice() ? 0.6 : 0.9);
    const MazeWithRoom cleared = withRoom(
        puzzle.maze, puzzle.sketch,
        grid.hasBlocks() ? floorBetween(grid, floor.topLeft(), floor.bottomRight()) : floor, 1,
        progress);
    puzzle.maze =
        withMessageRespelled(repaired(cleared.maze, Repair::JoinRegions, cleared.sketch, progress),
                             puzzle.maze.rules().message, cleared.sketch.locked());
    puzzle.sketch = cleared.sketch;
    return puzzle;
}

Puzzle withoutRoomAt(Puzzle puzzle, Point point, const Progress &progress)
{
    const GridPtr grid = puzzle.maze.sharedGrid();
    const CellId cell = nearestFreeCell(puzzle.maze, placeOfMaze(puzzle).inGrid(point));
    if (cell == NoCell || !puzzle.sketch.isLocked(cell))
        return puzzle;

    Mask locked = puzzle.sketch.locked();
    const Mask room = Pieces(grid->withMask(locked)).around(cell);
    for (CellId each = 0; each < locked.size(); ++each)
        locked[each] = locked[each] && !room[each];
    puzzle.sketch = Sketch(grid, puzzle.sketch.path(), locked);
    const Maze filled =
        MazeRequest{.grid = {grid->spec()},
                    .around = MazeRequest::Surroundings{puzzle.maze, puzzle.sketch, room}}
            .make(progress)
            .maze;
    puzzle.maze = withMessageRespelled(filled, puzzle.maze.rules().message, locked);
    return puzzle;
}

} // namespace mazewright

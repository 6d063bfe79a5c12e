#include "design/room.h"

#include "base/error.h"
#include "design/pathsteps.h"
#include "maze/openareas.h"
#include "maze/pieces.h"
#include "reshape/blocklattice.h"
#include "reshape/ends.h"

namespace mazewright {
namespace {

/// So few cells, caught between a room and the border, become part of the room.
constexpr int LargestNook = 3;

/// Where the doors go, in turn, as shares of the room's width and height.
constexpr std::array<Point, MostDoors> DoorSpots{
    {{0, 0.5}, {1, 0.5}, {0.5, 0}, {0.5, 1}, {0.1, 0}, {0.9, 1}, {1, 0.1}, {0, 0.9}}};

[[noreturn]] void failAsTooSmall()
{
    throw Error(Text::tr("a room needs at least two cells each way; drag out a larger one"));
}

/// Plans on the generators' cells, which on blocks are every second tile, and builds in the maze.
class RoomBuilder
{
public:
    RoomBuilder(const Maze &maze, const Sketch &sketch, const Rect &floor)
        : m_maze(maze)
        , m_grid(maze.grid())
        , m_sketch(sketch)
        , m_floor(floor)
        , m_cells(m_grid.hasBlocks() ? cellGridOf(m_grid) : maze.sharedGrid())
        , m_inside(m_cells->cellCount())
        , m_locked(sketch.locked())
    {
        m_locked.resize(m_grid.cellCount());
    }

    MazeWithRoom build(int doorCount, const Progress &progress)
    {
        findCells();
        progress.checkpoint();
        const Pieces outside = takeInNooks();
        progress.checkpoint();
        checkCrossings();
        for (CellId cell = 0; cell < m_inside.size(); ++cell) {
            progress.checkpoint();
            if (m_inside[cell] && m_grid.hasBlocks())
                layTilesAround(cell);
            else if (m_inside[cell])
                layWallsOf(cell);
        }
        if (!roomsOf(Maze(m_cells, Maze::Fill::Empty), m_inside, progress).hasAreas())
            failAsTooSmall();
        for (const Wall door : chooseDoors(outside, doorCount)) {
            setPassage(m_maze, {placeOf(door.cell), door.side}, true);
            m_maze.setSolid(placeOf(m_cells->neighbour(door)), false);
        }
        m_maze.setEnds(m_maze.ends().mapped([this](CellId end) {
            return m_maze.isFree(end) ? end
                                      : nearestFreeCell(m_maze, m_grid.geometry().centre(end));
        }));
        return {m_maze, Sketch(m_maze.sharedGrid(), m_sketch.path(), m_locked)};
    }

private:
    CellId placeOf(CellId cell) const
    {
        return m_grid.hasBlocks() ? m_grid.cellAt(tileOf(m_cells->position(cell))) : cell;
    }
    Point centreOf(CellId cell) const { return m_grid.geometry().centre(placeOf(cell)); }

    /// A ragged edge or an outline may leave the cells in several pieces. The largest is the room.
    void findCells()
    {
        for (CellId cell = 0; cell < m_inside.size(); ++cell)
            m_inside[cell] = m_cells->contains(cell) && m_floor.contains(centreOf(cell));
        if (std::count(m_inside.begin(), m_inside.end(), true) < 3)
            failAsTooSmall();
        const Pieces pieces(m_cells->withMask(m_inside));
        m_inside = pieces.around(pieces.firstOfLargest());
    }

    /// Gives the pieces that the rest of the grid falls into.
    Pieces takeInNooks()
    {
        Mask rest(m_inside.size());
        for (CellId cell = 0; cell < rest.size(); ++cell)
            rest[cell] = m_cells->contains(cell) && !m_inside[cell];
        if (std::count(rest.begin(), rest.end(), true) <= LargestNook)
            throw Error(Text::tr("the room leaves no space for a maze; drag out a smaller one"));
        Pieces outside(m_cells->withMask(rest));
        std::vector<int> sizes(outside.count());
        for (CellId cell = 0; cell < rest.size(); ++cell) {
            if (rest[cell])
                ++sizes[outside.of(cell)];
        }
        std::vector<bool> isNook(outside.count());
        for (const Wall wall : outerWalls()) {
            const std::uint32_t piece = outside.of(m_cells->neighbour(wall));
            isNook[piece] = sizes[piece] <= LargestNook;
        }
        for (CellId cell = 0; cell < rest.size(); ++cell) {
            if (rest[cell] && isNook[outside.of(cell)])
                m_inside[cell] = true;
        }
        return outside;
    }

    /// Those with a cell behind them.
    std::vector<Wall> outerWalls() const
    {
        std::vector<Wall> walls;
        for (CellId cell = 0; cell < m_inside.size(); ++cell) {
            for (const Side side : m_inside[cell] ? m_cells->innerSides(cell) : SideSet()) {
                if (!m_inside[m_cells->neighbour({cell, side})])
                    walls.push_back({cell, side});
            }
        }
        return walls;
    }

    void checkCrossings() const
    {
        for (const Crossing &crossing : m_grid.crossings()) {
            const auto [x, y] = m_grid.position(crossing.cell);
            const std::array<Position, 4> beside{{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}};
            if (std::ranges::any_of(beside,
                                    [this](Position at) { return m_inside[m_grid.cellAt(at)]; })) {
                throw Error(Text::tr("the room would touch the crossing at %1,%2; remove that, or "
                                     "put the room elsewhere")
                                .arg(x)
                                .arg(y));
            }
        }
    }

    void layWallsOf(CellId cell)
    {
        m_locked[cell] = true;
        for (const Side side : m_grid.innerSides(cell))
            m_maze.setOpen({cell, side}, m_inside[m_grid.neighbour({cell, side})]);
    }

    /// A tile is floor if all the cells that it lies between are in the room. One of the border
    /// stays as it is, since it may be an entrance.
    void layTilesAround(CellId cell)
    {
        const auto [x, y] = m_cells->position(cell);
        const Position middle = tileOf({x, y});
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                const std::array between{cell, m_cells->cellAt({x + across, y}),
                                         m_cells->cellAt({x, y + down}),
                                         m_cells->cellAt({x + across, y + down})};
                if (!std::ranges::all_of(between,
                                         [this](CellId one) { return m_cells->contains(one); }))
                    continue;
                const CellId tile = m_grid.cellAt({middle.x + across, middle.y + down});
                m_locked[tile] = true;
                m_maze.setSolid(tile, !std::ranges::all_of(
                                          between, [this](CellId one) { return m_inside[one]; }));
            }
        }
    }

    /// Each door is the wall nearest to its spot, but every piece outside gets one before any gets
    /// two. No two doors lead to one cell, which would be a loop that no generator could undo.
    /// Other locked cells come last, for the same reason.
    std::vector<Wall> chooseDoors(const Pieces &outside, int count) const
    {
        std::vector<Wall> walls = outerWalls();
        const auto pieceBehind = [&](Wall wall) { return outside.of(m_cells->neighbour(wall)); };
        std::set<std::uint32_t> withoutDoor;
        for (const Wall wall : walls)
            withoutDoor.insert(pieceBehind(wall));
        if (std::ssize(withoutDoor) > count) {
            throw Error(Text::tr("the room would cut the maze into %1 parts; give it as many "
                                 "doors, or leave a way round it")
                            .arg(int(withoutDoor.size())));
        }

        std::vector<Wall> doors;
        for (int index = 0; index < count; ++index) {
            if (walls.empty()) {
                throw Error(Text::tr("the room has space for only %1 of its doors; ask for fewer, "
                                     "or drag out a larger one")
                                .arg(index));
            }
            const Point spot{m_floor.left + DoorSpots.at(index).x * m_floor.width(),
                             m_floor.top + DoorSpots.at(index).y * m_floor.height()};
            const Wall door = std::ranges::min(walls, {}, [&](Wall wall) {
                const CellId behind = m_cells->neighbour(wall);
                return std::tuple(!withoutDoor.contains(pieceBehind(wall)),
                                  m_sketch.isLocked(placeOf(behind)),
                                  distance((centreOf(wall.cell) + centreOf(behind)) * 0.5, spot));
            });
            doors.push_back(door);
            withoutDoor.erase(pieceBehind(door));
            std::erase_if(walls, [&](Wall wall) {
                return m_cells->neighbour(wall) == m_cells->neighbour(door);
            });
        }
        return doors;
    }

    Maze m_maze;
    const Grid &m_grid;
    const Sketch &m_sketch;
    Rect m_floor;
    GridPtr m_cells;
    Mask m_inside;
    Mask m_locked;
};

} // namespace

Rect floorBetween(const Grid &grid, Point from, Point to)
{
    const Rect box = Rect::around(from).including(to);
    if (!grid.hasBlocks())
        return box.grown(0.2);
    const auto firstOdd = [](double at) { return 2 * std::floor(at / 2) + 1; };
    const auto pastLastOdd = [](double at) { return 2 * std::ceil((at - 1) / 2); };
    return {firstOdd(box.left), firstOdd(box.top), pastLastOdd(box.right), pastLastOdd(box.bottom)};
}

MazeWithRoom withRoom(const Maze &maze, const Sketch &sketch, const Rect &floor, int doors,
                      const Progress &progress)
{
    if (maze.grid().hasBlocks() && std::min(maze.grid().columns(), maze.grid().rows()) < 5)
        failAsTooSmall();
    return RoomBuilder(maze, sketch, floor).build(doors, progress);
}

bool isLockedShut(const Maze &maze, const Sketch &sketch, Wall step)
{
    const Grid &grid = maze.grid();
    const CellId next = grid.neighbour(step);
    if (grid.hasBlocks())
        return sketch.isLocked(next) && maze.isSolid(next);
    return (sketch.isLocked(step.cell) || sketch.isLocked(next)) && !hasPassage(maze, step);
}

} // namespace mazewright

// Scatters rectangular rooms that do not touch, fills the space between them with the backtracker,
// and opens just enough doors to join everything. The only loops are inside the rooms. One step per
// cell of a room, and two per cell of a corridor.

#include "generators/generator.h"
#include "generators/stages.h"
#include "grid/fittedgeometry.h"

namespace mazewright {
namespace {

/// In cells. The right and bottom edges are just outside the room.
struct RoomBounds
{
    int left;
    int top;
    int right;
    int bottom;
};

/// The grid must be at least 2 x 2.
RoomBounds randomRoom(const Grid &grid, int longestSide, Random &random)
{
    const int width = 2 + int(random.below(std::min(longestSide, grid.columns()) - 1));
    const int height = 2 + int(random.below(std::min(longestSide, grid.rows()) - 1));
    const int left = int(random.below(grid.columns() - width + 1));
    const int top = int(random.below(grid.rows() - height + 1));
    return {left, top, left + width, top + height};
}

/// Fitted squares lie a little off the whole numbers, and not all in their rows.
CellId squareAt(const Grid &grid, int x, int y)
{
    return grid.fitted() ? grid.geometry().cellAt({x + 0.5, y + 0.5}) : grid.cellAt({x, y});
}

/// A room must lie inside the mask, and leave space for a corridor between it and any other.
bool roomFits(const Board &board, RoomBounds room)
{
    const Grid &grid = board.maze().grid();
    for (int y = room.top - 1; y <= room.bottom; ++y) {
        for (int x = room.left - 1; x <= room.right; ++x) {
            const CellId cell = squareAt(grid, x, y);
            const bool isInside =
                x >= room.left && x < room.right && y >= room.top && y < room.bottom;
            if (grid.contains(cell) ? board.mark(cell) != Mark::None : isInside)
                return false;
            if (isInside && grid.fitted() && !grid.fitted()->fitting().cells[cell].isPlain)
                return false;
        }
    }
    return true;
}

template <class Adjacency>
Steps carveRooms(Carver<Adjacency> carver, int longestSide, int coverPercent)
{
    Board &board = carver.board;
    const Grid &grid = carver.grid();
    if (grid.columns() < 2 || grid.rows() < 2)
        co_return;
    std::int64_t cells = grid.cellCount();
    for (const bool isInside : grid.mask()) {
        cells -= int(!isInside);
        co_await board.work();
    }
    const auto wantsMore = [&] {
        return 100 * std::int64_t(board.overlay().counter(Counter::Carved)) < coverPercent * cells;
    };

    // Once this many in a row do not fit, the grid is as good as full.
    constexpr int mostMisfits = 200;
    for (int misfits = 0; misfits < mostMisfits && wantsMore();) {
        const RoomBounds room = randomRoom(grid, longestSide, carver.random);
        if (!roomFits(board, room)) {
            ++misfits;
            continue;
        }
        misfits = 0;
        board.count(Counter::Rooms);
        board.setDeed(Deed::Clear);
        for (int y = room.top; y < room.bottom; ++y) {
            for (int x = room.left; x < room.right; ++x) {
                const CellId cell = squareAt(grid, x, y);
                carver.claim(cell, Mark::Visited);
                for (const Side side : carver.sidesTo(cell, Mark::Visited))
                    carver.carve(cell, side);
                board.setCurrent(cell);
                co_await board.step();
            }
        }
    }
}

} // namespace

Generator roomsGenerator()
{
    return {
        .id = "rooms",
        .name = Text::tr("Rooms and corridors"),
        .explanation =
            {
                .idea = Text::tr("Scatters rectangular rooms, fills the space between them with "
                                 "corridors, and opens doors until all are joined."),
                .bias = Text::tr("A dungeon: open rooms with few doors, among winding corridors."),
                .cost = Text::tr("About two steps per cell."),
                .guarantees =
                    Text::tr("Every cell can be reached. The only loops are inside the rooms."),
                .pseudocode =
                    {
                        {0, Text::tr("clear rooms that do not touch"), Deed::Clear},
                        {0, Text::tr("put a cell on the stack"), Deed::Plant},
                        {0, Text::tr("while the stack has a cell on top:")},
                        {1, Text::tr("carve into a random new neighbour, push it"), Deed::Carve},
                        {1, Text::tr("if there is none, pop the cell"), Deed::Retire},
                        {0, Text::tr("for each wall, in random order:")},
                        {1, Text::tr("if it parts two sets, open it and join them"), Deed::Join},
                        {1, Text::tr("otherwise leave it"), Deed::Skip},
                    },
            },
        .perfect = false,
        .needs = Generator::Needs::SquareCells,
        .options =
            {
                {"size", Text::tr("Longest side of a room"), Option::Range{2, 40, 6}},
                {"cover", Text::tr("Area to cover with rooms (%)"), Option::Range{0, 60, 30}},
            },
        .counters = {Counter::Carved, Counter::Rooms},
        .marks = {Mark::Stack, Mark::Visited},
        .pace = {.nanoseconds = 95},
        .start =
            [](const GeneratorContext &context, const OptionValues &options) {
                Steps rooms = withCarver(context, [&options](auto carver) {
                    return carveRooms(carver, options.whole("size"), options.whole("cover"));
                });
                return inSequence(std::move(rooms),
                                  inSequence(carveDepthFirst(context), joinRegions(context)));
            },
    };
}

} // namespace mazewright

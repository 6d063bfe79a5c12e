// Every cell opens north or west and, by chance, east. It keeps no state: a cell's choice is a hash
// of the seed and its position. East as an extra opening adds loops to a binary tree; east in place
// of the other choice splits the maze into regions. One step per cell, or up to three per tile.

#include "generators/generator.h"

#include <array>

namespace mazewright {
namespace {

/// What the cells of a grid choose, and what that makes of its tiles, in any order of asking.
struct HashedChoices
{
    std::uint64_t seed;
    int columns;
    int rows;
    int eastPercent;
    bool eastIsExtra;

    /// The sides that a cell opens. None for a position outside the grid.
    SideSet sidesAt(int x, int y) const
    {
        if (x < 0 || y < 0 || x >= columns || y >= rows)
            return {};
        Random random = Random::at(seed, x, y);
        const bool prefersNorth = random.chance(50);
        const bool opensEast = random.chance(eastPercent) && x + 1 < columns;

        SideSet sides;
        sides.set(East, opensEast);
        if ((eastIsExtra || !opensEast) && (x > 0 || y > 0))
            sides.set(y > 0 && (prefersNorth || x == 0) ? North : West);
        return sides;
    }

    /// Whether the tile of a wall, which has one odd coordinate, is open.
    bool isGap(int x, int y) const
    {
        if (x < 1 || y < 1)
            return false;
        if (y % 2 == 0)
            return sidesAt(x / 2, y / 2).has(North);
        return sidesAt(x / 2, y / 2).has(West) || sidesAt(x / 2 - 1, y / 2).has(East);
    }

    /// Agrees with BlockProjection: a cell needs a passage, and a post needs a wall.
    bool isSolid(int x, int y) const
    {
        if (x % 2 != y % 2)
            return !isGap(x, y);
        if (x % 2 == 0)
            return !(isGap(x, y - 1) && isGap(x + 1, y) && isGap(x, y + 1) && isGap(x - 1, y));
        const bool isOnlyCell = columns * rows == 1 && x == 1 && y == 1;
        return !(isGap(x, y - 1) || isGap(x - 1, y) || isGap(x + 1, y) || isGap(x, y + 1)
                 || isOnlyCell);
    }

    /// Helper lines run wherever a wall could stand: between the cells and around them.
    bool isOnHelperLine(int x, int y) const
    {
        return x % 2 == 0 || y % 2 == 0 || x > 2 * columns || y > 2 * rows;
    }
};

HashedChoices hashedChoices(const GeneratorContext &context, const OptionValues &options)
{
    const Grid &grid = context.board.maze().grid();
    const auto cells = [&grid](int size) { return grid.hasBlocks() ? (size - 1) / 2 : size; };
    return {context.seed, cells(grid.columns()), cells(grid.rows()), options.whole("east"),
            options.choice("mode") == "extra"};
}

Steps carveHashedChoices(SquareCarver carver, HashedChoices choices)
{
    Board &board = carver.board;
    board.setCounter(Counter::Phase, 1);
    board.setDeed(Deed::Carve);
    CellId cell = 0;
    for (int y = 0; y < choices.rows; ++y) {
        board.setCounter(Counter::Row, y);
        for (int x = 0; x < choices.columns; ++x, ++cell) {
            carver.claim(cell, Mark::Visited);
            for (const Side side : choices.sidesAt(x, y) - carver.passages(cell))
                carver.carve(cell, side);
            board.setCurrent(cell);
            co_await board.step();
        }
    }
}

enum class TilePhase { DrawHelperLines = 1, RaiseWalls, EraseHelperLines };

/// Does a phase's work on one tile. False if it has none there.
bool workOnTile(Board &board, const HashedChoices &choices, TilePhase phase, CellId tile,
                Position at)
{
    switch (phase) {
    case TilePhase::DrawHelperLines:
        if (!choices.isOnHelperLine(at.x, at.y))
            return false;
        board.setMark(tile, Mark::Helper);
        board.setDeed(Deed::Draw);
        break;
    case TilePhase::RaiseWalls:
        if (!choices.isSolid(at.x, at.y))
            return false;
        board.setSolid(tile, true);
        board.setDeed(Deed::Build);
        board.setMark(tile, Mark::None);
        break;
    case TilePhase::EraseHelperLines:
        if (board.mark(tile) != Mark::Helper)
            return false;
        board.setDeed(Deed::Erase);
        board.setMark(tile, Mark::None);
        break;
    }
    return true;
}

Steps buildInThreePhases(SquareCarver carver, HashedChoices choices)
{
    static constexpr std::array phases{TilePhase::DrawHelperLines, TilePhase::RaiseWalls,
                                       TilePhase::EraseHelperLines};

    Board &board = carver.board;
    for (const TilePhase phase : phases) {
        board.setCounter(Counter::Phase, std::size_t(phase));
        CellId tile = 0;
        for (int y = 0; y < carver.grid().rows(); ++y) {
            board.setCounter(Counter::Row, y);
            for (int x = 0; x < carver.grid().columns(); ++x, ++tile) {
                if (!workOnTile(board, choices, phase, tile, {x, y}))
                    continue;
                board.setCurrent(tile);
                co_await board.step();
            }
        }
    }
}

} // namespace

Generator northWestEastGenerator()
{
    return {
        .id = "north-west-east",
        .name = Text::tr("North, west, east"),
        .explanation =
            {
                .idea = Text::tr("Every cell opens north or west and sometimes east, by a hash of "
                                 "the seed and its position. On blocks it draws helper lines, "
                                 "raises the walls and erases the lines."),
                .bias = Text::tr("The diagonal grain of a binary tree, with longer corridors from "
                                 "west to east."),
                .cost = Text::tr("One step per cell, and no memory."),
                .guarantees =
                    Text::tr("With east as an extra opening the maze is connected and has loops. "
                             "With east instead, it splits into regions and may have no solution."),
                .pseudocode =
                    {
                        {0, Text::tr("for each cell, row by row:")},
                        {1, Text::tr("open north or west, and by chance east"), Deed::Carve},
                        {0, Text::tr("on blocks:")},
                        {1, Text::tr("draw the helper lines"), Deed::Draw},
                        {1, Text::tr("raise the walls"), Deed::Build},
                        {1, Text::tr("erase the helper lines"), Deed::Erase},
                    },
            },
        .perfect = false,
        .needs = Generator::Needs::WholeRectangle,
        .options =
            {
                {"east", Text::tr("Chance of opening east (%)"), Option::Range{0, 100, 25}},
                {"mode", Text::tr("East opening"),
                 Option::Choices{
                     {"extra", Text::tr("As well as north or west")},
                     {"instead", Text::tr("Instead of north or west")},
                 }},
            },
        .counters = {Counter::Phase, Counter::Row},
        .marks = {Mark::Visited, Mark::Helper},
        .pace = {.nanoseconds = 25},
        .start =
            [](const GeneratorContext &context, const OptionValues &options) {
                return carveHashedChoices(squareCarver(context), hashedChoices(context, options));
            },
        .startOnTiles =
            [](const GeneratorContext &context, const OptionValues &options) {
                return buildInThreePhases(squareCarver(context), hashedChoices(context, options));
            },
    };
}

} // namespace mazewright

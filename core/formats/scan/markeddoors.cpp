#include "formats/scan/markeddoors.h"

#include "formats/scan/colours.h"

namespace mazewright {
namespace {

constexpr int PlacesOnWall = 9;
constexpr int LeastDifference = 90;

std::vector<QRgb> coloursOn(Position cell, Side side, const ColourInCell &colourAt, double depth)
{
    const double across = side == North || side == West ? -depth : 1 + depth;
    std::vector<QRgb> colours;
    for (int place = 0; place < PlacesOnWall; ++place) {
        const double along = std::lerp(0.25, 0.75, place / (PlacesOnWall - 1.0));
        colours.push_back(
            colourAt(cell, side % 2 == 0 ? Point{along, across} : Point{across, along}));
    }
    return colours;
}

QRgb usualOf(std::vector<QRgb> colours)
{
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    std::ranges::nth_element(colours, middle, {}, [](QRgb colour) { return qGray(colour); });
    return *middle;
}

bool openMarkedTiles(Maze &blocks, const ColourInCell &colourAt)
{
    std::vector<CellId> tiles;
    std::vector<QRgb> colours;
    for (CellId tile = 0; tile < blocks.grid().cellCount(); ++tile) {
        if (blocks.isSolid(tile)) {
            tiles.push_back(tile);
            colours.push_back(colourAt(blocks.grid().position(tile), {0.5, 0.5}));
        }
    }
    constexpr std::size_t fewestWalls = 8;
    if (tiles.size() < fewestWalls)
        return false;
    const QRgb usual = usualOf(colours);
    std::vector<CellId> marks;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (qAlpha(colours[index]) > 0 && distanceBetween(colours[index], usual) > LeastDifference)
            marks.push_back(tiles[index]);
    }
    if (marks.size() > 2)
        return false;
    for (const CellId mark : marks)
        blocks.setSolid(mark, false);
    return !marks.empty();
}

bool openMarkedBorder(Maze &maze, const ColourInCell &colourAt, double depth)
{
    const Grid &grid = maze.grid();
    if (maze.openings().size() > 1 || std::min(grid.columns(), grid.rows()) < 4)
        return false;
    const auto coloursAt = [&](Wall wall, double own) {
        return coloursOn(grid.position(wall.cell), wall.side, colourAt, own);
    };
    std::vector<Wall> border;
    std::vector<QRgb> all;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : grid.borderSides(cell)) {
            if (!maze.isOpen({cell, side}))
                all.push_back(coloursAt(border.emplace_back(Wall{cell, side}), depth).front());
        }
    }
    const QRgb usual = usualOf(all);
    const auto unlikeAt = [&](Wall wall, double own) {
        return std::ranges::count_if(coloursAt(wall, own), [usual](QRgb colour) {
            return distanceBetween(colour, usual) > LeastDifference;
        });
    };
    // The colour of a line or a mark in the cell may only have run over a dark wall.
    const auto isRunOver = [&](Wall wall) {
        const auto isColoured = [&](double own) {
            return !std::ranges::all_of(coloursAt(wall, own), isGrey);
        };
        return qGray(usual) < 128 && isColoured(depth)
               && (isColoured(-0.3) || isColoured(-0.5) || unlikeAt(wall, 1.6 * depth) == 0);
    };

    std::vector<Wall> doors;
    for (const Wall wall : border) {
        const auto unlike = unlikeAt(wall, depth);
        // A border that is ragged elsewhere tells nothing.
        if (unlike > 0 && 3 * unlike < PlacesOnWall)
            return false;
        if (unlike > 0 && !isRunOver(wall))
            doors.push_back(wall);
    }
    const std::size_t ways = doors.size() + maze.openings().size();
    // With no colour and no second door, the line is only thinner there.
    if (doors.empty() || ways > 2
        || (ways == 1 && std::ranges::all_of(coloursAt(doors.front(), depth), isGrey)))
        return false;
    for (const Wall door : doors)
        maze.setOpen(door, true);
    return true;
}

} // namespace

void openFigures(Maze &maze, Notes &notes, const ColourInCell &colourAt)
{
    constexpr std::size_t most = 3;
    constexpr std::array<Point, 4> corners{
        {{0.14, 0.14}, {0.86, 0.14}, {0.14, 0.86}, {0.86, 0.86}}};
    const Grid &grid = maze.grid();
    std::vector<CellId> figures;
    for (CellId tile = 0; grid.hasBlocks() && tile < grid.cellCount() && figures.size() <= most;
         ++tile) {
        if (maze.isFree(tile))
            continue;
        const Position at = grid.position(tile);
        bool standsOnFloor = false;
        bool isBesideBlock = false;
        for (const Side side : grid.innerSides(tile)) {
            const CellId next = grid.neighbour({tile, side});
            isBesideBlock |= maze.isSolid(next);
            standsOnFloor |=
                maze.isFree(next) && std::ranges::all_of(corners, [&](Point corner) {
                    const QRgb own = colourAt(at, corner);
                    return distanceBetween(own, colourAt(at, {0.5, 0.5})) > LeastDifference
                           && distanceBetween(own, colourAt(grid.position(next), corner))
                                  < LeastDifference / 2;
                });
        }
        if (standsOnFloor && isBesideBlock)
            figures.push_back(tile);
    }
    if (figures.empty() || figures.size() > most)
        return;
    for (const CellId figure : figures)
        maze.setSolid(figure, false);
    notes.push_back(Text::tr("a wall that looks unlike all the others was taken as a mark"));
}

void openMarkedDoors(Maze &maze, Notes &notes, const ColourInCell &colourAt, double depth)
{
    constexpr CellId mostCells = 1'000'000;
    if (maze.grid().cellCount() <= mostCells
        && (maze.grid().hasBlocks() ? openMarkedTiles(maze, colourAt)
                                    : openMarkedBorder(maze, colourAt, depth)))
        notes.push_back(Text::tr("a wall that looks unlike all the others was taken as a mark"));
}

} // namespace mazewright

#include "formats/scan/markeddoors.h"

#include "formats/scan/colours.h"

#include <map>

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

} // namespace

void openMarkedDoors(Maze &maze, Notes &notes, const ColourInCell &colourAt, double depth)
{
    const Grid &grid = maze.grid();
    if (grid.hasBlocks() || maze.openings().size() > 1 || std::min(grid.columns(), grid.rows()) < 4)
        return;
    std::map<Wall, std::vector<QRgb>> border;
    std::vector<QRgb> all;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : grid.borderSides(cell)) {
            if (maze.isOpen({cell, side}))
                continue;
            border[{cell, side}] = coloursOn(grid.position(cell), side, colourAt, depth);
            all.push_back(border[{cell, side}].front());
        }
    }
    std::ranges::sort(all, {}, [](QRgb colour) { return qGray(colour); });
    const QRgb usual = all[all.size() / 2];

    std::vector<Wall> doors;
    for (const auto &[wall, colours] : border) {
        const auto unlike = std::ranges::count_if(
            colours, [usual](QRgb own) { return distanceBetween(own, usual) > LeastDifference; });
        // A border that is ragged elsewhere tells nothing.
        if (unlike > 0 && 3 * unlike < PlacesOnWall)
            return;
        if (unlike > 0)
            doors.push_back(wall);
    }
    if (doors.empty() || doors.size() + maze.openings().size() > 2)
        return;
    for (const Wall door : doors)
        maze.setOpen(door, true);
    notes.push_back(Text::tr("a part of the border that looks unlike the rest was taken as a gap"));
}

} // namespace mazewright

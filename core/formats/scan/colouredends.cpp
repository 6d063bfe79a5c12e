#include "formats/scan/colouredends.h"

#include "formats/judging/inferends.h"
#include "formats/scan/colours.h"

#include <QColor>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace mazewright {
namespace {

enum class MarkColour { None, Green, Blue, Yellow, Red };

/// Where and how closely a cell is looked at.
struct MarkSearch
{
    /// Along each axis of the cell.
    std::vector<double> shares;
    /// Of those places, how many must agree.
    int leastVotes = 0;
    /// How far from grey a mark's colour is, up to 255.
    int leastStrength = 0;
};

MarkColour markColourOf(QRgb pixel, int leastStrength)
{
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    if (most - least < leastStrength)
        return MarkColour::None;
    const int hue = QColor(pixel).hue();
    if (hue > 80 && hue < 260)
        return hue < 180 ? MarkColour::Green : MarkColour::Blue;
    return hue > 300 || hue < 25 ? MarkColour::Red : MarkColour::Yellow;
}

MarkColour markIn(Position cell, const ColourInCell &colourAt, const MarkSearch &search)
{
    const auto &[shares, leastVotes, leastStrength] = search;
    std::array<int, 5> votes{};
    for (const double down : shares) {
        for (const double across : shares) {
            const MarkColour mark = markColourOf(colourAt(cell, {across, down}), leastStrength);
            const int needed = mark == MarkColour::None
                                   ? int(shares.size() * shares.size()) - leastVotes + 1
                                   : leastVotes;
            if (++votes[int(mark)] == needed)
                return mark;
        }
    }
    return MarkColour::None;
}

using MarkedCells = std::map<MarkColour, std::vector<CellId>>;

/// More than these are a drawn solution, or a coloured floor.
constexpr std::size_t MostMarkedGoals = 4;

MarkedCells marksIn(const Maze &maze, const ColourInCell &colourAt, const MarkSearch &search)
{
    MarkedCells marked;
    MarkedCells solid;
    std::vector<CellId> &goals = marked[MarkColour::Red];
    for (CellId cell = 0; cell < maze.grid().cellCount() && goals.size() <= MostMarkedGoals;
         ++cell) {
        if (const MarkColour mark = markIn(maze.grid().position(cell), colourAt, search);
            mark != MarkColour::None)
            (maze.isFree(cell) ? marked : solid)[mark].push_back(cell);
    }
    // Among coloured walls, a mark of another colour is as dark as they are.
    for (const auto &[colour, cells] : solid) {
        if (solid.size() > 1 && cells.size() <= 2)
            marked[colour].insert(marked[colour].end(), cells.begin(), cells.end());
    }
    return goals.size() > MostMarkedGoals ? MarkedCells() : marked;
}

Ends customaryEndsAmong(MarkedCells marked)
{
    const std::vector<CellId> &goals = marked[MarkColour::Red];
    for (const MarkColour start : {MarkColour::Green, MarkColour::Blue}) {
        if (marked[start].size() == 1 && !goals.empty())
            return {marked[start].front(), goals};
    }
    return {};
}

/// Any two marks that stand alone. Green and blue come before yellow and red, and in reading order.
Ends loneEndsAmong(const MarkedCells &marked)
{
    std::vector<CellId> lone;
    for (const auto &[colour, cells] : marked) {
        if (cells.size() <= 2)
            lone.insert(lone.end(), cells.begin(), cells.end());
        if (colour == MarkColour::Blue)
            std::ranges::sort(lone);
    }
    return lone.size() == 2 ? Ends{lone[0], {lone[1]}} : Ends();
}

/// One mark, with no colour in any other cell. Red is the goal.
Ends onlyEndAmong(MarkedCells marked)
{
    std::erase_if(marked, [](const auto &colour) { return colour.second.empty(); });
    if (marked.size() != 1 || marked.begin()->second.size() != 1)
        return {};
    const auto &[colour, cells] = *marked.begin();
    return colour == MarkColour::Red ? Ends{NoCell, cells} : Ends{cells.front(), {}};
}

/// The two cells that alone have neither the flat colour of the floor nor that of the blocks.
Ends oddCellsOf(const Maze &maze, const ColourInCell &colourAt)
{
    constexpr std::size_t mostColours = 4;
    std::map<QRgb, std::vector<CellId>> tiles;
    for (CellId tile = 0; tile < maze.grid().cellCount() && tiles.size() <= mostColours; ++tile) {
        std::vector<CellId> &same = tiles[colourAt(maze.grid().position(tile), {0.5, 0.5})];
        if (same.size() <= 2)
            same.push_back(tile);
    }
    std::vector<QRgb> main;
    for (const auto &[colour, same] : tiles) {
        if (same.size() > 2)
            main.push_back(colour);
    }
    std::set<CellId> odd;
    for (const auto &[colour, same] : tiles) {
        if (main.size() == (maze.grid().hasBlocks() ? 2U : 1U)
            && std::min(distanceBetween(colour, main.front()), distanceBetween(colour, main.back()))
                   > 40)
            odd.insert(same.begin(), same.end());
    }
    // Between lines, a number may stand in the middle.
    const auto isFilled = [&](CellId cell) {
        const Position at = maze.grid().position(cell);
        return distanceBetween(colourAt(at, {0.5, 0.5}), colourAt(at, {0.3, 0.3})) <= 40;
    };
    const bool areEnds = odd.size() == 2 && tiles.size() <= mostColours
                         && (maze.grid().hasBlocks() || std::ranges::all_of(odd, isFilled));
    return areEnds ? Ends{*odd.begin(), {*odd.rbegin()}} : Ends();
}

/// The solver of the CS50 course, of which there are countless copies, paints its goal in a green
/// of its own, and its start red.
bool hasGreenGoal(const Maze &maze, const ColourInCell &colourAt)
{
    return canSwapEnds(maze)
           && colourAt(maze.grid().position(maze.ends().start), {0.28, 0.28}) == qRgb(0, 171, 28);
}

} // namespace

void markColouredEnds(Maze &maze, Notes &notes, const ColourInCell &colourAt)
{
    // First towards the corners, past a letter or a line through the middle. Strong colours come
    // before pale ones, in which a search is often drawn. Last, small marks.
    constexpr CellId mostCellsForSmallMarks = 100'000;
    const MarkedCells strong = marksIn(maze, colourAt, {{0.28, 0.72}, 3, 160});
    const MarkedCells pale = marksIn(maze, colourAt, {{0.28, 0.72}, 3, 70});
    maze.setEnds({});
    for (const Ends &ends : {customaryEndsAmong(strong), customaryEndsAmong(pale),
                             loneEndsAmong(strong), loneEndsAmong(pale)}) {
        if (maze.ends() == Ends())
            maze.setEnds(ends);
    }
    if (maze.ends() == Ends() && maze.grid().cellCount() <= mostCellsForSmallMarks) {
        const MarkedCells small = marksIn(maze, colourAt, {{0.26, 0.38, 0.5, 0.62, 0.74}, 4, 70});
        const Ends customary = customaryEndsAmong(small);
        maze.setEnds(customary == Ends() ? loneEndsAmong(small) : customary);
    }
    if (maze.ends() == Ends())
        maze.setEnds(oddCellsOf(maze, colourAt));
    if (maze.ends() == Ends() && !maze.grid().hasBlocks() && maze.openings().size() < 2)
        maze.setEnds(onlyEndAmong(strong));
    if (maze.ends() == Ends())
        return;
    if (const Ends ends = maze.ends(); maze.grid().hasBlocks()) {
        maze.setSolid(ends.start, false);
        maze.setSolid(ends.goals.front(), false);
    }
    if (hasGreenGoal(maze, colourAt))
        swapEnds(maze);
    notes.push_back(
        Text::tr("the coloured marks were taken as the ends, which may have to be swapped"));
}

} // namespace mazewright

#include "formats/scan/colouredends.h"

#include <QColor>

#include <algorithm>
#include <array>
#include <map>

namespace mazewright {
namespace {

enum class MarkColour { None, Green, Blue, Yellow, Red };

MarkColour markColourOf(QRgb pixel)
{
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    if (most - least < 70)
        return MarkColour::None;
    const int hue = QColor(pixel).hue();
    if (hue > 80 && hue < 260)
        return hue < 180 ? MarkColour::Green : MarkColour::Blue;
    return hue > 300 || hue < 25 ? MarkColour::Red : MarkColour::Yellow;
}

/// `shares` are where to look along each axis, and `leastVotes` of the places must agree.
MarkColour markIn(Position cell, const ColourInCell &colourAt, const std::vector<double> &shares,
                  int leastVotes)
{
    std::array<int, 5> votes{};
    for (const double down : shares) {
        for (const double across : shares) {
            const MarkColour mark = markColourOf(colourAt(cell, {across, down}));
            const int needed = mark == MarkColour::None
                                   ? int(shares.size() * shares.size()) - leastVotes + 1
                                   : leastVotes;
            if (++votes[int(mark)] == needed)
                return mark;
        }
    }
    return MarkColour::None;
}

Ends endsInColour(const Maze &maze, const ColourInCell &colourAt, const std::vector<double> &shares,
                  int leastVotes)
{
    // More than these are a drawn solution, or a coloured floor.
    constexpr std::size_t mostGoals = 4;
    std::map<MarkColour, std::vector<CellId>> marked;
    std::map<MarkColour, std::vector<CellId>> solid;
    std::vector<CellId> &goals = marked[MarkColour::Red];
    for (CellId cell = 0; cell < maze.grid().cellCount() && goals.size() <= mostGoals; ++cell) {
        if (const MarkColour mark =
                markIn(maze.grid().position(cell), colourAt, shares, leastVotes);
            mark != MarkColour::None)
            (maze.isFree(cell) ? marked : solid)[mark].push_back(cell);
    }
    // Among coloured walls, a mark of another colour is as dark as they are.
    for (const auto &[colour, cells] : solid) {
        if (solid.size() > 1 && cells.size() <= 2)
            marked[colour].insert(marked[colour].end(), cells.begin(), cells.end());
    }
    for (const MarkColour start : {MarkColour::Green, MarkColour::Blue}) {
        if (marked[start].size() == 1 && !goals.empty() && goals.size() <= mostGoals)
            return {marked[start].front(), goals};
    }
    // Any other two marks that stand alone, in the order of their colours and then of reading.
    std::vector<CellId> lone;
    for (const auto &[colour, cells] : marked) {
        if (cells.size() <= 2)
            lone.insert(lone.end(), cells.begin(), cells.end());
    }
    return lone.size() == 2 && goals.size() <= mostGoals ? Ends{lone[0], {lone[1]}} : Ends();
}

} // namespace

void markColouredEnds(Maze &maze, Notes &notes, const ColourInCell &colourAt)
{
    // First towards the corners, past a letter or a line through the middle. Then for small marks.
    constexpr CellId mostCellsForSmallMarks = 100'000;
    maze.setEnds(endsInColour(maze, colourAt, {0.28, 0.72}, 3));
    if (maze.ends() == Ends() && maze.grid().cellCount() <= mostCellsForSmallMarks)
        maze.setEnds(endsInColour(maze, colourAt, {0.26, 0.38, 0.5, 0.62, 0.74}, 4));
    if (maze.ends() == Ends())
        return;
    const Ends ends = maze.ends();
    for (const CellId end : {ends.start, ends.goals.front()}) {
        if (maze.grid().hasBlocks())
            maze.setSolid(end, false);
    }
    notes.push_back(
        Text::tr("the coloured marks were taken as the ends; green or blue is the start"));
}

} // namespace mazewright

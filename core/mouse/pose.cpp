#include "mouse/pose.h"

#include <array>

namespace mazewright {

MousePose MousePose::ahead() const
{
    constexpr std::array<Position, Headings> steps{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    return {x + steps[heading].x, y + steps[heading].y, heading};
}

Position MousePose::cellAhead() const
{
    const MousePose next = ahead();
    return {(x + next.x) / 4, (y + next.y) / 4};
}

Position MousePose::cellBeside(bool isEastOrSouth) const
{
    return isEastOrSouth ? Position{x / 2, y / 2} : Position{(x - 1) / 2, (y - 1) / 2};
}

bool isBlocked(const Maze &maze, MousePose pose)
{
    const Grid &grid = maze.grid();
    const MousePose next = pose.ahead();
    if (next.isInCentre())
        return false;
    const bool isPost = next.x % 2 == 0 && next.y % 2 == 0;
    if (isPost || next.x <= 0 || next.y <= 0 || next.x >= 2 * grid.columns()
        || next.y >= 2 * grid.rows())
        return true;
    return !maze.passages(grid.cellAt(next.cellBeside(false))).has(next.x % 2 == 0 ? East : South);
}

} // namespace mazewright

#pragma once

#include "grid/point.h"
#include "maze/maze.h"

namespace mazewright {

/// Where a micromouse stands on square cells, and which way it faces. Places count in half cells
/// from the top left corner: a cell's centre is odd in both numbers, the middle of an edge in one.
struct MousePose
{
    static constexpr int Headings = 8;

    int x = 1;
    int y = 1;
    /// In eighths of a turn, clockwise from north.
    int heading = 0;

    static MousePose inCentreOf(Position cell, int heading = 0)
    {
        return {2 * cell.x + 1, 2 * cell.y + 1, heading};
    }

    /// As one counter, which is never 0.
    std::uint32_t packed() const
    {
        return std::uint32_t(y) << 17 | std::uint32_t(x) << 3 | std::uint32_t(heading);
    }
    static MousePose unpacked(std::uint32_t bits)
    {
        return {int(bits >> 3 & 0x3fff), int(bits >> 17), int(bits & 7)};
    }

    bool isInCentre() const { return x % 2 == 1 && y % 2 == 1; }
    bool isDiagonal() const { return heading % 2 == 1; }
    Point point() const { return {x / 2.0, y / 2.0}; }

    MousePose turned(int eighths) const
    {
        return {x, y, (heading + eighths + Headings) % Headings};
    }
    /// Half a step on.
    MousePose ahead() const;
    /// The one cell that the next half step runs through.
    Position cellAhead() const;
    /// For the middle of an edge: the cell on one side of it, or on the other.
    Position cellBeside(bool isEastOrSouth) const;

    bool operator==(const MousePose &) const = default;
};

/// Whether a wall, a post or the border stops the next half step.
bool isBlocked(const Maze &maze, MousePose pose);

} // namespace mazewright

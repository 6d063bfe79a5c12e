#pragma once

#include "grid/point.h"
#include "maze/maze.h"

#include <optional>
#include <span>

namespace mazewright {

enum class Outcome {
    Found,
    /// It is proved that there is none.
    NoPath,
    GaveUp,
    // Only programs end in these.
    /// It gave an illegal path, a wrong answer or a broken reply.
    Invalid,
    Crashed,
    TimedOut,
};

/// The name in JSON and CSV, and the one for people.
std::string_view idOf(Outcome outcome);
Text nameOf(Outcome outcome);

struct Solution
{
    Outcome outcome = Outcome::NoPath;
    /// Why no path was found.
    Text reason;
    /// Every cell from the start to a goal. Empty unless one was found.
    std::vector<CellId> path;
    /// For a path at any angle: the cells, ends included, that its straight lines run between.
    std::vector<CellId> corners;
    /// Where it runs, if not from the centre of each cell to that of the next.
    std::vector<Point> line;
    /// How long a micromouse takes for it.
    std::optional<double> runSeconds;
    /// Over the path's moves, the move's length times the cost of the cell that it enters. With
    /// corners, the length of the lines.
    double cost = 0;
    /// Steps taken: cells taken from the frontier, or a walker's moves.
    std::uint64_t expanded = 0;
    std::uint32_t peakFrontier = 0;

    bool isFound() const { return outcome == Outcome::Found; }
    /// Only for a path that was found.
    std::size_t moves() const { return path.size() - 1; }
};

/// See Solution::cost.
double costOfMove(const Maze &maze, CellId from, CellId to);
/// Adds the cost of each move along the cells, in their order, to the cost so far.
double costAfter(const Maze &maze, std::span<const CellId> cells, double cost);

} // namespace mazewright

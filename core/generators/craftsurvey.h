#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The page is divided four by four, to see whether a solution goes everywhere.
inline constexpr int PartsAcross = 4;
inline constexpr int PartCount = PartsAcross * PartsAcross;

/// A number for the start and one for the goal, in that order.
using PerEnd = std::array<int, 2>;

/// The nearness of a cell that is within a glance of an end. It falls to 0 with the distance.
inline constexpr int Nearest = 12;
/// At this nearness or less, a cell is twice as far off.
inline constexpr int WellAway = Nearest - 4;

/// Where a cell lies, as far as a puzzle's quality depends on it.
struct Place
{
    std::uint8_t part = 0;
    bool isOnBorder = false;
    PerEnd nearness{};
};

/// What no swap of walls changes about a maze with its ends.
struct CraftSurvey
{
    /// The maze has thin walls, a start and a goal.
    explicit CraftSurvey(const Maze &maze);

    /// The cells that the start can reach.
    std::vector<CellId> cells;
    /// By cell id.
    std::vector<Place> places;
    std::array<int, PartCount> cellsInPart{};
    int cellsOnBorder = 0;
    int forkDepth = 0;
};

/// The maze as the generators see it: thin walls, a start and one goal that it can reach. Blocks
/// become the cells of their lattice. Nothing if there is no way from one cell to another to craft.
std::optional<Maze> solvableCellsOf(const Maze &finished);

} // namespace mazewright

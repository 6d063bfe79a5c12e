#pragma once

#include "rules/draft.h"

namespace mazewright {

/// Why no maze on a grid of this kind, with so many cells to a floor, can have these rules. Empty
/// if it may. 0 cells leaves the size open.
Text whyNotPlan(const RulePlan &plan, const GridType &type, std::int64_t cells);
/// Whether walls are moved, so that nothing that was drawn could stay.
bool movesWalls(const RulePlan &plan);
/// To a floor, for a page that is comfortable to read. 0 if any size will do.
int usualCellsFor(const RulePlan &plan);

/// Where a maze came from.
struct MazeOrigin
{
    std::uint64_t seed = 0;
    /// Makes another like it, from a seed.
    std::function<Maze(std::uint64_t)> carve;
    /// The user drew some of its walls, so none may move.
    bool keepsWalls = false;
};

struct RuledMaze
{
    Maze maze;
    std::vector<Text> notes;
};

/// Gives the maze the rules of the plan, and proves them. If it has no room for them, others like
/// it are tried. Throws Error, saying what to change, or Cancelled.
RuledMaze withRules(const Maze &maze, const RulePlan &plan, const MazeOrigin &origin,
                    const Progress &progress = {});

} // namespace mazewright

#pragma once

#include "base/progress.h"
#include "maze/maze.h"

namespace mazewright {

/// How much there is to do and to get wrong in a maze. docs/books.md explains each part.
/// Lengths are in moves; on blocks, where a cell is two tiles from the next, in pairs of moves.
struct Difficulty
{
    double solutionLength = 0;
    /// Cells of the solution from which a false branch leads.
    int junctions = 0;
    /// Those where a false branch heads for the goal more directly than the solution does.
    int misleading = 0;
    /// The cells of all false branches, and the farthest of them from the solution.
    double falseCells = 0;
    double deepestBranch = 0;
    /// The mean length walked by a solver that prefers the goal's direction, backing out included.
    double meanWalk = 0;

    /// The weighted sum of the parts.
    double effort() const;
    /// Grows with the logarithm of the effort. Rounded to tenths.
    double score() const;
};

/// The effort that has this score.
double effortOfScore(double score);

/// An open area counts as one cell. `solution` is solutionOf(maze). Nothing if it is empty.
/// Throws Cancelled.
std::optional<Difficulty> rateDifficulty(const Maze &maze, const std::vector<CellId> &solution,
                                         const Progress &progress = {});

/// The same with every cell of an open area counted, which overrates it. Only the search for a
/// level may use this: a released seed must keep its maze.
std::optional<Difficulty> rateCellByCell(const Maze &maze, const std::vector<CellId> &solution,
                                         const Progress &progress = {});

/// A band of scores, from `least` up to the next level's.
struct Level
{
    int number;
    Text name;
    double least;
    /// What is aimed at when a maze of this level is asked for.
    double typical;
};

inline constexpr int LevelCount = 5;
/// From 1 to LevelCount.
const Level &levelNumbered(int number);
const Level &levelOfScore(double score);

} // namespace mazewright

#pragma once

#include "analysis/difficulty.h"
#include "generators/recipe.h"

namespace mazewright {

/// Far beyond Expert: about as much as a poster holds.
inline constexpr double HighestScore = 100;

/// Asks for a maze of a level, with no need to name an algorithm.
struct LevelRequest
{
    int level = 1;
    /// Aim at this score, up to HighestScore, and not at the
    /// level's typical one. `level` is then ignored.
    std::optional<double> score;
    /// Its seed fixes the whole search. Its braid, weave and ends are kept.
    Recipe recipe;
    /// Otherwise the search picks the generator, and never the crafted one. If that one is kept,
    /// the search sets its options `trickiness` and `length`.
    bool keepsGenerator = false;
    GridSpec grid;
    /// Otherwise the search picks a size whose width over height is `aspect`.
    bool keepsSize = false;
    double aspect = 1.5;
    /// Makes a grid, with an outline if there is to be one. May throw Error.
    std::function<GridPtr(const GridSpec &)> makeGrid = Grid::create;
};

struct LevelledMaze
{
    Maze maze;
    /// Gives this very maze on its grid.
    Recipe recipe;
    double score = 0;
    /// Empty if the score is in the level's band. Otherwise it says what to change.
    Text shortfall;
};

/// Samples a bounded number of mazes, and gives the first that is near the level's typical score,
/// or else the nearest. Throws Error or Cancelled.
LevelledMaze generateAtLevel(const LevelRequest &request, const Progress &progress = {});

} // namespace mazewright

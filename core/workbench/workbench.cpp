#include "workbench/workbench.h"

namespace mazewright {
namespace {

Puzzle openingPuzzle()
{
    const Recipe recipe{.seed = Generation::freshSeed()};
    return {.maze = generate(Grid::create({}), recipe), .recipe = recipe};
}

} // namespace

Workbench::Workbench()
    : Workbench(openingPuzzle())
{
    generation.replay();
}

} // namespace mazewright

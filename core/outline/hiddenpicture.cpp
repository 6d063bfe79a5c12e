#include "outline/hiddenpicture.h"

#include "base/error.h"
#include "design/constrainedrun.h"
#include "design/picturepath.h"

namespace mazewright {
namespace {

SampledPicture sampledOver(const Grid &grid, Outline picture)
{
    const int perCell = std::clamp(1024 / std::max(grid.columns(), grid.rows()), 1, 4);
    const GridPtr fine = Grid::create({"square", grid.columns() * perCell, grid.rows() * perCell});
    picture.options.bridge = false;
    try {
        return {fitMask(*fine, picture.picture, picture.options).mask, perCell};
    } catch (const Error &) {
        throw Error(Text::tr("nothing of the picture is dark enough to show on this grid; use more "
                             "cells, a bolder picture or another threshold"));
    }
}

} // namespace

Puzzle withHiddenPicture(Puzzle puzzle, const GridPtr &grid, const Outline &picture,
                         const Recipe &recipe, const Progress &progress)
{
    if (const Text reason = whyNotHidePicture(*grid); !reason.isEmpty())
        throw Error(reason);
    if (recipe.weave > 0)
        throw Error(Text::tr("a hidden picture cannot be woven"));
    puzzle.sketch =
        Sketch(grid, picturePath(*grid, sampledOver(*grid, picture), recipe.seed, progress), {});
    puzzle.maze = generate(
        Constraints(Maze(grid, Maze::Fill::Full), puzzle.sketch, {}, recipe, progress), progress);
    puzzle.recipe = recipe;
    puzzle.look.fillsSolution = true;
    return puzzle;
}

} // namespace mazewright

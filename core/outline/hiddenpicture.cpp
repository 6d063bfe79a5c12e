#include "outline/hiddenpicture.h"

#include "base/error.h"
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

Sketch hiddenPictureSketch(const GridPtr &grid, const Outline &picture, std::uint64_t seed,
                           const Progress &progress)
{
    if (const Text reason = whyNotHidePicture(*grid); !reason.isEmpty())
        throw Error(reason);
    return {grid, picturePath(*grid, sampledOver(*grid, picture), seed, progress), {}};
}

} // namespace mazewright

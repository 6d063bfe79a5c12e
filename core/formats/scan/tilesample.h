#pragma once

#include "formats/scan/tilecolours.h"

#include <optional>

namespace mazewright {

/// The tiles of a picture at one spacing.
struct TileSample
{
    Spacing across;
    Spacing down;
    std::vector<TileColours> tiles;
};

TileSample sampleTiles(const QImage &picture, const Spacing &across, const Spacing &down);

/// How a split of the colours fares on some tiles.
struct Tally
{
    Tally(const std::vector<TileColours> &tiles, const ColourSplit &split);

    /// What is unlike its own tile, against the rarer of walls and floors.
    double mismatch() const
    {
        return strayPatches / (9 * std::max(0.5, double(std::min(walls, all - walls))));
    }
    bool isMostlyWall() const { return 5 * walls > 4 * all; }

    int all = 0;
    int walls = 0;
    int strayPatches = 0;
    int unclear = 0;
};

// These two give nothing if no edge has to move.

/// A border has no outer edge where it is as dark as the page, or the picture ends. A line that is
/// no tiles, such as a caption or an axis, may have one by chance.
std::optional<TileSample> withTrueBorder(const QImage &picture, const TileSample &found,
                                         const ColourSplit &split);

/// Corners that were placed by hand may be a tile inside the border, or a tile outside it.
std::optional<TileSample> snappedToBorder(const QImage &picture, const TileSample &found,
                                          const ColourSplit &split);

} // namespace mazewright

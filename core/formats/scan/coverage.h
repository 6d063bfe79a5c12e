#pragma once

#include "formats/format.h"
#include "formats/scan/tracing.h"

namespace mazewright {

/// How much of what can be seen in a picture a tracing accounts for: the share of the changes in
/// colour that lie along the edges of its ink. A tracing is compared with its own ink only, so it
/// takes this to show that the ink left out walls, or that the maze is elsewhere.
struct Coverage
{
    /// A smaller share leaves much of the picture outside.
    static constexpr double Most = 0.7;

    /// Within the maze's border, and in the whole picture. From 0 to 1.
    double inside = 0;
    double overall = 0;
    /// How many of all those changes lie within the border, on its ink or not.
    double share = 0;
};

/// The picture is RGB32.
Coverage coverageOf(const Tracing &tracing, const InkMap &ink, const QImage &picture,
                    Progress *progress);

/// Of a worksheet with several mazes only one is read, and that must be said. `share` is how much
/// of what can be seen lies within it.
void noteWhatLiesOutside(double share, Notes &notes);

/// Whether lines part some tiles of one colour, or some floors, and not others. Those are thin
/// walls, of which a tracing of tiles sees nothing, and the tiles are only coloured cells.
bool hasWallsBetweenTiles(const Tracing &tracing, const InkMap &ink, const QImage &picture);

} // namespace mazewright

#pragma once

#include "maze.h"
#include "strokes.h"

namespace mazewright {

/// A maze as read off a picture along evenly spaced lines.
struct Tracing
{
    Maze maze;
    Spacing across;
    Spacing down;
    /// The pixels in which the maze, drawn again, would differ from the picture, as a share of the
    /// picture's ink. Those along the edges of walls are not counted.
    double mismatch = 0;
};

/// Both throw Error past the limit of the grid.
Tracing traceWalls(const InkMap &ink, const QRect &box, const Spacing &across, const Spacing &down,
                   Progress *progress);
Tracing traceTiles(const InkMap &ink, const QRect &box, const Spacing &across, const Spacing &down,
                   Progress *progress);

/// One green or blue cell as the start, and a few red ones as goals. Empty unless there are both.
Ends colouredEnds(const QImage &picture, const Tracing &tracing);

} // namespace mazewright

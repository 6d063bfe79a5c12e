#pragma once

#include "base/progress.h"
#include "grid/fitting.h"

#include <QImage>
#include <QPainterPath>

namespace mazewright {

// From paths and pictures to the artworks that cells are cut to.

/// What the path fills, where its parts wind round. It should be some hundreds of units large.
Polygons areaOf(const QPainterPath &path);

/// A maze inside the outline, with any details drawn solid, within it or around it.
Artwork shapeArtwork(const Polygons &outline, const Polygons &details = {});

/// A dark shape is taken as it is. A line drawing or coloured clip art is filled to its outer
/// edge. Where light is inside, a light shape on a dark ground is taken, and anything on a light
/// ground becomes a hole. Throws Error if there is no shape, or Cancelled.
Artwork silhouetteArtwork(const QImage &picture, int threshold, bool isLightInside,
                          const Progress &progress = {});

/// Whether that would fill the picture to its outer edge. Throws Cancelled.
bool isDrawing(const QImage &picture, const Progress &progress = {});

/// The maze goes round the shape, which is drawn solid but for its details.
Artwork holeArtwork(const Artwork &shape);

/// The picture's lines stay, and the maze fills the large regions between them. Each toggle takes
/// in or leaves out the region at that place, given in shares of the drawing's width and height.
/// Throws Error, saying what to change, or Cancelled.
Artwork drawingArtwork(const QImage &picture, int threshold, const std::vector<Point> &toggles,
                       const Progress &progress = {});

/// Black where the maze goes.
QImage pictureOf(const Artwork &artwork);
/// The artwork as it is drawn, black on white, for a thumbnail.
QImage sketchOf(const Artwork &artwork, int side);

} // namespace mazewright

#pragma once

#include "grid/fitting.h"
#include "grid/grid.h"

#include <QFont>
#include <QImage>
#include <QPainterPath>

// A maze's outline starts as a picture, from a shape, a text or a file, in which dark is inside.
// fitMask() then turns the picture into a grid's mask, unless the cells are cut to an artwork.

namespace mazewright {

/// A row of the catalogue of built-in shapes.
struct OutlineShape
{
    std::string_view id;
    Text name;
    /// At any scale. Its fill is the inside.
    QPainterPath (*path)();
    /// The shape with details, for cells that are cut to it. If null, the path serves.
    Artwork (*form)() = nullptr;
};

const std::vector<OutlineShape> &outlineShapes();

/// Black on white, with no margin.
QImage shapePicture(const OutlineShape &shape);
/// The outlines of a text, as for textPicture().
QPainterPath textPath(const QString &text, const QFont &font);
QImage pathPicture(const QPainterPath &path);
/// A text, black on white, with its lines centred. The font's size plays no part.
/// Needs a QGuiApplication. Throws Error if the text is blank or no font has one of its characters.
QImage textPicture(const QString &text, const QFont &font);

struct MaskOptions
{
    /// From 0 to 255. Greys below it are dark.
    int threshold = 128;
    /// Light is inside.
    bool invert = false;
    /// Joins separate pieces with short runs of cells.
    bool bridge = true;
};

/// A picture with the way to read it: an outline that can be fitted to any grid.
struct Outline
{
    QImage picture;
    MaskOptions options;
    /// The picture's file, for messages. May be empty.
    QString path;
    /// If set, cells with thin walls are cut to this, and the picture only serves blocks.
    std::shared_ptr<const Artwork> artwork;
};

struct FittedMask
{
    /// One entry for each cell.
    Mask mask;
    /// Before bridging.
    int pieces = 0;
};

/// Scales the whole picture onto the grid, keeping its proportions; on rings, so that all of its
/// inside is within the rim. The grid's own mask plays no part. On blocks the mask is made of the
/// groups of 3 x 3 tiles that generators need. Throws Error if it has fewer than two cells.
FittedMask fitMask(const Grid &grid, const QImage &picture, const MaskOptions &options);

} // namespace mazewright

#pragma once

#include "base/progress.h"
#include "outline/outline.h"

namespace mazewright {

/// What an outline is made from: a built-in shape, or else a picture, or else a text.
struct Motif
{
    const OutlineShape *shape = nullptr;
    /// May be transparent in part.
    QImage picture;
    /// The picture's file, for messages. May be empty.
    QString path;
    QString text;
    QFont font;

    /// Dark on white. Throws Error like textPicture().
    QImage toPicture() const;
};

/// How a maze takes on a motif.
struct Shaping
{
    enum class Kind {
        /// Each cell of the tiling is in or out.
        WholeCells,
        /// The border is the motif's own curve. Where light is inside, the motif is a hole.
        Fitted,
        /// The motif's lines stay, and the maze fills the regions between them.
        Drawing,
    };

    Kind kind = Kind::WholeCells;
    MaskOptions options;
    /// As for drawingArtwork().
    std::vector<Point> toggles;
};

/// Throws Error, naming any file and saying what to change, or Cancelled.
Outline outlineOf(const Motif &motif, const Shaping &shaping, const Progress &progress = {});
Outline outlineOf(Artwork artwork, bool bridge = true);

/// The shape as cells are cut to it.
Artwork formOf(const OutlineShape &shape);

} // namespace mazewright

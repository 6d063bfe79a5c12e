#include "outline/motif.h"

#include "base/error.h"
#include "outline/artworks.h"
#include "outline/symbols.h"
#include "qtbase/picturefile.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

Artwork artworkOf(Motif motif, const Shaping &shaping, const Progress &progress)
{
    const bool keepsLines = shaping.kind == Shaping::Kind::Drawing;
    const bool isHole = shaping.options.invert && !keepsLines;
    if (motif.shape)
        return isHole ? holeArtwork(formOf(*motif.shape)) : formOf(*motif.shape);
    if (motif.picture.isNull() && isSymbols(motif.text)) {
        motif.font = fontForSymbols(motif.text, motif.font);
    } else if (motif.picture.isNull() && !keepsLines) {
        // The holes in letters stay, however thin the font.
        const Artwork letters = shapeArtwork(areaOf(textPath(motif.text, motif.font)));
        return isHole ? holeArtwork(letters) : letters;
    }
    const int threshold = shaping.options.threshold;
    const QImage picture = motif.picture.isNull() ? motif.toPicture() : motif.picture;
    return keepsLines ? drawingArtwork(picture, threshold, shaping.toggles, progress)
                      : silhouetteArtwork(picture, threshold, isHole, progress);
}

} // namespace

QImage Motif::toPicture() const
{
    if (shape)
        return shapePicture(*shape);
    if (picture.isNull())
        return textPicture(text, font);
    return picture.hasAlphaChannel() ? onWhite(picture) : picture;
}

Outline outlineOf(const Motif &motif, const Shaping &shaping, const Progress &progress)
{
    if (shaping.kind == Shaping::Kind::WholeCells)
        return {motif.toPicture(), shaping.options, motif.path};
    try {
        Outline outline = outlineOf(artworkOf(motif, shaping, progress), shaping.options.bridge);
        outline.path = motif.path;
        return outline;
    } catch (const Error &error) {
        if (motif.path.isEmpty())
            throw;
        throw Error(Text::verbatim("%1: %2").arg(verbatim(motif.path)).arg(error.text()));
    }
}

Outline outlineOf(Artwork artwork, bool bridge)
{
    const QImage picture = pictureOf(artwork);
    return {.picture = picture,
            .options = {.bridge = bridge},
            .artwork = std::make_shared<Artwork>(std::move(artwork))};
}

Artwork formOf(const OutlineShape &shape)
{
    return shape.form ? shape.form() : shapeArtwork(areaOf(shape.path()));
}

} // namespace mazewright

#include "book/bookoutlines.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "fitting/clipping.h"
#include "formats/format.h"
#include "formats/raster.h"
#include "outline/motif.h"
#include "outline/symbols.h"

#include <QMutex>

#include <algorithm>

namespace mazewright {

namespace {

/// Black inside, and no larger than the largest maze of a book needs.
QImage stencilOf(const Outline &outline)
{
    constexpr QSize largest(1024, 1024);
    QImage picture = outline.picture;
    if (picture.width() > largest.width() || picture.height() > largest.height())
        picture = picture.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.convertTo(QImage::Format_Grayscale8);
    // A fresh image, so that the picture's colour profile and comments stay out of the book.
    QImage stencil(picture.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::transform(std::span(picture.constScanLine(y), picture.width()),
                               stencil.scanLine(y), [&options = outline.options](uchar grey) {
                                   return (grey < options.threshold) != options.invert ? 0 : 255;
                               });
    }
    return stencil;
}

/// At the size and the rounding at which a file holds it.
Artwork storable(Artwork artwork)
{
    const Rect bounds = artwork.bounds();
    const double scale = 1000 / std::max(bounds.width(), bounds.height());
    artwork.changePoints([&](Point point) { return snapped((point - bounds.topLeft()) * scale); });
    return artwork;
}

/// Tracing takes far longer than making a small maze, and a book uses each drawing many times.
Outline outlineOfSymbol(const QString &symbol)
{
    static QMutex mutex;
    static std::map<QString, Outline> traced;
    if (const QMutexLocker locker(&mutex); traced.contains(symbol))
        return traced[symbol];
    Outline outline = outlineOf({.text = symbol, .font = lineArtFont()}, {Shaping::Kind::Drawing});
    const QMutexLocker locker(&mutex);
    traced[symbol] = outline;
    return outline;
}

} // namespace

QString addOwnOutline(Book &book, const QString &name, const Outline &outline)
{
    const QByteArray png = toPng(stencilOf(outline), WriteOptions().dpi);
    const auto isTaken = [&](const QString &id) {
        const auto own = book.ownOutlines.find(id);
        return id == "none" || findById(outlineShapes(), id.toStdString())
               || (own != book.ownOutlines.end() && own->second != png);
    };
    const QString plain = name.simplified().left(40);
    QString id = plain;
    for (int number = 2; isTaken(id); ++number)
        id = plain + u' ' + QString::number(number);
    book.ownOutlines[id] = png;
    if (outline.artwork)
        book.ownArtworks[id] = storable(*outline.artwork);
    return id;
}

std::optional<Outline> outlineOfBook(const Book &book, const QString &id, bool isFitted)
{
    if (const auto own = book.ownArtworks.find(id);
        own != book.ownArtworks.end() && (isFitted || own->second.isDrawing())) {
        Outline outline = outlineOf(own->second);
        outline.path = id;
        return outline;
    }
    Motif motif{.shape = findById(outlineShapes(), id.toStdString())};
    if (const auto own = book.ownOutlines.find(id); own != book.ownOutlines.end())
        motif = {.picture = QImage::fromData(own->second, "PNG"), .path = id};
    else if (!motif.shape)
        return isSymbols(id) ? std::optional(outlineOfSymbol(id)) : std::nullopt;
    if (!motif.shape && motif.picture.isNull())
        throw Error(Text::tr("the picture for the outline is empty"));
    return outlineOf(motif, {isFitted ? Shaping::Kind::Fitted : Shaping::Kind::WholeCells});
}

} // namespace mazewright

#include "book/bookoutlines.h"

#include "base/catalogue.h"
#include "formats/format.h"
#include "formats/raster.h"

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
    return id;
}

std::optional<Outline> outlineOfBook(const Book &book, const QString &id)
{
    if (const auto own = book.ownOutlines.find(id); own != book.ownOutlines.end())
        return Outline{.picture = QImage::fromData(own->second, "PNG"), .path = id};
    if (const OutlineShape *shape = findById(outlineShapes(), id.toStdString()))
        return Outline{shapePicture(*shape)};
    return std::nullopt;
}

} // namespace mazewright

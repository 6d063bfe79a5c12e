#include "formats/raster.h"

#include "base/error.h"
#include "drawing/paintercanvas.h"
#include "print/pagesize.h"

#include <QBuffer>
#include <QPainter>

namespace mazewright {

QImage rasterise(QSizeF millimetres, double pixelsPerMillimetre,
                 const std::function<void(Canvas &)> &draw, bool isTransparent)
{
    const QSizeF size = millimetres * pixelsPerMillimetre;
    if (size.width() * size.height() > MostPixels
        || std::max(size.width(), size.height()) > LongestSide) {
        throw Error(Text::tr("a picture of %1 x %2 pixels is past the limit of 100 megapixels or "
                             "32767 pixels a side")
                        .arg(qRound64(size.width()))
                        .arg(qRound64(size.height())));
    }
    QImage image(size.toSize(),
                 isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Text::tr("there is not enough memory for the picture"));
    image.fill(isTransparent ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
    draw(canvas);
    return image;
}

QByteArray toPng(QImage image, int dpi)
{
    const int dotsPerMetre = qRound(dpi * 1000 / MillimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG"))
        throw Error(Text::tr("there is not enough memory for the picture"));
    return bytes;
}

} // namespace mazewright

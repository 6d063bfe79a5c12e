#include "formats/raster.h"

#include "base/error.h"
#include "drawing/paintercanvas.h"
#include "print/pagesize.h"

#include <QBuffer>
#include <QPainter>

namespace mazewright {
namespace {

QImage canvasImage(QSize size, bool isTransparent)
{
    QImage image(size, isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Text::tr("there is not enough memory for the picture"));
    return image;
}

/// `top` is missing if the image is the whole picture.
void paintBand(QImage &image, std::optional<int> top, double pixelsPerMillimetre,
               const std::function<void(Canvas &)> &draw)
{
    image.fill(image.hasAlphaChannel() ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.translate(0, -top.value_or(0));
    painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
    if (top)
        canvas.setBand(image);
    draw(canvas);
}

} // namespace

QSize pixelSizeOf(QSizeF millimetres, double pixelsPerMillimetre)
{
    const QSizeF size = millimetres * pixelsPerMillimetre;
    if (size.width() * size.height() > MostPixels
        || std::max(size.width(), size.height()) > LongestSide) {
        throw Error(Text::tr("a picture of %1 x %2 pixels is past the limit of 100 megapixels or "
                             "32767 pixels a side")
                        .arg(qRound64(size.width()))
                        .arg(qRound64(size.height())));
    }
    return size.toSize();
}

QImage rasterise(QSizeF millimetres, double pixelsPerMillimetre,
                 const std::function<void(Canvas &)> &draw, bool isTransparent)
{
    QImage image = canvasImage(pixelSizeOf(millimetres, pixelsPerMillimetre), isTransparent);
    paintBand(image, std::nullopt, pixelsPerMillimetre, draw);
    return image;
}

void rasteriseInBands(QSizeF millimetres, double pixelsPerMillimetre,
                      const std::function<void(Canvas &)> &draw, bool isTransparent,
                      const std::function<void(const QImage &band, int top)> &take)
{
    // Few enough for the processor's cache.
    constexpr int pixelsPerBand = 2'000'000;
    const QSize size = pixelSizeOf(millimetres, pixelsPerMillimetre);
    if (size.width() * size.height() <= MostPixelsInOneBand) {
        take(rasterise(millimetres, pixelsPerMillimetre, draw, isTransparent), 0);
        return;
    }
    QImage band;
    for (int top = 0; top < size.height(); top += band.height()) {
        const int rows = std::min(pixelsPerBand / size.width(), size.height() - top);
        if (band.height() != rows)
            band = canvasImage({size.width(), rows}, isTransparent);
        paintBand(band, top, pixelsPerMillimetre, draw);
        take(band, top);
    }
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

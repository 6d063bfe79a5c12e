#include "drawing/ink.h"

#include <span>

namespace mazewright {

namespace {

/// Many a grey, Qt's own among them, has a trace of blue.
bool isGreyish(const QColor &colour)
{
    return colour.saturation() <= 8;
}

QColor greyLike(const QColor &colour, int grey)
{
    return {grey, grey, grey, colour.alpha()};
}

} // namespace

QColor Ink::forLine(const QColor &colour) const
{
    const int grey = qGray(colour.rgb());
    if (tones == Tones::Colour)
        return colour;
    if (tones == Tones::Grey || isGreyish(colour))
        return greyLike(colour, grey);
    return greyLike(colour, grey > 200 ? 255 : 0);
}

QColor Ink::forFill(const QColor &colour) const
{
    const int grey = qGray(colour.rgb());
    if (tones == Tones::Colour)
        return colour;
    if (tones == Tones::Grey || isGreyish(colour))
        return greyLike(colour, grey);
    return greyLike(colour, grey < 70 ? 0 : 255);
}

QImage Ink::forImage(QImage image) const
{
    if (tones == Tones::Colour)
        return image;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)), image.width()))
            pixel = qRgba(qGray(pixel), qGray(pixel), qGray(pixel), qAlpha(pixel));
    }
    return image;
}

} // namespace mazewright

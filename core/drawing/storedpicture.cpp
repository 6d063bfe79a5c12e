#include "drawing/storedpicture.h"

#include "drawing/vectorrelay.h"
#include "outline/plane.h"
#include "qtbase/picturefile.h"
#include "qtbase/qgeometry.h"

#include <QBuffer>
#include <QCache>
#include <QFile>
#include <QImageReader>
#include <QMutex>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace mazewright {

namespace {

bool isPng(const QByteArray &picture)
{
    return picture.startsWith("\x89PNG");
}

// Qt Svg opens the files that <image> and <?xml-stylesheet?> name. Listing what is allowed also
// covers whatever a later version learns to open.
bool isPlainSvg(const QByteArray &picture)
{
    static const QStringList allowed{
        "svg",      "g",       "title",          "desc",           "defs",
        "path",     "rect",    "circle",         "ellipse",        "line",
        "polyline", "polygon", "linearGradient", "radialGradient", "stop"};
    const auto isHarmless = [](const QXmlStreamAttribute &attribute) {
        return attribute.name() != u"href"
               || attribute.value().startsWith(u"data:image/png;base64,");
    };
    QXmlStreamReader xml(picture);
    while (!xml.atEnd()) {
        xml.readNext();
        const bool isInlineImage =
            xml.name() == u"image" && std::ranges::all_of(xml.attributes(), isHarmless);
        if (xml.isDTD() || xml.isProcessingInstruction()
            || (xml.isStartElement() && !allowed.contains(xml.name()) && !isInlineImage))
            return false;
    }
    return !xml.hasError();
}

Ink inkFor(const QByteArray &picture, Ink ink)
{
    if (ink.tones == Ink::Tones::Lines && !picture.left(400).contains("<desc>outlined</desc>"))
        ink.tones = Ink::Tones::Grey;
    return ink;
}

/// A bitmap that is ready to be drawn.
struct Decoded
{
    QImage image;
    /// If it was flattened: its opaque part, in shares of its width and height.
    QPainterPath outline;
};

QPainterPath opaquePartOf(const QImage &image)
{
    constexpr int fineness = 800;
    const QImage small = image.scaled(
        image.size().scaled(fineness, fineness, Qt::KeepAspectRatio).expandedTo({1, 1}),
        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Plane<float> opacity{small.width() + 2, small.height() + 2, {}};
    for (int y = -1; y <= small.height(); ++y) {
        for (int x = -1; x <= small.width(); ++x)
            opacity.values.push_back(small.valid(x, y) ? float(qAlpha(small.pixel(x, y))) - 40.5F
                                                       : -255);
    }
    QPainterPath path;
    for (const Polyline &ring : traced(opacity)) {
        QPolygonF polygon;
        for (const Point point : ring)
            polygon.append({(point.x - 0.5) / small.width(), (point.y - 0.5) / small.height()});
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

/// Decoding a photograph for every frame would be slow, and a PDF holds an image only once if it is
/// given the very same one each time.
Decoded decoded(const QByteArray &picture, Ink ink)
{
    constexpr int mostMegabytes = 600;
    static QMutex mutex;
    static QCache<std::pair<QByteArray, int>, Decoded> cache(mostMegabytes);
    const std::pair key(picture, 2 * int(ink.tones) + int(ink.isFlat));
    const QMutexLocker locker(&mutex);
    if (const Decoded *known = cache.object(key))
        return *known;

    constexpr int svgSide = 3000;
    allowLargePictures();
    Decoded result{ink.forImage(
        isBitmap(picture)
            ? QImage::fromData(picture)
            : pictureImage(
                  picture,
                  pictureSize(picture).scaled(svgSide, svgSide, Qt::KeepAspectRatio).toSize()))};
    if (ink.isFlat && result.image.hasAlphaChannel())
        result = {onWhite(result.image), opaquePartOf(result.image)};
    cache.insert(key, new Decoded(result), 1 + result.image.sizeInBytes() / 1'000'000);
    return result;
}

} // namespace

QByteArray loadStoredPicture(const QString &path)
{
    const QImage image = loadPicture(path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (!pictureNeedsFonts(path))
        return storedPictureOf(image, isBitmap(bytes) && !isPng(bytes));
    QSvgRenderer svg(bytes);
    return isPlainSvg(bytes) ? bytes : rewrittenSvg(svg, image.size(), {});
}

QByteArray storedPictureOf(QImage image, bool isPhotograph)
{
    // Only the pixels are copied: a photograph's notes have no place in a file that is passed on.
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QBuffer buffer;
    QImage(image.constBits(), image.width(), image.height(), image.format())
        .save(&buffer, isPhotograph ? "JPEG" : "PNG", isPhotograph ? 95 : -1);
    return buffer.data();
}

bool isStoredPicture(const QByteArray &picture)
{
    return !pictureSize(picture).isEmpty();
}

bool isBitmap(const QByteArray &picture)
{
    return isPng(picture) || picture.startsWith("\xff\xd8\xff");
}

QSizeF pictureSize(const QByteArray &picture)
{
    if (!isBitmap(picture))
        return isPlainSvg(picture) ? QSvgRenderer(picture).viewBoxF().size() : QSizeF();
    QBuffer buffer;
    buffer.setData(picture);
    const QSizeF size = QImageReader(&buffer).size();
    return size.width() * size.height() <= MostPicturePixels ? size : QSizeF();
}

QRectF pictureRect(const QRectF &box, const QByteArray &picture)
{
    QRectF fitted({}, pictureSize(picture).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture, Ink ink)
{
    const QRectF place = pictureRect(box, picture);
    if (!isStoredPicture(picture))
        return;
    ink = inkFor(picture, ink);
    if (!isBitmap(picture)) {
        QSvgRenderer svg(picture);
        if (!ink.isFlat || !relaySvg(svg, nullptr, place, ink)) {
            relaySvg(svg, &painter, place, ink);
            return;
        }
    }
    const Decoded bitmap = decoded(picture, ink);
    painter.save();
    painter.setRenderHint(QPainter::LosslessImageRendering, !isBitmap(picture) || isPng(picture));
    if (!bitmap.outline.isEmpty())
        painter.setClipPath(
            QTransform(place.width(), 0, 0, place.height(), place.left(), place.top())
                .map(bitmap.outline),
            Qt::IntersectClip);
    // A screen or a PNG would pick single pixels from a much larger bitmap.
    const bool isShrunk = painter.paintEngine()->type() == QPaintEngine::Raster
                          && 2 * place.width() < bitmap.image.width();
    painter.drawImage(
        place, isShrunk ? bitmap.image.scaled(place.size().toSize().expandedTo({1, 1}),
                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        : bitmap.image);
    painter.restore();
}

QImage pictureImage(const QByteArray &picture, QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintPicture(painter, image.rect(), picture);
    return image;
}

QByteArray pictureAsSvg(const QByteArray &picture, QSizeF size, Ink ink)
{
    ink = inkFor(picture, ink);
    if (!isBitmap(picture)) {
        QSvgRenderer svg(picture);
        return rewrittenSvg(svg, size, ink);
    }
    const QByteArray data =
        ink.tones == Ink::Tones::Colour
            ? picture
            : storedPictureOf(decoded(picture, {ink.tones}).image, !isPng(picture));
    return "<svg xmlns:xlink='http://www.w3.org/1999/xlink'><image width='"
           + QByteArray::number(size.width()) + "' height='" + QByteArray::number(size.height())
           + "' xlink:href='data:image/" + (isPng(data) ? "png" : "jpeg") + ";base64,"
           + data.toBase64() + "'/></svg>";
}

} // namespace mazewright

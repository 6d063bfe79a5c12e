#include "drawing/endpictures.h"

#include "qtbase/picturefile.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace mazewright {
namespace {

/// In pixels. A marker is rarely printed wider than 30 mm.
constexpr int PrintedSide = 384;
constexpr int LargestStoredSide = 4096;

PicturePair builtInPair(std::string_view id, Text name, const QString &start, const QString &goal)
{
    const auto read = [](const QString &picture) {
        QFile file(":/pictures/" + picture + ".svg");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return {id, std::move(name), read(start), read(goal)};
}

bool isPng(const QByteArray &picture)
{
    return picture.startsWith("\x89PNG");
}

QByteArray toPng(const QImage &image)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "PNG");
    return bytes;
}

// Qt Svg opens the files that <image> and <?xml-stylesheet?> name. Listing what is allowed also
// covers whatever a later version learns to open.
bool isPlainSvg(const QByteArray &picture)
{
    static const QStringList allowed{
        "svg",      "g",       "title",          "desc",           "defs",
        "path",     "rect",    "circle",         "ellipse",        "line",
        "polyline", "polygon", "linearGradient", "radialGradient", "stop"};
    QXmlStreamReader xml(picture);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isDTD() || xml.isProcessingInstruction()
            || (xml.isStartElement() && !allowed.contains(xml.name())))
            return false;
    }
    return !xml.hasError();
}

QRectF fittedInto(const QRectF &box, QSizeF size)
{
    QRectF fitted({}, size.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

} // namespace

const std::vector<PicturePair> &picturePairs()
{
    static const std::vector<PicturePair> table{
        builtInPair("mouse", Text::tr("Mouse and cheese"), "mouse", "cheese"),
        builtInPair("bee", Text::tr("Bee and flower"), "bee", "flower"),
        builtInPair("rocket", Text::tr("Rocket and planet"), "rocket", "planet"),
        builtInPair("rabbit", Text::tr("Rabbit and carrot"), "rabbit", "carrot"),
    };
    return table;
}

QByteArray loadEndPicture(const QString &path)
{
    QImage image = loadPicture(path);
    if (std::max(image.width(), image.height()) > PrintedSide) {
        const QSize size = image.size().scaled(PrintedSide, PrintedSide, Qt::KeepAspectRatio);
        image =
            image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    // Only the pixels are copied: a photograph's notes have no place in a maze that is passed on.
    image.convertTo(QImage::Format_ARGB32);
    return toPng(QImage(image.constBits(), image.width(), image.height(), image.format()));
}

bool isEndPicture(const QByteArray &picture)
{
    if (!isPng(picture))
        return isPlainSvg(picture);
    QBuffer buffer;
    buffer.setData(picture);
    const QSize size = QImageReader(&buffer, "png").size();
    return !size.isEmpty() && std::max(size.width(), size.height()) <= LargestStoredSide;
}

void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture)
{
    if (!isEndPicture(picture))
        return;
    if (isPng(picture)) {
        const QImage image = QImage::fromData(picture, "PNG");
        painter.drawImage(fittedInto(box, image.size()), image);
    } else if (QSvgRenderer svg(picture); svg.isValid()) {
        svg.render(&painter, fittedInto(box, svg.viewBoxF().size()));
    }
}

QByteArray toSquarePng(const QByteArray &picture)
{
    QImage image(PrintedSide, PrintedSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintPicture(painter, image.rect(), picture);
    painter.end();
    return toPng(image);
}

} // namespace mazewright

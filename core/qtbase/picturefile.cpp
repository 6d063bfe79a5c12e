#include "qtbase/picturefile.h"

#include "base/error.h"
#include "qtbase/qtext.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace mazewright {
namespace {

constexpr qint64 MostPictureBytes = qint64(256) * 1024 * 1024;
/// An SVG has no pixels of its own.
constexpr int SvgSide = 2048;

/// Qt's name for the format, or empty if it is none of the four.
QByteArray rasterFormatOf(QFile &file)
{
    const QByteArray head = file.peek(4);
    for (const auto &[signature, format] :
         {std::pair("\x89PNG", "png"), {"\xff\xd8\xff", "jpeg"}, {"GIF8", "gif"}, {"BM", "bmp"}}) {
        if (head.startsWith(signature))
            return format;
    }
    return {};
}

QImage readRaster(QFile &file, const QByteArray &format)
{
    QImageReader reader(&file, format);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > MostPicturePixels) {
        throw Error(Text::tr("%1 x %2 pixels is past the limit of 100 megapixels")
                        .arg(size.width())
                        .arg(size.height()));
    }
    allowLargePictures();
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Text::tr("the picture is damaged or cut short"));
    return image;
}

QImage readSvg(const QByteArray &bytes)
{
    if (QXmlStreamReader xml(bytes); !xml.readNextStartElement() || xml.name() != u"svg")
        throw Error(Text::tr("this is not a PNG, JPEG, GIF, BMP or SVG picture"));
    QSvgRenderer svg(bytes);
    if (!svg.isValid() || svg.viewBoxF().isEmpty())
        throw Error(Text::tr("the SVG picture is damaged or empty"));
    const QSizeF size = svg.viewBoxF().size().scaled(SvgSide, SvgSide, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();
    return image;
}

/// Qt draws SVG Tiny. A definition that nothing uses does no harm, so it is the uses that count.
QStringList undrawnFeaturesOf(QIODevice &svg)
{
    static const QRegularExpression reference(
        R"(\b(clip-path|mask|filter|marker|fill|stroke)(?:-start|-mid|-end)?\s*:\s*url\(\s*['"]?#([^'")\s]+))");
    static const QStringList elements{"flowRoot", "foreignObject", "symbol", "textPath"};
    QStringList features;
    QStringList patterns;
    QString styles;
    int roots = 0;
    for (QXmlStreamReader xml(&svg); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::Characters)
            styles += xml.text();
        if (!xml.isStartElement())
            continue;
        // A program's private data comes with a drawing to show in its place.
        if (xml.attributes().hasAttribute("requiredExtensions"))
            continue;
        if (elements.contains(xml.name()) || (xml.name() == u"svg" && ++roots > 1))
            features.append(xml.name().toString());
        if (xml.name() == u"pattern")
            patterns.append(xml.attributes().value("id").toString());
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            if (attribute.value().contains(u"url("))
                styles += u' ' + attribute.name().toString() + u':' + attribute.value().toString();
        }
    }
    for (const QRegularExpressionMatch &use : reference.globalMatch(styles)) {
        if (const QString property = use.captured(1); property != "fill" && property != "stroke")
            features.append(property == "clip-path" ? "clipPath" : property);
        else if (patterns.contains(use.captured(2)))
            features.append("pattern");
    }
    features.sort();
    features.removeDuplicates();
    return features;
}

QImage readPicture(const QString &path)
{
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(verbatim(file.errorString()));
    if (file.size() > MostPictureBytes)
        throw Error(Text::tr("the file is past the limit of 256 MB"));
    const QByteArray format = rasterFormatOf(file);
    return format.isEmpty() ? readSvg(file.read(file.size())) : readRaster(file, format);
}

} // namespace

QImage loadPicture(const QString &path)
{
    try {
        return readPicture(path);
    } catch (const Error &error) {
        throw Error(Text::verbatim("%1: %2").arg(verbatim(path)).arg(error.text()));
    }
}

Text whatIsNotDrawn(const QString &path)
{
    QFile file(path);
    if (!pictureNeedsFonts(path) || !file.open(QIODevice::ReadOnly))
        return {};
    const QStringList features = undrawnFeaturesOf(file);
    if (features.isEmpty())
        return {};
    return Text::tr("%1 uses SVG features that are not drawn (%2), so it may look different here; "
                    "if it does, save it as PNG")
        .arg(verbatim(QFileInfo(path).fileName()))
        .arg(verbatim(features.join(", ")));
}

bool pictureNeedsFonts(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && rasterFormatOf(file).isEmpty();
}

QImage onWhite(QImage image)
{
    if (!image.hasAlphaChannel())
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] += (255 - qAlpha(row[x])) * 0x01010101U;
    }
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

void allowLargePictures()
{
    // In megabytes. A pixel takes eight bytes at most.
    QImageReader::setAllocationLimit(int(MostPicturePixels * 8 / 1'000'000));
}

} // namespace mazewright

#include "formats/scan/decodepicture.h"

#include "base/error.h"
#include "formats/raster.h"
#include "formats/scan/colours.h"
#include "formats/scan/svgshapes.h"
#include "qtbase/picturefile.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace mazewright {
namespace {

struct PictureKind
{
    const char *qtName;
    QByteArrayView signature;
    /// Qt fills in what is missing of some kinds, and reports no error.
    bool (*isWhole)(const QByteArray &) = [](const QByteArray &) { return true; };
    /// Of the signature.
    int offset = 0;
};

/// Walks from marker to marker up to the one that ends the picture. A search would be misled by
/// the thumbnail inside a header, or by whatever a phone has put after the end.
bool isWholeJpeg(const QByteArray &jpeg)
{
    for (qsizetype at = 2; (at = jpeg.indexOf('\xff', at)) >= 0 && at + 1 < jpeg.size();) {
        const auto marker = uchar(jpeg[++at]);
        if (marker == 0xd9)
            return true;
        const bool hasLength = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);
        if (hasLength && at + 2 < jpeg.size())
            at += 1 + qFromBigEndian<quint16>(jpeg.constData() + at + 1);
    }
    return false;
}

/// Some programs get the size in the header wrong, so the rows are measured too.
bool isWholeBmp(const QByteArray &bmp)
{
    if (bmp.size() < 30)
        return false;
    const auto wordAt = [&bmp](int at) {
        return qint64(qFromLittleEndian<qint32>(bmp.constData() + at));
    };
    const auto halfAt = [&bmp](int at) {
        return qint64(qFromLittleEndian<quint16>(bmp.constData() + at));
    };
    const bool hasOldHeader = wordAt(14) == 12;
    const qint64 bitsInRow = hasOldHeader ? halfAt(18) * halfAt(24) : wordAt(18) * halfAt(28);
    const qint64 rows = hasOldHeader ? halfAt(20) : std::abs(wordAt(22));
    return std::min(wordAt(2), wordAt(10) + (bitsInRow + 31) / 32 * 4 * rows) <= bmp.size();
}

/// Up to the end of its first frame. Anything may follow, and Qt reads half a frame without a word.
bool isWholeGif(const QByteArray &gif)
{
    const auto byteAt = [&gif](qsizetype at) { return at < gif.size() ? uchar(gif[at]) : 0; };
    const auto paletteSize = [](int flags) { return flags < 0x80 ? 0 : 6 << (flags & 7); };
    qsizetype at = 13 + paletteSize(byteAt(10));
    for (bool isFrame = false; !isFrame && at < gif.size(); ++at) {
        isFrame = byteAt(at) == ',';
        at += isFrame ? 11 + paletteSize(byteAt(at + 9)) : 2;
        while (byteAt(at) != 0)
            at += byteAt(at) + 1;
    }
    return at < gif.size();
}

const PictureKind *kindOfPicture(const QByteArray &bytes)
{
    static const std::array<PictureKind, 11> kinds{{
        {"png", "\x89PNG", [](const QByteArray &png) { return png.contains("IEND"); }},
        {"jpeg", "\xff\xd8\xff", isWholeJpeg},
        {"gif", "GIF8", isWholeGif},
        {"bmp", "BM", isWholeBmp},
        {.qtName = "webp", .signature = "WEBPVP8", .offset = 8},
        {"pbm", "P1"},
        {"pgm", "P2"},
        {"ppm", "P3"},
        {"pbm", "P4"},
        {"pgm", "P5"},
        {"ppm", "P6"},
    }};
    // Text may start with two such letters too, but has no zero byte, or no size after them.
    static const QRegularExpression portable(R"(\AP\d(\s+(#.*\s+)*\d+){2}\s)");
    const auto *const kind = std::ranges::find_if(kinds, [&](const PictureKind &row) {
        return bytes.mid(row.offset, row.signature.size()) == row.signature
               && (row.signature.size() > 2 || bytes.left(20).contains('\0')
                   || QString::fromLatin1(bytes.left(1000)).contains(portable));
    });
    return kind == kinds.end() ? nullptr : kind;
}

/// White lines with nothing behind them would vanish on white.
QImage onPaper(QImage image)
{
    if (!image.hasAlphaChannel())
        return onWhite(std::move(image));
    QImage flat = onWhite(image);
    if (!isBlank(flat))
        return flat;
    image.invertPixels();
    return onWhite(std::move(image));
}

} // namespace

bool isPicture(const QByteArray &bytes)
{
    return kindOfPicture(bytes) != nullptr || isSvg(bytes);
}

QImage decodePicture(const QByteArray &bytes)
{
    if (isSvg(bytes))
        return onPaper(renderSvgShapes(bytes));
    const PictureKind *kind = kindOfPicture(bytes);
    if (!kind)
        throw Error(Text::tr("this is not a PNG, JPEG, WebP, GIF, BMP, PGM or SVG picture"));
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, kind->qtName);
    reader.setAutoTransform(true);
    // A BMP whose rows run downwards gives its height as negative.
    const QSize stated = reader.size();
    const QSize size(stated.width(), std::abs(std::max(stated.height(), -INT_MAX)));
    const double pixels = double(size.width()) * size.height();
    if (pixels > MostPixels || std::max(size.width(), size.height()) > LongestSide) {
        throw Error(Text::tr("a picture of %1 x %2 pixels is past the limit of 100 megapixels or "
                             "32767 pixels a side")
                        .arg(size.width())
                        .arg(size.height()));
    }
    // Deflate packs a blank picture of one bit a pixel this well, and nothing packs one better.
    constexpr double mostPixelsPerByte = 8 * 1032;
    allowLargePictures();
    const bool mayBeWhole = !size.isEmpty() && pixels <= mostPixelsPerByte * double(bytes.size())
                            && kind->isWhole(bytes);
    QImage image = mayBeWhole ? reader.read() : QImage();
    if (image.isNull())
        throw Error(Text::tr("the picture is damaged or cut short"));
    return onPaper(std::move(image));
}

} // namespace mazewright

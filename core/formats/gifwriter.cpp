#include "formats/gifwriter.h"

#include "base/error.h"

#include <QHash>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <vector>

namespace mazewright {

namespace {

constexpr int GifColours = 256;
constexpr int UnchangedIndex = 0;

int appendGifBytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(QByteArrayView(bytes, count));
    return count;
}

struct FrameChange
{
    QRect box;
    /// Of the box, with what is unchanged at UnchangedIndex.
    QImage pixels;
};

FrameChange changeBetween(const QImage &last, const QImage &frame)
{
    QImage changed(frame.size(), QImage::Format_ARGB32);
    changed.fill(0);
    QHash<QRgb, int> uses;
    QRect box;
    for (int y = 0; y < frame.height(); ++y) {
        const auto *now = reinterpret_cast<const QRgb *>(frame.constScanLine(y));
        const auto *before =
            last.isNull() ? nullptr : reinterpret_cast<const QRgb *>(last.constScanLine(y));
        for (int x = 0; x < frame.width(); ++x) {
            if (before && before[x] == now[x])
                continue;
            changed.setPixel(x, y, now[x]);
            ++uses[now[x]];
            box |= QRect(x, y, 1, 1);
        }
    }

    QList<QRgb> colours = uses.keys();
    std::ranges::sort(colours, std::greater(),
                      [&uses](QRgb colour) { return std::pair(uses.value(colour), colour); });
    colours.insert(UnchangedIndex, qRgba(0, 0, 0, 0));
    colours.resize(std::min<qsizetype>(colours.size(), GifColours));
    box = box.isEmpty() ? QRect(0, 0, 1, 1) : box;
    return {box, changed.copy(box).convertToFormat(QImage::Format_Indexed8, colours)};
}

} // namespace

GifWriter::GifWriter(QSize size)
    : m_gif(EGifOpen(&m_bytes, appendGifBytes, nullptr),
            [](GifFileType *gif) { EGifCloseFile(gif, nullptr); })
{
    if (!m_gif)
        throw Error(Text::tr("there is not enough memory for the picture"));
    EGifSetGifVersion(m_gif.get(), true);
    check(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, nullptr));

    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_gif.get(), int(loopExtension.size()),
                                std::to_address(loopExtension.begin())));
    check(EGifPutExtensionBlock(m_gif.get(), int(forEver.size()), forEver.data()));
    check(EGifPutExtensionTrailer(m_gif.get()));
}

void GifWriter::add(const QImage &frame, int hundredthsOfSecond)
{
    auto [box, pixels] = changeBetween(std::exchange(m_last, frame), frame);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredthsOfSecond, UnchangedIndex};
    std::array<GifByteType, 4> extension{};
    check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE,
                           int(EGifGCBToExtension(&control, extension.data())), extension.data()));

    std::array<GifColorType, GifColours> colours{};
    std::ranges::transform(pixels.colorTable(), colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject palette{GifColours, 8, false, colours.data()};
    check(EGifPutImageDesc(m_gif.get(), box.x(), box.y(), box.width(), box.height(), false,
                           &palette));
    for (int y = 0; y < box.height(); ++y)
        check(EGifPutLine(m_gif.get(), pixels.scanLine(y), box.width()));
}

QByteArray GifWriter::finish()
{
    m_gif.reset();
    return m_bytes;
}

void GifWriter::check(int status) const
{
    if (status != GIF_OK)
        throw Error(Text::verbatim(GifErrorString(m_gif->Error)));
}

} // namespace mazewright

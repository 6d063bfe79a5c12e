#include "formats/pngwriter.h"

#include "base/error.h"
#include "print/pagesize.h"

#include <png.h>
#include <zlib.h>

namespace mazewright {
namespace {

/// Past this many pixels, packing them well would take far longer than drawing them.
constexpr qint64 MostWellPackedPixels = 40'000'000;

[[noreturn]] void failToEncodePng()
{
    throw Error(Text::tr("there is not enough memory for the picture"));
}

int pngColourType(QImage::Format format)
{
    if (format == QImage::Format_Grayscale8)
        return PNG_COLOR_TYPE_GRAY;
    return format == QImage::Format_RGB888 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA;
}

QImage convertedForPng(const QImage &band, QImage::Format format)
{
    if (band.format() != QImage::Format_RGB32 || format != QImage::Format_Grayscale8)
        return band.convertToFormat(format);
    // Qt's own way to grey leads through a colour space, and takes longer than all the rest.
    QImage grey(band.size(), format);
    for (int y = 0; y < grey.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(band.constScanLine(y));
        std::transform(row, row + band.width(), grey.scanLine(y),
                       [](QRgb colour) { return uchar(qGray(colour)); });
    }
    return grey;
}

void appendPngBytes(png_struct *png, png_byte *bytes, std::size_t size)
{
    static_cast<QByteArray *>(png_get_io_ptr(png))->append(QByteArrayView(bytes, qsizetype(size)));
}

} // namespace

PngWriter::Handles::Handles()
    : png(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr))
    , info(png_create_info_struct(png))
{}

PngWriter::Handles::~Handles()
{
    png_destroy_write_struct(&png, &info);
}

PngWriter::PngWriter(const Header &header, ByteSink sink)
    : m_sink(std::move(sink))
    , m_format(header.format)
    , m_rowsLeft(header.size.height())
{
    if (!m_handles.info)
        failToEncodePng();
    QByteArray key = header.key;
    QByteArray text = header.text.toUtf8();
    const bool isAscii = text.size() == header.text.size();
    const png_text note{.compression =
                            isAscii ? PNG_TEXT_COMPRESSION_NONE : PNG_ITXT_COMPRESSION_NONE,
                        .key = key.data(),
                        .text = text.data()};
    const int dotsPerMetre = qRound(header.dpi * 1000 / MillimetresPerInch);

    guarded([&, png = m_handles.png, info = m_handles.info] {
        png_set_write_fn(png, &m_written, appendPngBytes, [](png_struct *) {});
        png_set_IHDR(png, info, header.size.width(), header.size.height(), 8,
                     pngColourType(header.format), PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        png_set_pHYs(png, info, dotsPerMetre, dotsPerMetre, PNG_RESOLUTION_METER);
        png_set_text(png, info, &note, text.isEmpty() ? 0 : 1);
        // Most rows of a maze repeat the row above, which this turns into runs of zeros.
        if (qint64(header.size.width()) * header.size.height() > MostWellPackedPixels) {
            png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
            png_set_compression_strategy(png, Z_RLE);
        }
        png_write_info(png, info);
    });
}

void PngWriter::add(const QImage &band)
{
    const QImage rows = convertedForPng(band, m_format);
    if (rows.isNull())
        failToEncodePng();
    m_rowsLeft -= rows.height();
    guarded([&] {
        for (int y = 0; y < rows.height(); ++y)
            png_write_row(m_handles.png, rows.constScanLine(y));
        if (m_rowsLeft == 0)
            png_write_end(m_handles.png, nullptr);
    });
    m_sink(std::exchange(m_written, {}));
}

void PngWriter::guarded(const std::function<void()> &calls) const
{
    if (setjmp(png_jmpbuf(m_handles.png)) != 0)
        failToEncodePng();
    calls();
}

} // namespace mazewright

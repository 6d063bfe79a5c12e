#include "drawmaze.h"
#include "overview.h"
#include "pagesize.h"
#include "paintercanvas.h"
#include "picturecontent.h"

#include <QBuffer>
#include <QPainter>
#include <QtMath>

namespace mazewright {
namespace {

constexpr double MostPixels = 100e6;
/// QPainter's coordinates reach no further.
constexpr double LongestSide = 32767;

double pixelsPerMillimetre(const Sheet &sheet, const WriteOptions &options)
{
    if (options.pixelWidth > 0)
        return options.pixelWidth / sheet.size.width();
    const double atResolution = options.dpi / MillimetresPerInch;
    if (options.page || options.width > 0)
        return atResolution;
    // Nobody asked for a size, so a huge maze gets the largest picture that is within the limits.
    const double longest = std::max(sheet.size.width(), sheet.size.height());
    const double area = sheet.size.width() * sheet.size.height();
    return std::min(
        {atResolution, 0.99 * std::sqrt(MostPixels / area), 0.99 * LongestSide / longest});
}

void checkPictureSize(QSizeF size, double pixelsPerCell, const Grid &grid)
{
    if (size.width() * size.height() > MostPixels
        || std::max(size.width(), size.height()) > LongestSide) {
        throw Error(Text::tr("a picture of %1 x %2 pixels is past the limit of 100 megapixels or "
                             "32767 pixels a side")
                        .arg(qRound64(size.width()))
                        .arg(qRound64(size.height())));
    }
    if (const int least = grid.hasBlocks() ? 1 : 2; pixelsPerCell < least) {
        throw Error(
            Text::tr("the picture is too small to show the walls; make it at least %1 pixels wide")
                .arg(qCeil(size.width() * least / pixelsPerCell)));
    }
}

QByteArray writePng(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const PictureContent content(puzzle, options, notes);
    const Grid &grid = content.maze.grid();
    Sheet sheet = content.sheet(options);
    const double scale = pixelsPerMillimetre(sheet, options);
    checkPictureSize(sheet.size * scale, sheet.cellSize * scale, grid);

    // Cells of whole pixels give walls of equal width. The maze shrinks around its centre.
    const double crispCell = crispScale(grid, sheet.cellSize * scale) / scale;
    sheet.origin =
        sheet.origin + printBounds(content.figure()).centre() * (sheet.cellSize - crispCell);
    sheet.cellSize = crispCell;

    QImage image((sheet.size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Text::tr("there is not enough memory for the picture"));
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(scale, scale);
        PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
        drawSheet(sheet, content.figure(), content.title, canvas);
    }
    if (options.plain && content.route.isEmpty())
        image.convertTo(QImage::Format_Grayscale8);
    const int dotsPerMetre = qRound(options.dpi * 1000 / MillimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    if (!content.title.isEmpty())
        image.setText("Title", content.title);

    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG"))
        throw Error(Text::tr("there is not enough memory for the picture"));
    return bytes;
}

} // namespace

Format pngFormat()
{
    return {.id = "png",
            .name = Text::tr("PNG picture"),
            .extensions = {"png"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Pixels, Format::Solution},
            .write = writePng,
            .usesFonts = true};
}

} // namespace mazewright

#include "drawing/drawmaze.h"
#include "drawing/overview.h"
#include "formats/picturecontent.h"
#include "formats/pngwriter.h"
#include "formats/raster.h"
#include "print/pagesize.h"

#include <QtMath>

namespace mazewright {
namespace {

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

void checkWallsShow(QSizeF size, double pixelsPerCell, const Grid &grid)
{
    if (const int least = grid.hasBlocks() ? 1 : 2; pixelsPerCell < least) {
        throw Error(
            Text::tr("the picture is too small to show the walls; make it at least %1 pixels wide")
                .arg(qCeil(size.width() * least / pixelsPerCell)));
    }
}

void writePng(const Puzzle &puzzle, const WriteOptions &options, Notes &notes, const ByteSink &sink)
{
    PictureContent content(puzzle, options, notes);
    const Grid &grid = content.maze.grid();
    Sheet sheet = content.sheet(options);
    if (options.page || content.page || content.figure().showsPhoto() || content.maze.hasRules())
        content.check(sheet.cellSize, notes);
    const double scale = pixelsPerMillimetre(sheet, options);
    checkWallsShow(sheet.size * scale, sheet.cellSize * scale, grid);

    // Cells of whole pixels give walls of equal width. The maze shrinks around its centre.
    const double crispCell = crispScale(grid, sheet.cellSize * scale) / scale;
    sheet.origin =
        sheet.origin + printBounds(content.figure()).centre() * (sheet.cellSize - crispCell);
    sheet.cellSize = crispCell;

    const QSize size = pixelSizeOf(sheet.size, scale);
    const bool isGrey = options.plain && content.route.isEmpty();
    const QImage::Format opaque = isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
    PngWriter png({.size = size,
                   .format = options.transparent ? QImage::Format_RGBA8888 : opaque,
                   .dpi = options.dpi,
                   .key = "Title",
                   .text = content.title},
                  sink);
    // Many bands tell the progress, which the walls would start afresh in each of them.
    if (size.width() * size.height() > MostPixelsInOneBand)
        content.progress = nullptr;
    rasteriseInBands(
        sheet.size, scale, [&](Canvas &canvas) { content.draw(sheet, canvas); },
        options.transparent,
        [&](const QImage &band, int top) {
            reportProgress(options.progress, top + band.height(), size.height());
            png.add(band);
        });
}

} // namespace

Format pngFormat()
{
    return {.id = "png",
            .name = Text::tr("PNG picture"),
            .extensions = {"png"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Pixels, Format::Solution},
            .stream = writePng,
            .usesFonts = true};
}

} // namespace mazewright

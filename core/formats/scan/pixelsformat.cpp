// A PNG of one black or white pixel per tile. Its reader takes any picture of a square maze.

#include "formats/judging/inferends.h"
#include "formats/pngwriter.h"
#include "formats/scan/colours.h"
#include "formats/scan/decodepicture.h"
#include "formats/scan/scanpicture.h"
#include "formats/squarelayout.h"
#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

/// Says that the picture has no margin and is not enlarged, which its pixels alone cannot.
constexpr QLatin1String TilesKey("Tiles");

QString sizeLabel(const QImage &picture)
{
    return QString("%1x%2").arg(picture.width()).arg(picture.height());
}

Maze mazeOfPixels(const QImage &picture, Notes &notes)
{
    const GridPtr grid = Grid::create({"blocks", picture.width(), picture.height()});
    std::vector<bool> solid;
    for (int y = 0; y < picture.height(); ++y) {
        const QRgb *row = rowOf(picture, y);
        for (int x = 0; x < picture.width(); ++x)
            solid.push_back(std::max({qRed(row[x]), qGreen(row[x]), qBlue(row[x])}) < 128);
    }
    Maze maze(grid, std::move(solid));
    inferEnds(maze, notes);
    return maze;
}

Puzzle readPictureFile(const Source &source, const ReadOptions &options, Notes &notes)
{
    const QImage picture = decodePicture(source.bytes());
    const bool isCorrected = options.threshold > 0 || options.hasColumnsOrRows()
                             || !options.corners.isEmpty()
                             || options.pictureWalls == PictureWalls::Thin;
    if (!isCorrected && picture.text(TilesKey) == sizeLabel(picture))
        return {mazeOfPixels(picture, notes)};
    return {scanPicture(picture, options, notes)};
}

/// What toPixels() makes of the maze's narrowest tiles, without the far larger maze in between.
QImage pixelsOfWalls(const Maze &maze, bool keepsOpenings)
{
    const Grid &grid = maze.grid();
    const int columns = grid.columns();
    QImage picture(2 * columns + 1, 2 * grid.rows() + 1, QImage::Format_Grayscale8);
    picture.fill(Qt::black);
    for (int y = 0; y < grid.rows(); ++y) {
        uchar *row = picture.scanLine(2 * y + 1);
        uchar *below = picture.scanLine(2 * y + 2);
        for (int x = 0; x < columns; ++x) {
            const SideSet open = maze.passages(y * columns + x);
            row[2 * x + 1] = 255;
            row[2 * x + 2] = 255 * int(open.has(East));
            below[2 * x + 1] = 255 * int(open.has(South));
        }
    }
    for (const Wall opening : maze.openings()) {
        const Position gap = tileOf(grid.position(opening.cell), opening.side);
        picture.scanLine(gap.y)[gap.x] = keepsOpenings ? 255 : 0;
    }
    return picture;
}

QImage pixelsOf(const Maze &maze, const WriteOptions &options, Notes &notes)
{
    if (!maze.grid().hasBlocks() && !maze.grid().isMasked() && options.tiles.corridorWidth == 1
        && options.tiles.wallWidth == 1) {
        // A reader takes the gaps in the border for the ends, and no cell lies in the border.
        noteLostEnds(maze, notes);
        return pixelsOfWalls(maze, options.keepOpenings.value_or(true));
    }
    const Maze tiles = layOutTiles(maze, options);
    noteUninferredEnds(tiles, notes);
    return toPixels(tiles);
}

void writePixels(const Puzzle &puzzle, const WriteOptions &options, Notes &notes,
                 const ByteSink &sink)
{
    const QImage picture = pixelsOf(puzzle.maze, options, notes);
    PngWriter png({.size = picture.size(),
                   .format = picture.format(),
                   .dpi = options.dpi,
                   .key = TilesKey.data(),
                   .text = sizeLabel(picture)},
                  sink);
    // In bands, so that the file is written and can be cancelled along the way.
    constexpr int rowsPerBand = 256;
    for (int top = 0; top < picture.height(); top += rowsPerBand)
        png.add(
            picture.copy(0, top, picture.width(), std::min(rowsPerBand, picture.height() - top)));
}

} // namespace

Format pixelsFormat()
{
    return {.id = "pixels",
            .name = Text::tr("PNG of one pixel per tile"),
            .extensions = {"png"},
            .takes = {Format::Openings, Format::TileWidths},
            .guesses = Format::Guesses::Picture,
            .clue = Format::Clue::Bytes,
            .recognises = [](const Source &source,
                             const ReadOptions &) { return isPicture(source.bytes()); },
            .read = readPictureFile,
            .obstacle = whyNotSquares,
            .stream = writePixels};
}

} // namespace mazewright

// A PNG of one black or white pixel per tile. Its reader takes any picture of a square maze.

#include "formats/inferends.h"
#include "formats/pngwriter.h"
#include "formats/scan/decodepicture.h"
#include "formats/scan/scanpicture.h"
#include "formats/squarelayout.h"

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
        const auto *row = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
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
    const bool isCorrected =
        options.threshold + options.columns + options.rows + options.corners.size() > 0
        || options.pictureWalls == PictureWalls::Thin;
    if (!isCorrected && picture.text(TilesKey) == sizeLabel(picture))
        return {mazeOfPixels(picture, notes)};
    return {scanPicture(picture, options, notes)};
}

void writePixels(const Puzzle &puzzle, const WriteOptions &options, Notes &notes,
                 const ByteSink &sink)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const QImage picture = toPixels(tiles);
    noteUninferredEnds(tiles, notes);
    PngWriter png({.size = picture.size(),
                   .format = picture.format(),
                   .dpi = options.dpi,
                   .key = TilesKey.data(),
                   .text = sizeLabel(picture)},
                  sink);
    png.add(picture);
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

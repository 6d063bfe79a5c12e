#include "formats/scan/scanpicture.h"

#include "formats/inferends.h"
#include "formats/outskirts.h"
#include "formats/scan/colours.h"
#include "formats/scan/scandrawing.h"
#include "formats/scan/scanphoto.h"

namespace mazewright {

// A drawing is read pixel by pixel, which is exact. Only if that leaves doubt is it a photograph.
Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes)
{
    if (options.threshold == 0 && options.pictureWalls != PictureWalls::Blocks && isBlank(picture))
        throw Error(Text::tr("nothing can be seen in the picture"));
    Judge judge(options);
    if (options.corners.isEmpty())
        proposeDrawingReadings(judge, picture, options);
    if (!isDone(judge, picture)
        && ((options.pictureWalls != PictureWalls::Blocks && options.threshold == 0)
            || !options.corners.isEmpty()))
        proposePhotoReadings(judge, picture, options);
    if (!judge.hasWinner() && options.threshold == 0 && options.corners.isEmpty())
        proposeTexturedReadings(judge, picture, options);
    Maze maze =
        judge.verdict(notes, Text::tr("the picture is not a square maze, or not clearly one: no "
                                      "even grid of lines or tiles explains it well"));
    // Where a pixel is a tile, or the size was given, every tile is meant.
    const bool mayTrim = options.columns + options.rows == 0 && maze.grid().hasBlocks()
                         && 2 * maze.grid().columns() < picture.width();
    if (const std::optional<Maze> inner = mayTrim ? withoutTitleBar(maze) : std::nullopt;
        inner && likenessOf(*inner).isPerfect) {
        maze = *inner;
        notes.push_back(Text::tr("what lies outside the border was left out"));
    }
    inferEnds(maze, notes);
    return maze;
}

} // namespace mazewright

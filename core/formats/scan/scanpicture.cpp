#include "formats/scan/scanpicture.h"

#include "formats/judging/inferends.h"
#include "formats/judging/outskirts.h"
#include "formats/scan/colours.h"
#include "formats/scan/perspective.h"
#include "formats/scan/scandrawing.h"
#include "formats/scan/scanphoto.h"
#include "formats/scan/scantiles.h"

namespace mazewright {

namespace {

/// What lies within corners that make an upright rectangle, and a little more, since they were
/// placed by hand. Null for any others.
QImage uprightPart(const QImage &picture, const QPolygonF &corners)
{
    const QRectF box = corners.boundingRect();
    const double slack = 2 + 0.012 * std::max(box.width(), box.height());
    const auto isNear = [slack](QPointF one, QPointF other) {
        return (one - other).manhattanLength() < 2 * slack;
    };
    const QRect part = box.adjusted(-slack, -slack, slack, slack).toRect() & picture.rect();
    const bool isUpright = std::ranges::equal(corners, QPolygonF(box).first(4), isNear);
    return isUpright && !part.isEmpty() ? picture.copy(part) : QImage();
}

// A drawing is read pixel by pixel, which is exact. Only if that leaves doubt is it a photograph,
// or are its tiles textured.
void proposeUnaided(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    proposeDrawingReadings(judge, picture, options);
    if (options.threshold > 0)
        return;
    if (options.pictureWalls != PictureWalls::Blocks && !isDone(judge, picture))
        proposePhotoReadings(judge, picture, options);
    if (options.pictureWalls != PictureWalls::Thin && !judge.hasWinner())
        proposeColouredTiles(judge, picture, options);
}

/// Corners may only pick a drawing out of a screenshot or a page, and a size may only confirm one.
/// Nothing unless it is beyond doubt, and as the options say.
std::optional<Proposal> plainMazeIn(const QImage &part, const ReadOptions &options)
{
    const ReadOptions unaided{.threshold = options.threshold, .progress = options.progress};
    Judge judge(unaided);
    const bool isWhole = options.corners.isEmpty();
    try {
        if (!part.isNull())
            (isWhole ? proposeUnaided : proposeDrawingReadings)(judge, part, unaided);
    } catch (const Error &) {
        // Without the size, it may seem to have more tiles than a grid can.
        return std::nullopt;
    }
    if (!(isWhole ? judge.hasWinner() : judge.isSettled()))
        return std::nullopt;
    Notes notes;
    Maze maze = judge.verdict(notes, {});
    const Grid &grid = maze.grid();
    // With no border, free tiles along an edge look like a margin.
    if (!options.allowsSize(grid.columns(), grid.rows())
        || !(isWhole || likenessOf(maze).isEnclosed)
        || options.pictureWalls == (grid.hasBlocks() ? PictureWalls::Thin : PictureWalls::Blocks))
        return std::nullopt;
    return Proposal{{}, std::move(maze), std::move(notes), Proposal::Trust::Rule};
}

// Lines cannot tell a missing post, so clear tiles come before them.
void proposeWithinCorners(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    if (!Perspective::of(options.corners)
        || !options.corners.boundingRect().intersects(picture.rect()))
        throw Error(Text::tr("the corners must go clockwise from the top left, around a part of "
                             "the picture that is large enough for a maze"));
    if (std::optional<Proposal> drawing =
            plainMazeIn(uprightPart(picture, options.corners), options)) {
        judge.add(std::move(*drawing));
        return;
    }
    if (options.pictureWalls != PictureWalls::Thin)
        proposeColouredTiles(judge, picture, options);
    if (options.pictureWalls != PictureWalls::Blocks && !judge.hasGoodMaze())
        proposePhotoReadings(judge, picture, options);
}

} // namespace

Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes)
{
    if (options.threshold == 0 && options.pictureWalls != PictureWalls::Blocks && isBlank(picture))
        throw Error(Text::tr("nothing can be seen in the picture"));
    Judge judge(options);
    if (!options.corners.isEmpty())
        proposeWithinCorners(judge, picture, options);
    else if (std::optional<Proposal> plain = options.hasSize() && options.threshold == 0
                                                 ? plainMazeIn(picture, options)
                                                 : std::nullopt)
        judge.add(std::move(*plain));
    else
        proposeUnaided(judge, picture, options);
    if (options.threshold == 0 && options.pictureWalls != PictureWalls::Blocks
        && !judge.hasWinner())
        proposeBrokenLines(judge, picture, options);
    Maze maze =
        judge.verdict(notes, Text::tr("the picture is not a square maze, or not clearly one"));
    // Where a pixel is a tile, or the size was given, every tile is meant.
    const bool mayTrim = !options.hasColumnsOrRows() && maze.grid().hasBlocks()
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

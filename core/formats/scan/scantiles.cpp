#include "formats/scan/scantiles.h"

#include "formats/judging/inferends.h"
#include "formats/judging/outskirts.h"
#include "formats/scan/colouredends.h"
#include "formats/scan/colours.h"
#include "formats/scan/markeddoors.h"
#include "formats/scan/perspective.h"
#include "formats/scan/tilegrain.h"
#include "formats/scan/tilesample.h"
#include "formats/scan/tilespacings.h"
#include "formats/source.h"
#include "qtbase/qtext.h"

#include <QColor>

namespace mazewright {
namespace {

/// Unless the size is given, finer tiles than these are left to the reader of drawings.
constexpr int MostTiles = 250 * 250;

double mostMismatchOf(const TileSample &sample, const ReadOptions &options)
{
    if (options.hasSize())
        return 0.6;
    // A row of tall tiles may be one of square ones, with half a row on each side.
    return std::abs(std::log(sample.across.pitch() / sample.down.pitch())) < 0.1 ? 0.12 : 0.005;
}

Text nameOf(const ColourSplit &split)
{
    QStringList names;
    for (const QVector3D colour : split.walls())
        names << QColor(qRound(colour.x()), qRound(colour.y()), qRound(colour.z())).name();
    return Text::tr("the colour %1 as walls").arg(verbatim(names.join(u' ')));
}

/// Nothing if the tiles do not explain the picture.
std::optional<Proposal> proposalOf(const QImage &picture, const TileSample &sample,
                                   const ColourSplit &split, const Tally &tally,
                                   const ReadOptions &options)
{
    const auto &[across, down, tiles] = sample;
    if (!options.allowsSize(across.count, down.count)
        || tally.mismatch() > mostMismatchOf(sample, options))
        return std::nullopt;
    std::vector<bool> solid(tiles.size());
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        solid[tile] = split.isWall(tiles[tile].colour);
    Maze maze(Grid::create({"blocks", across.count, down.count}), std::move(solid));
    if (!options.hasSize() && (isStretched(maze) || coarsenessOf(maze) < 0.5))
        return std::nullopt;

    const Text name = nameOf(split);
    Notes notes{
        Text::tr("found %1 x %2 tiles, and took %3").arg(across.count).arg(down.count).arg(name)};
    const ColourInCell colourAt = coloursOf(picture, across, down);
    openFigures(maze, notes, colourAt);
    markColouredEnds(maze, notes, colourAt);
    int unclear = tally.unclear;
    if (canSwapEnds(maze))
        unclear -=
            Tally({tiles[maze.ends().start], tiles[maze.ends().goals.front()]}, split).unclear;
    if (unclear > 0)
        notes.push_back(
            Text::tr("%n wall(s) could not be seen clearly, so compare the maze with the picture",
                     nullptr, unclear));

    const bool hasCorners = !options.corners.isEmpty();
    const bool isEnclosed = likenessOf(maze).isEnclosed;
    const bool fillsPicture = (across.to - across.from) * (down.to - down.from)
                              > 0.9 * picture.width() * picture.height();
    const bool looksLikeMaze = 4 * tally.walls < 3 * tally.all && !hasRingRoad(maze)
                               && (options.hasSize() || hasCorridors(maze));
    // With no border, only custom tells the walls, and only a frame of some kind where they end.
    const bool isBounded = isEnclosed || (split.areWallsDarkest() && (hasCorners || fillsPicture));
    const bool isSure = unclear == 0 && looksLikeMaze && isBounded;
    const double fit = std::min(isSure ? 1 : Proposal::FairFit,
                                (split.areWallsDarkest() ? 1 : 0.9) * (1 - 2 * tally.mismatch()));
    const bool isCustomary = isSure && hasCorners && split.areWallsDarkest()
                             && split.walls().size() == 1
                             && (isEnclosed || options.pictureWalls == PictureWalls::Blocks);
    return Proposal{name, std::move(maze), std::move(notes),
                    isCustomary ? Proposal::Trust::Likely : Proposal::Trust::Guess,
                    std::max(Proposal::LeastFit, fit)};
}

/// A figure that stands in a door has much the colour of a wall. Nothing unless just one solid tile
/// is unclear, and the maze is perfect without it.
std::optional<Proposal> withFigureInDoor(Proposal proposal, const TileSample &sample,
                                         const ColourSplit &split)
{
    std::vector<CellId> unclear;
    for (CellId tile = 0; tile < sample.tiles.size(); ++tile) {
        if (proposal.maze.isSolid(tile) && Tally({sample.tiles[tile]}, split).unclear > 0)
            unclear.push_back(tile);
    }
    if (unclear.size() != 1)
        return std::nullopt;
    proposal.maze.setSolid(unclear.front(), false);
    proposal.name = Text::tr("%1, but for a figure").arg(proposal.name);
    return likenessOf(proposal.maze).isPerfect ? std::optional(std::move(proposal)) : std::nullopt;
}

/// Tiles are about square, or as tall as characters. The coarsest come first, since any multiple
/// fits as well.
std::vector<std::pair<Spacing, Spacing>> latticesIn(const QImage &picture, const QRectF &bounds,
                                                    const ReadOptions &options)
{
    const auto spanOf = [&bounds](double from, double to) {
        return bounds.isNull() ? std::nullopt : std::optional(Spacing{from, to});
    };
    const std::vector<Spacing> downs =
        tileSpacings(picture, Qt::Vertical, spanOf(bounds.top(), bounds.bottom()), options.rows);
    std::vector<std::pair<Spacing, Spacing>> lattices;
    for (const Spacing &across : tileSpacings(
             picture, Qt::Horizontal, spanOf(bounds.left(), bounds.right()), options.columns)) {
        for (const Spacing &down : downs) {
            const bool isLikely = std::abs(std::log(across.pitch() / down.pitch())) < 0.85
                                  && across.count * down.count <= MostTiles;
            if (isLikely || options.hasSize())
                lattices.emplace_back(across, down);
        }
    }
    std::ranges::stable_sort(lattices, std::greater(), [](const auto &lattice) {
        return lattice.first.pitch() * lattice.second.pitch();
    });
    return lattices;
}

void proposeWithin(Judge &judge, const QImage &picture, const QRectF &bounds,
                   const ReadOptions &options)
{
    const bool areEdgesGiven = !bounds.isNull() && options.hasColumnsOrRows();
    const auto withBorder = bounds.isNull() ? withTrueBorder : snappedToBorder;
    for (const auto &[across, down] : latticesIn(picture, bounds, options)) {
        reportProgress(options.progress, 1, 2);
        const TileSample found = sampleTiles(picture, across, down);
        bool isExplained = false;
        for (const ColourSplit &split : ColourSplit::allOf(paletteOf(found.tiles))) {
            Tally tally(found.tiles, split);
            // No border makes up for so much.
            if (!options.hasSize() && tally.mismatch() > 0.3)
                continue;
            const std::optional<TileSample> moved =
                areEdgesGiven ? std::nullopt : withBorder(picture, found, split);
            if (moved)
                tally = Tally(moved->tiles, split);
            if (std::optional<Proposal> proposal =
                    proposalOf(picture, moved ? *moved : found, split, tally, options)) {
                isExplained |= tally.mismatch() < 0.03
                               && (!bounds.isNull() || likenessOf(proposal->maze).score > 0.6);
                if (std::optional<Proposal> rival =
                        withFigureInDoor(*proposal, moved ? *moved : found, split))
                    judge.add(std::move(*rival));
                judge.add(std::move(*proposal));
            }
        }
        if (isExplained)
            return;
    }
}

} // namespace

void proposeColouredTiles(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    if (options.corners.isEmpty()) {
        proposeWithin(judge, shrunk(picture), {}, options);
    } else if (const std::optional<Perspective> view = Perspective::of(options.corners, 0.12)) {
        proposeWithin(judge, view->upright(picture),
                      {QPointF(view->margin, view->margin), view->size}, options);
    }
}

} // namespace mazewright

#include "formats/scan/scanpicture.h"

#include "formats/inferends.h"
#include "formats/likeness.h"
#include "formats/scan/boxscanner.h"
#include "formats/scan/colouredends.h"
#include "formats/scan/mazeboxes.h"
#include "formats/scan/ruledtiles.h"
#include "formats/scan/scanphoto.h"

#include <QtMath>

namespace mazewright {
namespace {

/// Marked, or else two gaps in the border.
Maze withInferredEnds(Maze maze)
{
    Notes unused;
    inferEnds(maze, unused);
    return maze;
}

bool showsEnds(const Maze &maze)
{
    return withInferredEnds(maze).ends() != Ends();
}

void markEnds(Tracing &tracing, const QImage &picture, Notes &notes)
{
    markColouredEnds(tracing.maze, notes, [&](Position cell, Point share) {
        const auto pixelAt = [](const Spacing &spacing, int index, double part) {
            return qFloor(spacing.lineAt(index) + spacing.wall
                          + part * (spacing.pitch() - spacing.wall));
        };
        const QPoint pixel(pixelAt(tracing.across, cell.x, share.x),
                           pixelAt(tracing.down, cell.y, share.y));
        return picture.valid(pixel) ? picture.pixel(pixel) : QRgb();
    });
}

/// Lower is likelier. A title or an arrow beside a maze may happen to fit the grid, which
/// then has no proper border.
double penaltyOf(const Tracing &tracing)
{
    if (tracing.mismatch > Tracing::Tolerable)
        return 1 + tracing.mismatch;
    if (!tracing.maze.grid().hasBlocks())
        return tracing.mismatch
               + (tracing.hasClosedBorder() && !isFramed(tracing.maze, 2) ? 0 : Tracing::Tolerable);
    return tracing.mismatch + (showsEnds(tracing.maze) ? 1 : 2) * Tracing::Tolerable;
}

/// Tiles with no border may be free along a whole edge, which then looks like a margin.
Tracing withFreeEdges(Tracing tracing, const InkMap &ink, Progress *progress)
{
    const auto isFlush = [](const Spacing &spacing, int length) {
        return spacing.from < 1 || spacing.to > length - 1;
    };
    const auto whole = [](const Spacing &spacing, int length) {
        const double count = length / spacing.pitch();
        const bool fits =
            std::abs(count - std::round(count)) < 0.1 && qRound(count) <= spacing.count + 2;
        return Spacing{0, double(length), 0, fits ? qRound(count) : 0};
    };
    const QSize size = ink.size();
    const Spacing across = whole(tracing.across, size.width());
    const Spacing down = whole(tracing.down, size.height());
    if (!tracing.maze.grid().hasBlocks() || across.count == 0 || down.count == 0
        || across.count + down.count == tracing.across.count + tracing.down.count
        || !(isFlush(tracing.across, size.width()) || isFlush(tracing.down, size.height()))
        || joinsItsEnds(withInferredEnds(tracing.maze)))
        return tracing;
    Tracing wider = traceTiles(ink, {{}, size}, across, down, progress);
    return wider.mismatch <= tracing.mismatch + Tracing::Clean ? wider : tracing;
}

/// A smaller box wins only by fitting clearly better.
std::optional<Tracing> bestTracing(const InkMap &ink, const QImage &picture,
                                   const ReadOptions &options)
{
    std::optional<Tracing> best;
    for (const QRect &box : mazeBoxes(ink)) {
        std::optional<Tracing> tracing = BoxScanner(ink, box, options).scan();
        if (Notes unused; tracing && tracing->maze.grid().hasBlocks()) {
            if (box == ink.box() && options.columns + options.rows == 0)
                tracing = withFreeEdges(std::move(*tracing), ink, options.progress);
            markEnds(*tracing, picture, unused);
        }
        if (tracing && (!best || penaltyOf(*tracing) < penaltyOf(*best) - Tracing::Clean))
            best = std::move(tracing);
        if (best && penaltyOf(*best) <= Tracing::Clean)
            return best;
    }
    constexpr int largestIcon = 64;
    const bool isSmall = std::max(ink.size().width(), ink.size().height()) <= largestIcon;
    const bool mayBePixels = options.pictureWalls == PictureWalls::Blocks
                             || (isSmall && options.pictureWalls == PictureWalls::Either
                                 && (options.threshold > 0 || ink.isClearCut()));
    if (mayBePixels && options.columns + options.rows == 0 && !ink.box().isEmpty()
        && (!best || best->mismatch > Tracing::Tolerable))
        return BoxScanner(ink, ink.box(), options).asPixels();
    return best;
}

/// A few boxes of a drawing fit some grid by chance, and so does a picture that is dark all over.
bool hasRoomForMaze(const Maze &maze)
{
    const Grid &grid = maze.grid();
    CellId free = 0;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell)
        free += CellId(maze.isFree(cell));
    return std::min(grid.columns(), grid.rows()) >= 3 && free > grid.cellCount() / 10;
}

Proposal proposalOfTracing(Tracing tracing, const QImage &picture, const InkMap &ink,
                           Notes notes = {})
{
    const Text size = tracing.maze.grid().hasBlocks()
                          ? Text::tr("found %1 x %2 tiles, about %3 pixels apart")
                          : Text::tr("found %1 x %2 cells between lines, about %3 pixels apart");
    notes.push_back(
        size.arg(tracing.across.count).arg(tracing.down.count).arg(qRound(tracing.across.pitch())));
    notes.push_back(
        Text::tr("walls were told from floors at a threshold of %1").arg(ink.greyThreshold()));
    if (tracing.hasSolutionLine)
        notes.push_back(Text::tr("ink along the middle of the passages was taken as no wall"));
    if (tracing.mismatch > Tracing::Clean) {
        notes.push_back(
            Text::tr("%1% of the ink does not fit this maze, so compare it with the picture")
                .arg(qCeil(100 * tracing.mismatch)));
    }
    markEnds(tracing, picture, notes);
    const Text name = tracing.maze.grid().hasBlocks() ? Text::tr("the dark or light tiles as walls")
                                                      : Text::tr("the straight lines as walls");
    using enum Proposal::Trust;
    const bool isRoomy = hasRoomForMaze(tracing.maze);
    // A fine grid fits any shaded picture, and so vouches for no broken maze.
    constexpr double finePitch = 6;
    const bool isExact = tracing.mismatch <= Tracing::Clean
                         && (tracing.across.pitch() >= finePitch || ink.hasFewShades());
    const Proposal::Trust ifMarred = tracing.mismatch <= 5 * Tracing::Clean ? Likely : Guess;
    return {name, std::move(tracing.maze), std::move(notes), isExact && isRoomy ? Custom : ifMarred,
            std::max(0.0, 1 - 4 * tracing.mismatch)};
}

/// Light lines on a dark background would otherwise pass for narrow corridors.
std::optional<Proposal> scanLightLines(const QImage &picture, ReadOptions options)
{
    options.pictureWalls = PictureWalls::Thin;
    const InkMap ink(picture, InkMap::Ink::Light, 0, options.progress);
    std::optional<Tracing> tracing = bestTracing(ink, picture, options);
    if (!tracing || tracing->mismatch > Tracing::Tolerable
        || tracing->across.wall > 0.3 * tracing->across.pitch())
        return std::nullopt;
    return proposalOfTracing(std::move(*tracing), picture, ink,
                             {Text::tr("the light lines were taken as walls")});
}

/// A light border would otherwise pass for a margin, and the corridors for walls.
std::optional<Proposal> scanLightTiles(const QImage &picture, const Maze &ifDark,
                                       const ReadOptions &options)
{
    constexpr double clearLead = 0.5;
    for (const InkMap::Ink kind : {InkMap::Ink::White, InkMap::Ink::Light}) {
        const InkMap ink(picture, kind, 0, options.progress);
        // That is paper with thin lines on it.
        if (4 * ink.count(ink.box()) > 3 * qsizetype(picture.width()) * picture.height())
            continue;
        std::optional<Tracing> tracing = bestTracing(ink, picture, options);
        if (tracing && tracing->mismatch <= Tracing::Clean && tracing->maze.grid().hasBlocks()
            && ((showsEnds(ifDark) ? joinsItsEnds(withInferredEnds(tracing->maze))
                                   : showsEnds(tracing->maze))
                || likenessOf(tracing->maze) > likenessOf(ifDark) + clearLead))
            return proposalOfTracing(std::move(*tracing), picture, ink,
                                     {Text::tr("the light tiles were taken as walls")});
    }
    return std::nullopt;
}

// Tries readings from the likeliest on: black ink, then any dark colour, and light walls where the
// picture suggests them. Almost any picture yields some maze on some grid. So each reading is
// compared with the ink, and counts only if little is left unexplained, or if the user gave the
// size.
std::optional<Proposal> scanDrawing(const QImage &picture, const ReadOptions &options)
{
    const bool isSizeGiven = options.columns > 0 && options.rows > 0;
    if (options.columns + options.rows + options.threshold == 0
        && options.pictureWalls != PictureWalls::Thin) {
        if (std::optional<Proposal> ruled = scanRuledTiles(picture, options.progress))
            return ruled;
    }
    for (const InkMap::Ink kind : {InkMap::Ink::Black, InkMap::Ink::AnyDark}) {
        const InkMap ink(picture, kind, options.threshold, options.progress);
        const bool isMostlyDark =
            double(ink.count(ink.box())) > 0.7 * picture.width() * picture.height();
        if (isMostlyDark && options.threshold == 0
            && options.pictureWalls != PictureWalls::Blocks) {
            if (std::optional<Proposal> light = scanLightLines(picture, options))
                return light;
        }
        std::optional<Tracing> tracing = bestTracing(ink, picture, options);
        if (tracing && options.threshold == 0 && ink.box() != picture.rect()
            && tracing->maze.grid().hasBlocks() && !joinsItsEnds(withInferredEnds(tracing->maze))) {
            if (std::optional<Proposal> light = scanLightTiles(picture, tracing->maze, options))
                return light;
        }
        if (!tracing || (!isSizeGiven && tracing->mismatch > Tracing::Tolerable))
            continue;
        const bool isPixels = tracing->across.pitch() < 1.5;
        Proposal proposal = proposalOfTracing(std::move(*tracing), picture, ink);
        if (isSizeGiven || options.pictureWalls == PictureWalls::Blocks) {
            proposal.trust = Proposal::Trust::Custom;
        } else if (isPixels && options.threshold == 0 && !ink.hasFewShades()) {
            // Any picture at all fits a tile for each pixel.
            proposal.trust = Proposal::Trust::Guess;
            proposal.fit = ink.isClearCut() ? 1 : 0.6;
        }
        return proposal;
    }
    return std::nullopt;
}

} // namespace

// A drawing is read pixel by pixel, which is exact. Only if that leaves doubt is it a photograph.
Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes)
{
    Judge judge(options);
    if (std::optional<Proposal> drawing =
            options.corners.isEmpty() ? scanDrawing(picture, options) : std::nullopt)
        judge.add(std::move(*drawing));
    if (!judge.isSettled()
        && ((options.pictureWalls != PictureWalls::Blocks && options.threshold == 0)
            || !options.corners.isEmpty()))
        proposePhotoReadings(judge, picture, options);
    Maze maze =
        judge.verdict(notes, Text::tr("the picture is not a square maze, or not clearly one: its "
                                      "walls keep to no even grid of lines or tiles"));
    inferEnds(maze, notes);
    return maze;
}

} // namespace mazewright

#include "formats/scan/scanpicture.h"

#include "formats/inferends.h"
#include "formats/scan/boxscanner.h"
#include "formats/scan/mazeboxes.h"

#include <QtMath>

namespace mazewright {
namespace {

bool hasTwoGaps(Maze maze)
{
    Notes unused;
    inferEnds(maze, unused);
    return maze.ends() != Ends();
}

/// Lower is likelier. A title or an arrow beside a maze may happen to fit the grid, which
/// then has no proper border.
double penaltyOf(const Tracing &tracing)
{
    if (tracing.mismatch > Tracing::Tolerable)
        return 1 + tracing.mismatch;
    if (!tracing.maze.grid().hasBlocks())
        return tracing.mismatch + (tracing.hasClosedBorder() ? 0 : Tracing::Tolerable);
    return tracing.mismatch + (hasTwoGaps(tracing.maze) ? 1 : 2) * Tracing::Tolerable;
}

/// A smaller box wins only by fitting clearly better.
std::optional<Tracing> bestTracing(const InkMap &ink, const ReadOptions &options)
{
    std::optional<Tracing> best;
    for (const QRect &box : mazeBoxes(ink)) {
        std::optional<Tracing> tracing = BoxScanner(ink, box, options).scan();
        if (tracing && (!best || penaltyOf(*tracing) < penaltyOf(*best) - Tracing::Clean))
            best = std::move(tracing);
        if (best && penaltyOf(*best) <= Tracing::Clean)
            return best;
    }
    constexpr int largestIcon = 64;
    const bool isSmall = std::max(ink.size().width(), ink.size().height()) <= largestIcon;
    const bool mayBePixels = options.pictureWalls == PictureWalls::Blocks
                             || (isSmall && options.pictureWalls == PictureWalls::Either);
    if (mayBePixels && options.columns + options.rows == 0 && !ink.box().isEmpty()
        && (!best || best->mismatch > Tracing::Tolerable))
        return BoxScanner(ink, ink.box(), options).asPixels();
    return best;
}

Maze finishTracing(Tracing tracing, const QImage &picture, int threshold, Notes &notes)
{
    const Text size = tracing.maze.grid().hasBlocks()
                          ? Text::tr("found %1 x %2 tiles, about %3 pixels apart")
                          : Text::tr("found %1 x %2 cells between lines, about %3 pixels apart");
    notes.push_back(
        size.arg(tracing.across.count).arg(tracing.down.count).arg(qRound(tracing.across.pitch())));
    notes.push_back(Text::tr("walls were told from floors at a threshold of %1").arg(threshold));
    if (tracing.hasSolutionLine)
        notes.push_back(Text::tr("ink along the middle of the passages was taken as no wall"));
    if (tracing.mismatch > Tracing::Clean) {
        notes.push_back(
            Text::tr("%1% of the ink does not fit this maze, so compare it with the picture")
                .arg(qCeil(100 * tracing.mismatch)));
    }
    tracing.maze.setEnds(colouredEnds(picture, tracing));
    if (tracing.maze.ends() != Ends())
        notes.push_back(
            Text::tr("the green or blue mark was taken as the start, and red as the goal"));
    inferEnds(tracing.maze, notes);
    return std::move(tracing.maze);
}

/// Light lines on a dark background would otherwise pass for narrow corridors.
std::optional<Maze> scanLightLines(const QImage &picture, ReadOptions options, Notes &notes)
{
    options.pictureWalls = PictureWalls::Thin;
    const InkMap ink(picture, InkMap::Ink::Light, 0, options.progress);
    std::optional<Tracing> tracing = bestTracing(ink, options);
    if (!tracing || tracing->mismatch > Tracing::Tolerable
        || tracing->across.wall > 0.3 * tracing->across.pitch())
        return std::nullopt;
    notes.push_back(Text::tr("the light lines were taken as walls"));
    return finishTracing(std::move(*tracing), picture, 255 - ink.threshold(), notes);
}

/// A light border would otherwise pass for a margin, and the corridors for walls.
std::optional<Maze> scanLightTiles(const QImage &picture, const ReadOptions &options, Notes &notes)
{
    const InkMap ink(picture, InkMap::Ink::Light, 0, options.progress);
    std::optional<Tracing> tracing = bestTracing(ink, options);
    if (!tracing || tracing->mismatch > Tracing::Clean || !tracing->maze.grid().hasBlocks()
        || !hasTwoGaps(tracing->maze))
        return std::nullopt;
    notes.push_back(Text::tr("the light tiles were taken as walls"));
    return finishTracing(std::move(*tracing), picture, 255 - ink.threshold(), notes);
}

} // namespace

// Tries readings from the likeliest on: black ink, then any dark colour, and light walls where the
// picture suggests them. Almost any picture yields some maze on some grid. So each reading is
// compared with the ink, and counts only if little is left unexplained, or if the user gave the
// size.
Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes)
{
    const bool isSizeGiven = options.columns > 0 && options.rows > 0;
    for (const InkMap::Ink kind : {InkMap::Ink::Black, InkMap::Ink::AnyDark}) {
        const InkMap ink(picture, kind, options.threshold, options.progress);
        const bool isMostlyDark =
            double(ink.count(ink.box())) > 0.7 * picture.width() * picture.height();
        if (isMostlyDark && options.threshold == 0
            && options.pictureWalls != PictureWalls::Blocks) {
            if (std::optional<Maze> maze = scanLightLines(picture, options, notes))
                return std::move(*maze);
        }
        std::optional<Tracing> tracing = bestTracing(ink, options);
        if (tracing && options.threshold == 0 && ink.box() != picture.rect()
            && tracing->maze.grid().hasBlocks() && !hasTwoGaps(tracing->maze)) {
            if (std::optional<Maze> maze = scanLightTiles(picture, options, notes))
                return std::move(*maze);
        }
        if (tracing && (isSizeGiven || tracing->mismatch <= Tracing::Tolerable))
            return finishTracing(std::move(*tracing), picture, ink.threshold(), notes);
    }
    throw AmbiguousInput(Text::tr(
        "the picture is not a square maze: its walls keep to no even grid of lines or tiles; "
        "if it is one, give its columns and rows, or another threshold"));
}

} // namespace mazewright

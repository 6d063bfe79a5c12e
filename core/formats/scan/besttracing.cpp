#include "formats/scan/besttracing.h"

#include "formats/judging/inferends.h"
#include "formats/judging/likeness.h"
#include "formats/scan/boxscanner.h"
#include "formats/scan/colouredends.h"
#include "formats/scan/markeddoors.h"
#include "formats/scan/mazeboxes.h"
#include "formats/scan/tilegrain.h"

namespace mazewright {
namespace {

bool isIcon(const InkMap &ink)
{
    constexpr int largest = 64;
    return std::max(ink.size().width(), ink.size().height()) <= largest;
}

bool joinsShownEnds(Maze maze)
{
    maze.setEnds(shownEnds(maze));
    return joinsItsEnds(maze);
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
    const int faults = 1 + int(shownEnds(tracing.maze) == Ends()) + int(areTilesTooSmall(tracing));
    return tracing.mismatch + faults * Tracing::Tolerable;
}

/// Tiles with no border may be free along a whole edge, which then looks like a margin.
Tracing withFreeEdges(Tracing tracing, const InkMap &ink, Progress *progress)
{
    const auto isFlush = [](const Spacing &spacing, int length) {
        return spacing.from < 1 || spacing.to > length - 1;
    };
    const auto whole = [](const Spacing &spacing, int length) {
        const double count = length / spacing.pitch();
        const auto isWhole = [](double tiles, double slack) {
            return std::abs(tiles - std::round(tiles)) < slack;
        };
        // A border of half a tile puts the picture's edge out of step with the tiles.
        const bool fits = isWhole(count, 0.1) && isWhole(spacing.from / spacing.pitch(), 0.25)
                          && qRound(count) <= spacing.count + 2;
        return Spacing{0, double(length), 0, fits ? qRound(count) : 0};
    };
    const QSize size = ink.size();
    const Spacing across = whole(tracing.across, size.width());
    const Spacing down = whole(tracing.down, size.height());
    if (!tracing.maze.grid().hasBlocks() || across.count == 0 || down.count == 0
        || across.count + down.count == tracing.across.count + tracing.down.count
        || !(isFlush(tracing.across, size.width()) || isFlush(tracing.down, size.height()))
        || joinsShownEnds(tracing.maze))
        return tracing;
    Tracing wider = traceTiles(ink, {{}, size}, across, down, progress);
    return wider.mismatch <= tracing.mismatch + Tracing::Clean ? wider : tracing;
}

/// What lies around the walls of an icon is no margin if an end is there.
std::optional<Tracing> wholeIfEndsAreOutside(const InkMap &ink, const QImage &picture,
                                             const ReadOptions &options)
{
    Tracing whole = BoxScanner(ink, picture.rect(), options).asPixels();
    Notes unused;
    markEnds(whole, picture, unused);
    const auto isOutside = [&](CellId end) {
        const Position at = whole.maze.grid().position(end);
        return !ink.box().contains(at.x, at.y);
    };
    const Ends &ends = whole.maze.ends();
    if (ends != Ends() && (isOutside(ends.start) || isOutside(ends.goals.front())))
        return whole;
    return std::nullopt;
}

/// The frame of a worksheet or a plot may lie whole cells outside the maze, and so fit its grid.
std::optional<Tracing> scanInsideFrame(const InkMap &ink, const QRect &box,
                                       const ReadOptions &options)
{
    std::optional<Tracing> tracing = BoxScanner(ink, box, options).scan();
    if (options.hasColumnsOrRows() || !tracing || tracing->maze.grid().hasBlocks()
        || !isFramed(tracing->maze, std::numeric_limits<int>::max()))
        return tracing;
    const int half = qRound(tracing->across.pitch() / 2);
    const QRect rest = ink.trimmed(box - QMargins(half, half, half, half));
    std::optional<Tracing> inner =
        rest.isEmpty() ? std::nullopt : BoxScanner(ink, rest, options).scan();
    // What is small beside the frame is a room in a hall.
    const CellId fewestCells = std::max<CellId>(16, tracing->maze.grid().cellCount() / 3);
    const bool isWholeMaze = inner && !inner->maze.grid().hasBlocks() && inner->hasClosedBorder()
                             && inner->maze.grid().cellCount() >= fewestCells;
    return isWholeMaze || isFramed(tracing->maze, 2) ? inner : tracing;
}

} // namespace

void markEnds(Tracing &tracing, const QImage &picture, Notes &notes)
{
    const ColourInCell colourAt = coloursOf(picture, tracing.across, tracing.down);
    const Spacing &across = tracing.across;
    markColouredEnds(tracing.maze, notes, colourAt);
    // Smaller tiles have no corners to speak of.
    if (across.pitch() >= 8)
        openFigures(tracing.maze, notes, colourAt);
    openMarkedDoors(tracing.maze, notes, colourAt,
                    across.wall / (across.pitch() - across.wall) / 2);
}

// A smaller box wins only by fitting clearly better.
std::optional<Tracing> bestTracing(const InkMap &ink, const QImage &picture,
                                   const ReadOptions &options)
{
    const bool isSizeOpen = !options.hasColumnsOrRows();
    if (isIcon(ink) && ink.hasFewShades() && isSizeOpen
        && options.pictureWalls != PictureWalls::Thin) {
        if (std::optional<Tracing> whole = wholeIfEndsAreOutside(ink, picture, options))
            return whole;
    }
    std::optional<Tracing> best;
    for (const QRect &box : mazeBoxes(ink)) {
        std::optional<Tracing> tracing = scanInsideFrame(ink, box, options);
        if (Notes unused; tracing && tracing->maze.grid().hasBlocks()) {
            if (box == ink.box() && isSizeOpen)
                tracing = withFreeEdges(std::move(*tracing), ink, options.progress);
            markEnds(*tracing, picture, unused);
        }
        if (tracing && (!best || penaltyOf(*tracing) < penaltyOf(*best) - Tracing::Clean))
            best = std::move(tracing);
        if (best && penaltyOf(*best) <= Tracing::Clean)
            return best;
    }
    const bool mayBePixels = options.pictureWalls == PictureWalls::Blocks
                             || (isIcon(ink) && options.pictureWalls == PictureWalls::Either
                                 && (options.threshold > 0 || ink.isClearCut()));
    if (mayBePixels && isSizeOpen && !ink.box().isEmpty()
        && (!best || best->mismatch > Tracing::Tolerable))
        return BoxScanner(ink, ink.box(), options).asPixels();
    return best;
}

} // namespace mazewright

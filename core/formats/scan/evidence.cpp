#include "formats/scan/evidence.h"

#include "formats/judging/outskirts.h"
#include "formats/scan/colours.h"
#include "formats/scan/tilegrain.h"

#include <ranges>

namespace mazewright {
namespace {

/// So fine a count fits any edges, and is wrong if the other axis needs no such.
bool isOneAxisTooFine(const Tracing &tracing)
{
    const auto [shorter, longer] = std::minmax({tracing.across.pitch(), tracing.down.pitch()});
    return shorter < 2.5 && longer > 1.5 * shorter;
}

/// Whether the solid tiles keep to lines `step` apart, and many a stretch of those is broken.
bool hasDashesEvery(const Maze &maze, int step)
{
    const Grid &grid = maze.grid();
    if ((grid.columns() - 1) % step + (grid.rows() - 1) % step > 0)
        return false;
    int breaks = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        const int along = x % step + y % step;
        if (x % step > 0 && y % step > 0) {
            if (maze.isSolid(tile))
                return false;
        } else if (along > 1) {
            const CellId before = tile - (y % step == 0 ? 1 : grid.columns());
            breaks += int(maze.isSolid(tile) != maze.isSolid(before));
        }
    }
    return qint64(breaks) * step * step > grid.cellCount();
}

/// Dotted walls fit a grid of tiles as large as their dots.
bool isDotted(const Maze &maze)
{
    return maze.grid().hasBlocks()
           && std::ranges::any_of(std::views::iota(4, std::max(4, maze.grid().columns() / 3)),
                                  [&maze](int step) { return hasDashesEvery(maze, step); });
}

/// The corners of its box are bare, and a way joins its marked ends.
bool isCutToShape(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const auto isBare = [&](CellId corner) {
        return std::ranges::count(maze.openings(), corner, &Wall::cell) == 2;
    };
    const CellId last = grid.cellCount() - 1;
    const CellId across = grid.columns() - 1;
    return std::ranges::all_of(std::array{CellId(0), across, last - across, last}, isBare)
           && joinsItsEnds(maze);
}

/// Whether it has a post on every second tile, but for a few.
bool lacksSomePosts(const Maze &maze)
{
    const Grid &grid = maze.grid();
    int posts = 0;
    int missing = 0;
    for (int y = 2; grid.hasBlocks() && y + 1 < grid.rows(); y += 2) {
        for (int x = 2; x + 1 < grid.columns(); x += 2, ++posts)
            missing += int(maze.isFree(grid.cellAt({x, y})));
    }
    return missing > 2 && 12 * missing < posts;
}

} // namespace

Evidence::Evidence(const Tracing &tracing, const InkMap &ink, const QImage &picture,
                   Progress *progress)
    : m_tracing(tracing)
    , m_ink(ink)
    , m_picture(picture)
    , m_coverage(coverageOf(tracing, ink, picture, progress))
    , m_coarseness(coarsenessOf(tracing.maze))
    , m_likeness(likenessOf(tracing.maze))
{}

bool Evidence::hasLines() const
{
    return m_tracing.across.wall > 0 && m_tracing.across.wall < 0.3 * m_tracing.across.pitch();
}

double Evidence::fit() const
{
    // A tile of one pixel cannot mismatch, but its shade may be in doubt.
    const bool isInDoubt = m_tracing.across.pitch() < 1.5 && !m_ink.isClearCut();
    const double sureness = isInDoubt || isOneAxisTooFine(m_tracing) ? 0.6 : 1;
    return sureness * (mayLackLines() || mayBeCovered() ? 0.6 : 1)
           * std::max(0.0, 1 - 6 * m_tracing.mismatch) * std::min(1.0, m_coverage.inside / 0.8)
           * m_coarseness * (mayBeBackground() ? 0.6 : 1);
}

Proposal::Trust Evidence::trust() const
{
    using enum Proposal::Trust;
    // Walls that were placed by eye need the small tiles, which then fit exactly.
    const bool isExactRoom = isSharp() && m_tracing.across.pitch() >= 8 && m_likeness.isEnclosed
                             && m_likeness.pieces == 1;
    if (fitsAnyPicture() || leavesMuchOpen() || (areTilesTooSmall(m_tracing) && !isExactRoom)
        || mayBeArtwork() || isTable() || isDotted(m_tracing.maze))
        return Guess;
    // A fine grid fits any shaded picture.
    const bool isExact = isSharp() && m_coverage.overall > 0.5 && m_coverage.inside > 0.85
                         && (m_tracing.across.pitch() >= 6 || m_ink.hasFewShades());
    return isExact && !mayBeSprite() && !mayBeBackground() ? Plain : Likely;
}

bool Evidence::fitsAnyPicture() const
{
    const QRect box = m_tracing.box();
    const double rock = double(m_ink.count(box)) / box.width() / box.height();
    CellId fewestCells = m_tracing.maze.openings().size() == 2 ? 2 : 4;
    // The strokes of an icon are more likely rows of tiles.
    if (!m_tracing.maze.grid().hasBlocks() && m_tracing.across.wall <= 1 && box.width() <= 64)
        fewestCells = 5;
    const bool arePixels = m_tracing.across.pitch() < 1.5;
    const bool isFine = m_coarseness < (arePixels ? 0.8 : 0.35);
    return m_tracing.maze.grid().cellCount() < fewestCells || isOneAxisTooFine(m_tracing)
           || (arePixels && !m_ink.hasFewShades()) || (rock > (isFine ? 0.7 : 0.97) && !isTunnel())
           || (arePixels && m_coarseness < 0.55 && m_tracing.maze.grid().cellCount() > 40'000);
}

bool Evidence::isTunnel() const
{
    return m_likeness.isEnclosed && m_likeness.leadsThrough && m_likeness.pieces == 1;
}

bool Evidence::leavesMuchOpen() const
{
    // Fine lines roughly fit any curves, but then make no border.
    if (!m_tracing.maze.grid().hasBlocks() && !m_tracing.hasClosedBorder() && !isSharp())
        return true;
    // Lines so close together fit even where they have run into one another.
    if (!m_tracing.maze.grid().hasBlocks() && m_tracing.across.pitch() < 4
        && m_coverage.inside < 0.8)
        return true;
    return m_tracing.mismatch > (m_tracing.unclear == 0 ? 0.03 : 0.01) || mayLackLines()
           || mayBeCovered() || (!m_tracing.maze.grid().hasBlocks() && isFramed(m_tracing.maze, 0))
           || (m_coverage.overall < 0.5
               && (m_tracing.maze.grid().cellCount() < 9 || !m_likeness.isEnclosed));
}

bool Evidence::mayBeArtwork() const
{
    const bool hasSharpLines = hasLines() && isSharp() && m_tracing.maze.grid().cellCount() >= 16;
    // Among a few tiles, the marks of the ends are a large part.
    const Grid &grid = m_tracing.maze.grid();
    const bool hasFewTiles =
        grid.hasBlocks() && grid.cellCount() <= 100 && m_tracing.mismatch <= 3 * Tracing::Clean;
    return m_coverage.inside < (hasSharpLines || hasFewTiles ? 0.5 : 0.85)
           && fit() * m_likeness.score < 0.55;
}

bool Evidence::isTable() const
{
    const Grid &grid = m_tracing.maze.grid();
    return !grid.hasBlocks() && std::cmp_equal(m_likeness.pieces, grid.cellCount())
           && (m_tracing.hasSolutionLine || !isSharp());
}

bool Evidence::isOnlyRuling() const
{
    const Grid &grid = m_tracing.maze.grid();
    return grid.hasBlocks()
               ? m_tracing.mismatch >= 1
               : grid.cellCount() > 1 && std::cmp_equal(m_likeness.pieces, grid.cellCount());
}

bool Evidence::mayBeSprite() const
{
    return m_tracing.maze.grid().hasBlocks() && !m_likeness.isEnclosed
           && mainColoursOf(m_picture).size() > 3;
}

bool Evidence::mayLackLines() const
{
    return !m_tracing.maze.grid().hasBlocks() && !m_tracing.hasClosedBorder()
           && m_coverage.overall < 0.92 && !(isSharp() && isCutToShape(m_tracing.maze));
}

bool Evidence::mayBeCovered() const
{
    return !isSharp() && lacksSomePosts(m_tracing.maze);
}

bool Evidence::mayBeBackground() const
{
    const bool isBorderOnPage =
        m_likeness.isEnclosed && distanceBetween(m_picture.pixel(0, 0), qRgb(255, 255, 255)) < 16;
    return (m_ink.at(0, 0) || (m_tracing.maze.grid().hasBlocks() && !isBorderOnPage))
           && hasRingRoad(m_tracing.maze);
}

} // namespace mazewright

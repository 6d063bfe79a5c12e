#include "formats/scan/boxscanner.h"

#include "formats/judging/inferends.h"
#include "formats/judging/likeness.h"
#include "formats/scan/mazeboxes.h"

#include <cmath>
#include <ranges>

namespace mazewright {
namespace {

/// Thin walls that keep to every second or third line are the outlines of something else.
bool usesMostLines(const Maze &maze)
{
    const Grid &grid = maze.grid();
    std::vector<bool> isUsed(grid.columns() + grid.rows());
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x) {
            isUsed[x] = isUsed[x] || hasSquareWall(maze, x, y, West);
            isUsed[grid.columns() + y] =
                isUsed[grid.columns() + y] || hasSquareWall(maze, x, y, North);
        }
    }
    return isUsed.size() < 24 || std::min(grid.columns(), grid.rows()) < 6
           || 4 * std::ranges::count(isUsed, true) > 3 * std::ssize(isUsed);
}

/// A frame has none, and then what runs inside it is the maze and no solution.
bool hasInnerWalls(const Maze &maze)
{
    const Grid &grid = maze.grid();
    return std::ranges::any_of(std::views::iota(CellId(0), grid.cellCount()), [&](CellId cell) {
        return maze.passages(cell) != grid.innerSides(cell);
    });
}

bool hasInnerBlocks(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    return std::ranges::any_of(std::views::iota(CellId(0), grid.cellCount()), [&](CellId tile) {
        return blocks.isSolid(tile) && grid.borderSides(tile).isEmpty();
    });
}

/// A thin line with two doors is a border, where a whole one is only a frame.
bool addsBorderWithDoors(const Maze &framed, const Maze &bare)
{
    return framed.grid().cellCount() > bare.grid().cellCount() && endsAtGaps(framed) != Ends()
           && likenessOf(framed).leadsThrough && !likenessOf(bare).isEnclosed;
}

bool hasDoubledTiles(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        if (blocks.isSolid(tile) != blocks.isSolid(grid.cellAt({x - x % 2, y - y % 2})))
            return false;
    }
    return true;
}

} // namespace

BoxScanner::BoxScanner(const InkMap &ink, const QRect &box, const ReadOptions &options)
    : m_ink(ink)
    , m_box(box)
    , m_options(options)
    , m_strokes(ink, box)
{}

std::optional<Tracing> BoxScanner::scan() const
{
    const bool mayBeBlocks = m_options.pictureWalls != PictureWalls::Thin;
    if (mayBeBlocks && !m_options.hasColumnsOrRows() && m_ink.isTwoToned()
        && m_strokes.shareOfGapsUpTo(1) > 0.1)
        return asPixels();
    std::optional<Tracing> walls =
        m_options.pictureWalls == PictureWalls::Blocks ? std::nullopt : asWalls();
    if (!mayBeBlocks || (walls && walls->mismatch <= Tracing::Tolerable))
        return walls;
    std::optional<Tracing> tiles = asTiles();
    if (std::optional<Tracing> framed =
            m_options.hasColumnsOrRows() ? std::nullopt : asTilesInFrame();
        framed && framed->mismatch <= Tracing::Clean) {
        // Much finer tiles fit such a border too.
        const auto areaOf = [](const Tracing &one) {
            return one.across.pitch() * one.down.pitch();
        };
        if (!tiles || tiles->mismatch > Tracing::Clean || areaOf(*framed) > 1.5 * areaOf(*tiles)
            || addsBorderWithDoors(framed->maze, tiles->maze))
            tiles = std::move(framed);
    }
    return !walls || (tiles && tiles->mismatch < walls->mismatch) ? tiles : walls;
}

Tracing BoxScanner::asPixels() const
{
    return traceTiles(m_ink, m_box, {double(m_box.left()), m_box.right() + 1.0, 0, m_box.width()},
                      {double(m_box.top()), m_box.bottom() + 1.0, 0, m_box.height()},
                      m_options.progress);
}

bool BoxScanner::findCounts(Spacing &across, Spacing &down) const
{
    across.count =
        m_options.columns > 0 ? m_options.columns : m_strokes.countFor(across, Qt::Horizontal);
    down.count = m_options.rows > 0 ? m_options.rows : m_strokes.countFor(down, Qt::Vertical);
    if (across.count == 0 || down.count == 0 || std::min(across.pitch(), down.pitch()) < 1)
        return false;
    // An axis with few walls shows only some of its lines, and cells are most likely square.
    const auto refine = [](Spacing &coarse, const Spacing &fine) {
        const double ratio = coarse.pitch() / fine.pitch();
        if (ratio > 1.5 && std::abs(ratio - std::round(ratio)) < 0.15)
            coarse.count *= qRound(ratio);
    };
    if (m_options.columns == 0)
        refine(across, down);
    if (m_options.rows == 0)
        refine(down, across);
    return true;
}

std::optional<Tracing> BoxScanner::asWalls() const
{
    const double wall = m_strokes.wallWidth();
    // A border may be thicker than the other walls, or half cut off. Its inner side is in step.
    const auto excess = [&](Qt::Edge edge) {
        const int rim = rimOf(m_ink, m_box, edge);
        return rim > 0 && std::abs(rim - wall) >= 1 ? rim - wall : 0;
    };
    Spacing across{m_box.left() + excess(Qt::LeftEdge), m_box.right() + 1 - excess(Qt::RightEdge),
                   wall};
    Spacing down{m_box.top() + excess(Qt::TopEdge), m_box.bottom() + 1 - excess(Qt::BottomEdge),
                 wall};
    if (!findCounts(across, down) || wall > 0.7 * std::min(across.pitch(), down.pitch()))
        return std::nullopt;
    Tracing tracing =
        withoutSolutionLine(traceWalls(m_ink, m_box, across, down, m_options.progress));
    const bool isWanted =
        m_options.hasColumnsOrRows() || m_options.pictureWalls == PictureWalls::Thin;
    const double pitch = tracing.across.pitch();
    const bool isAsWideAsCorridor = std::abs(2 * wall - pitch) <= std::max(0.6, 0.1 * pitch);
    if (!isWanted
        && (isAsWideAsCorridor || !usesMostLines(tracing.maze) || isBrickwork(tracing.maze)
            || runsOnOutside(tracing, m_ink)))
        return std::nullopt;
    return tracing;
}

/// A solution as dark as the walls either spoils the tracing, or passes for walls on a grid twice
/// as fine.
Tracing BoxScanner::withoutSolutionLine(Tracing tracing) const
{
    const auto isExplained = [](const Tracing &candidate) {
        return candidate.hasClosedBorder() && candidate.mismatch > Tracing::Clean
               && candidate.mismatchBesideLanes <= Tracing::Clean
               && 2 * candidate.unclear < int(candidate.maze.grid().cellCount())
               && candidate.across.wall < 0.4 * candidate.across.pitch()
               && std::min(candidate.across.count, candidate.down.count) >= 3
               && hasInnerWalls(candidate.maze);
    };
    if (!m_options.hasColumnsOrRows() && tracing.across.count % 2 == 0
        && tracing.down.count % 2 == 0) {
        Spacing across = tracing.across;
        Spacing down = tracing.down;
        across.count /= 2;
        down.count /= 2;
        if (Tracing coarse = traceWalls(m_ink, m_box, across, down, m_options.progress);
            isExplained(coarse))
            tracing = std::move(coarse);
    }
    tracing.hasSolutionLine = isExplained(tracing);
    if (tracing.hasSolutionLine)
        tracing.mismatch = tracing.mismatchBesideLanes;
    return tracing;
}

/// Any drawing is made of tiles if they are small enough.
bool BoxScanner::areLikelyTiles(const Spacing &across, const Spacing &down) const
{
    return std::min(across.count, down.count) >= 3
           && (std::max(across.count, down.count) <= 32 || across.pitch() >= 16
               || m_strokes.shareOfGapsUpTo(1.5 * across.pitch()) > 0.1
               || double(m_ink.count(m_box)) > 0.3 * m_box.width() * m_box.height());
}

std::optional<Tracing> BoxScanner::asTiles() const
{
    Spacing across{double(m_box.left()), m_box.right() + 1.0};
    Spacing down{double(m_box.top()), m_box.bottom() + 1.0};
    if (!findCounts(across, down))
        return std::nullopt;
    if (!areLikelyTiles(across, down) && !m_options.hasColumnsOrRows()
        && m_options.pictureWalls != PictureWalls::Blocks)
        return std::nullopt;
    Tracing tracing = traceTiles(m_ink, m_box, across, down, m_options.progress);
    // A line through the middles of the tiles suggests twice as many.
    if (!m_options.hasColumnsOrRows() && tracing.mismatch > 0 && across.count % 2 == 0
        && down.count % 2 == 0 && hasDoubledTiles(tracing.maze)) {
        across.count /= 2;
        down.count /= 2;
        return traceTiles(m_ink, m_box, across, down, m_options.progress);
    }
    return tracing;
}

/// A border of any thickness is out of step with the tiles, so they are counted inside it.
std::optional<Tracing> BoxScanner::asTilesInFrame() const
{
    const QMargins rims(rimOf(m_ink, m_box, Qt::LeftEdge), rimOf(m_ink, m_box, Qt::TopEdge),
                        rimOf(m_ink, m_box, Qt::RightEdge), rimOf(m_ink, m_box, Qt::BottomEdge));
    const QRect inside = m_box - rims;
    // What no wall joins is no border.
    if (!m_box.contains(inside, true) || inside.isEmpty()
        || inside.contains(m_ink.trimmed(inside), true))
        return std::nullopt;
    Spacing across{double(inside.left()), inside.right() + 1.0};
    Spacing down{double(inside.top()), inside.bottom() + 1.0};
    if (!findCounts(across, down) || !areLikelyTiles(across, down))
        return std::nullopt;
    const auto withBorder = [](const Spacing &spacing) {
        return Spacing{spacing.lineAt(-1), spacing.lineAt(spacing.count + 1), 0, spacing.count + 2};
    };
    Tracing tracing =
        traceTiles(m_ink, m_box, withBorder(across), withBorder(down), m_options.progress);
    // Thin walls that lie between the tiles leave them all free.
    return hasInnerBlocks(tracing.maze) ? std::optional(std::move(tracing)) : std::nullopt;
}

} // namespace mazewright

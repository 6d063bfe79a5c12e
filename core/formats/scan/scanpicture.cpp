#include "scanpicture.h"

#include "inferends.h"
#include "mazeboxes.h"
#include "tracing.h"

#include <QtMath>

namespace mazewright {
namespace {

/// Mismatches: one that is only noise, and the most that marks and letters in a maze explain.
constexpr double CleanMismatch = 0.002;
constexpr double MostMismatch = 0.05;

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
    return isUsed.size() < 24 || 4 * std::ranges::count(isUsed, true) > 3 * std::ssize(isUsed);
}

/// Reads one box of one ink map.
class BoxScanner
{
public:
    BoxScanner(const InkMap &ink, const QRect &box, const ReadOptions &options)
        : m_ink(ink)
        , m_box(box)
        , m_options(options)
        , m_strokes(ink, box)
    {}

    std::optional<Tracing> scan() const
    {
        const bool mayBeBlocks = m_options.pictureWalls != PictureWalls::Thin;
        if (mayBeBlocks && !isSizeGiven() && m_ink.isTwoToned()
            && m_strokes.shareOfGapsUpTo(1) > 0.1)
            return asPixels();
        std::optional<Tracing> walls =
            m_options.pictureWalls == PictureWalls::Blocks ? std::nullopt : asWalls();
        if (!mayBeBlocks || (walls && walls->mismatch <= MostMismatch))
            return walls;
        std::optional<Tracing> tiles = asTiles();
        return !walls || (tiles && tiles->mismatch < walls->mismatch) ? tiles : walls;
    }

    Tracing asPixels() const
    {
        return traceTiles(
            m_ink, m_box, {double(m_box.left()), m_box.right() + 1.0, 0, m_box.width()},
            {double(m_box.top()), m_box.bottom() + 1.0, 0, m_box.height()}, m_options.progress);
    }

private:
    bool isSizeGiven() const { return m_options.columns > 0 || m_options.rows > 0; }

    /// False if an axis has no even spacing.
    bool findCounts(Spacing &across, Spacing &down) const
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

    std::optional<Tracing> asWalls() const
    {
        const double wall = m_strokes.wallWidth();
        // A border may be thicker than the other walls, or half cut off. Its inner side is in step.
        const auto excess = [&](Qt::Edge edge) {
            const int rim = rimOf(m_ink, m_box, edge);
            return rim > 0 && std::abs(rim - wall) >= 1 ? rim - wall : 0;
        };
        Spacing across{m_box.left() + excess(Qt::LeftEdge),
                       m_box.right() + 1 - excess(Qt::RightEdge), wall};
        Spacing down{m_box.top() + excess(Qt::TopEdge), m_box.bottom() + 1 - excess(Qt::BottomEdge),
                     wall};
        if (!findCounts(across, down) || wall > 0.7 * std::min(across.pitch(), down.pitch()))
            return std::nullopt;
        const bool isWanted = isSizeGiven() || m_options.pictureWalls == PictureWalls::Thin;
        const bool isAsWideAsCorridor =
            std::abs(2 * wall - across.pitch()) <= std::max(0.6, 0.1 * across.pitch());
        if (isAsWideAsCorridor && !isWanted)
            return std::nullopt;
        Tracing tracing = traceWalls(m_ink, m_box, across, down, m_options.progress);
        return isWanted || usesMostLines(tracing.maze) ? std::optional(std::move(tracing))
                                                       : std::nullopt;
    }

    std::optional<Tracing> asTiles() const
    {
        Spacing across{double(m_box.left()), m_box.right() + 1.0};
        Spacing down{double(m_box.top()), m_box.bottom() + 1.0};
        if (!findCounts(across, down))
            return std::nullopt;
        // Any drawing is made of tiles if they are small enough.
        const bool isLikelyTiles =
            std::max(across.count, down.count) <= 32
            || m_strokes.shareOfGapsUpTo(1.5 * across.pitch()) > 0.1
            || double(m_ink.count(m_box)) > 0.3 * m_box.width() * m_box.height();
        if (!isLikelyTiles && !isSizeGiven() && m_options.pictureWalls != PictureWalls::Blocks)
            return std::nullopt;
        return traceTiles(m_ink, m_box, across, down, m_options.progress);
    }

    const InkMap &m_ink;
    QRect m_box;
    const ReadOptions &m_options;
    Strokes m_strokes;
};

/// A smaller box wins only by fitting clearly better.
std::optional<Tracing> bestTracing(const InkMap &ink, const ReadOptions &options)
{
    std::optional<Tracing> best;
    for (const QRect &box : mazeBoxes(ink)) {
        std::optional<Tracing> tracing = BoxScanner(ink, box, options).scan();
        if (tracing && (!best || tracing->mismatch < best->mismatch - CleanMismatch))
            best = std::move(tracing);
        if (best && best->mismatch <= CleanMismatch)
            return best;
    }
    constexpr int largestIcon = 64;
    const bool isSmall = std::max(ink.size().width(), ink.size().height()) <= largestIcon;
    const bool mayBePixels = options.pictureWalls == PictureWalls::Blocks
                             || (isSmall && options.pictureWalls == PictureWalls::Either);
    if (mayBePixels && options.columns + options.rows == 0 && !ink.box().isEmpty()
        && (!best || best->mismatch > MostMismatch))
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
    if (tracing.mismatch > CleanMismatch) {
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

/// Light lines on a dark ground would otherwise pass for narrow corridors.
std::optional<Maze> scanLightLines(const QImage &picture, ReadOptions options, Notes &notes)
{
    options.pictureWalls = PictureWalls::Thin;
    const InkMap ink(picture, InkMap::Ink::Light, 0, options.progress);
    std::optional<Tracing> tracing = bestTracing(ink, options);
    if (!tracing || tracing->mismatch > MostMismatch
        || tracing->across.wall > 0.3 * tracing->across.pitch())
        return std::nullopt;
    notes.push_back(Text::tr("the light lines were taken as walls"));
    return finishTracing(std::move(*tracing), picture, 255 - ink.threshold(), notes);
}

} // namespace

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
        if (tracing && (isSizeGiven || tracing->mismatch <= MostMismatch))
            return finishTracing(std::move(*tracing), picture, ink.threshold(), notes);
    }
    throw Doubt(Text::tr(
        "the picture is not a square maze: its walls keep to no even grid of lines or tiles; "
        "if it is one, give its columns and rows, or another threshold"));
}

} // namespace mazewright

#include "formats/scan/ruledtiles.h"

#include "formats/judging/outskirts.h"
#include "formats/scan/colouredends.h"
#include "formats/scan/colours.h"
#include "formats/scan/darksearch.h"
#include "formats/scan/strokes.h"

#include <algorithm>

namespace mazewright {

namespace {

constexpr int LeastPitch = 8;

bool areApart(QRgb one, QRgb other)
{
    constexpr int leastStep = 20;
    return distanceBetween(one, other) >= leastStep;
}

/// Along each axis, the places where the colour changes in many of the lines of pixels. Those of a
/// title do not count, since they are shorter than any tile. None if most edges are short or
/// slanted.
std::array<std::vector<int>, 2> longEdgesOf(const QImage &picture, Progress *progress)
{
    qsizetype all = 0;
    const auto add = [&all](int &count, int &run, QRgb one, QRgb other) {
        run = one != other && areApart(one, other) ? run + 1 : 0;
        all += int(run > 0);
        count += run == LeastPitch - 2 ? run : int(run > LeastPitch - 2);
    };
    std::array counts{std::vector<int>(picture.width()), std::vector<int>(picture.height())};
    std::vector<int> runsDown(picture.width());
    for (int y = 1; y < picture.height(); ++y) {
        reportProgress(progress, y, 2 * picture.height());
        const QRgb *row = rowOf(picture, y);
        const QRgb *above = rowOf(picture, y - 1);
        for (int x = 1, runAcross = 0, width = picture.width(); x < width; ++x) {
            add(counts[0][x], runsDown[x], row[x], row[x - 1]);
            add(counts[1][y], runAcross, row[x], above[x]);
        }
    }
    std::array<std::vector<int>, 2> edges;
    qsizetype onEdges = 0;
    for (const int axis : {0, 1}) {
        const int most = std::ranges::max(counts[axis]);
        for (int at = 0; at < std::ssize(counts[axis]); ++at) {
            if (5 * counts[axis][at] > most) {
                edges[axis].push_back(at);
                onEdges += counts[axis][at];
            }
        }
    }
    return 3 * onEdges > all ? edges : decltype(edges)();
}

/// A tile that ends where the picture does has no edge there.
Spacing withFlushTiles(Spacing spacing, int length)
{
    const double pitch = spacing.pitch();
    const auto isTile = [pitch](double margin) {
        return std::abs(margin - pitch) <= 1 + 0.08 * pitch;
    };
    // On both sides, it is a margin.
    const int before = int(isTile(spacing.from) && !isTile(length - spacing.to));
    const int after = int(isTile(length - spacing.to) && !isTile(spacing.from));
    return {spacing.from - before * pitch, spacing.to + after * pitch, 0,
            spacing.count + before + after};
}

/// The fewest tiles whose lines hold all the edges; a count of 0 if there are none. The tiles fill
/// the picture, or else reach from the first edge to the last.
Spacing ruledSpacing(const std::vector<int> &edges, int length)
{
    if (edges.empty())
        return {};
    for (Spacing spacing :
         {Spacing{0, double(length), 0, 3}, {double(edges.front()), double(edges.back()), 0, 3}}) {
        // Each line has an edge, and most have two.
        for (; spacing.pitch() >= LeastPitch && spacing.count <= std::ssize(edges);
             ++spacing.count) {
            if (std::ranges::all_of(edges, [&](int edge) {
                    return std::abs(std::remainder(edge - spacing.from, spacing.pitch()))
                           <= 1 + 0.08 * spacing.pitch();
                }))
                return withFlushTiles(spacing, length);
        }
    }
    return {};
}

} // namespace

void proposeRuledTiles(Judge &judge, const QImage &picture, Progress *progress)
{
    const auto edges = longEdgesOf(picture, progress);
    const Spacing across = ruledSpacing(edges[0], picture.width());
    const Spacing down = ruledSpacing(edges[1], picture.height());
    if (across.count == 0 || down.count == 0
        || std::abs(std::log(across.pitch() / down.pitch())) > 0.3)
        return;
    const ColourInCell colourAt = coloursOf(picture, across, down);

    // Off the middle, where a letter may stand.
    constexpr Point plain{0.22, 0.22};
    const GridPtr grid = Grid::create({"blocks", across.count, down.count});
    std::vector<bool> solid(grid->cellCount());
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        const QRgb colour = colourAt(grid->position(tile), plain);
        solid[tile] = std::max({qRed(colour), qGreen(colour), qBlue(colour)}) < 110;
    }
    if (10 * std::ranges::count(solid, true) < std::ssize(solid))
        return;
    const Maze maze(grid, solid);

    int joints = 0;
    int ruled = 0;
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        for (const Side side : maze.passages(tile) & (SideSet::of(East) | SideSet::of(South))) {
            const Position at = grid->position(tile);
            const Point step =
                side == East ? Point{1 / across.pitch(), 0} : Point{0, 1 / down.pitch()};
            bool meetsLine = false;
            for (Point share = plain; !meetsLine && std::max(share.x, share.y) < 1.12;
                 share = share + step)
                meetsLine = areApart(colourAt(at, share), colourAt(at, plain));
            ++joints;
            ruled += int(meetsLine);
        }
    }
    if (joints < 4 || 20 * ruled < 19 * joints)
        return;

    const auto propose = [&](const Text &name, Maze marked, Proposal::Trust trust, double fit) {
        Notes notes{Text::tr("found %1 x %2 tiles, about %3 pixels apart")
                        .arg(across.count)
                        .arg(down.count)
                        .arg(qRound(across.pitch()))};
        markColouredEnds(marked, notes, colourAt);
        judge.add({name, std::move(marked), std::move(notes), trust, fit});
    };
    // So few light tiles may be a path through cells whose walls are among the lines.
    const bool isPath = 4 * std::ranges::count(solid, false) < std::ssize(solid);
    const bool mayBeInsideOut = hasRingRoad(maze);
    const Text dark = Text::tr("what is dark as walls");
    const double fit = isPath || mayBeInsideOut ? 0.6 : 1;
    const std::optional<Maze> freed = withoutDarkSearch(maze, colourAt);
    propose(dark, maze, isPath || freed ? Proposal::Trust::Guess : Proposal::Trust::Likely, fit);
    if (freed)
        propose(Text::tr("%1, in one colour only").arg(dark), *freed, Proposal::Trust::Guess, fit);
    if (mayBeInsideOut) {
        solid.flip();
        propose(Text::tr("what is light as walls"), Maze(grid, solid), Proposal::Trust::Guess,
                0.88);
    }
}

} // namespace mazewright

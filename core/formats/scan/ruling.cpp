#include "formats/scan/ruling.h"

#include "formats/scan/colours.h"
#include "formats/source.h"

#include <algorithm>
#include <cmath>

namespace mazewright {
namespace {

constexpr int LeastPitch = 8;
/// The strokes of a title, or of numbers in the tiles, are shorter than a tile. Its size is not yet
/// known, so edges are counted from each of these lengths up.
constexpr std::array ShortestEdges{6, 12, 24, 48};

/// Where the colour changes on the way along one axis.
struct Changes
{
    explicit Changes(int length)
        : crossings(length)
    {
        inEdges.fill(crossings);
    }

    /// An edge of this length lies across the axis here.
    void addEdge(int at, int length)
    {
        for (std::size_t kind = 0; kind < ShortestEdges.size() && length >= ShortestEdges[kind];
             ++kind)
            inEdges[kind][at] += length;
    }

    std::array<std::vector<int>, ShortestEdges.size()> inEdges;
    /// The edges that run along the axis, past each place.
    std::vector<int> crossings;
};

std::array<Changes, 2> changesIn(const QImage &picture, Progress *progress)
{
    const auto [width, height] = std::pair(picture.width(), picture.height());
    std::array changes{Changes(width), Changes(height)};
    const auto follow = [&changes](int axis, int at, int along, int &run, bool goesOn) {
        if (goesOn) {
            ++run;
            ++changes[1 - axis].crossings[along];
        } else if (run > 0) {
            changes[axis].addEdge(at, std::exchange(run, 0));
        }
    };
    std::vector<int> runsDown(width);
    for (int y = 1; y < height; ++y) {
        reportProgress(progress, y, 2 * height);
        const QRgb *row = rowOf(picture, y);
        const QRgb *above = rowOf(picture, y - 1);
        for (int x = 1, runAcross = 0; x < width; ++x) {
            follow(0, x, y, runsDown[x], y + 1 < height && areApart(row[x], row[x - 1]));
            follow(1, y, x, runAcross, x + 1 < width && areApart(row[x], above[x]));
        }
    }
    return changes;
}

/// The places with the most edge.
std::vector<int> linesAmong(const std::vector<int> &inEdges)
{
    const int most = std::ranges::max(inEdges);
    std::vector<int> lines;
    for (int at = 0; at < std::ssize(inEdges); ++at) {
        if (5 * inEdges[at] > most)
            lines.push_back(at);
    }
    return lines;
}

/// A blank strip parts a plot from its colour bar. The tiles have nearly all the lines.
std::vector<int> largestGroupOf(const std::vector<int> &lines, const std::vector<int> &crossings)
{
    const auto areParted = [&crossings](int from, int to) {
        return std::count(crossings.begin() + from, crossings.begin() + to, 0) > 4;
    };
    for (auto first = lines.begin(); first != lines.end();) {
        auto end = std::adjacent_find(first, lines.end(), areParted);
        end += int(end != lines.end());
        if (3 * (end - first) > 2 * std::ssize(lines))
            return {first, end};
        first = end;
    }
    return {};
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

bool areApart(QRgb one, QRgb other)
{
    constexpr int leastStep = 20;
    return one != other && distanceBetween(one, other) >= leastStep;
}

std::optional<std::array<Spacing, 2>> rulingOf(const QImage &picture, Progress *progress)
{
    const std::array changes = changesIn(picture, progress);
    for (std::size_t kind = 0; kind < ShortestEdges.size(); ++kind) {
        const auto spacingOf = [kind](const Changes &own) {
            const std::vector<int> lines = linesAmong(own.inEdges[kind]);
            const int length = int(own.crossings.size());
            const Spacing spacing = ruledSpacing(lines, length);
            return spacing.count > 0 ? spacing
                                     : ruledSpacing(largestGroupOf(lines, own.crossings), length);
        };
        const Spacing across = spacingOf(changes[0]);
        const Spacing down = spacingOf(changes[1]);
        if (across.count > 0 && down.count > 0 && across.pitch() > ShortestEdges[kind]
            && std::abs(std::log(across.pitch() / down.pitch())) <= 0.3)
            return std::array{across, down};
    }
    return std::nullopt;
}

} // namespace mazewright

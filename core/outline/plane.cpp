#include "outline/plane.h"

#include "grid/disjointsets.h"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <span>

namespace mazewright {

namespace {

/// Adds the points after the first that it takes to stay near the line.
void addSimplified(Polyline &kept, std::span<const Point> line)
{
    constexpr double tolerance = 0.3;
    std::vector<std::size_t> ends{line.size() - 1};
    for (std::size_t first = 0; !ends.empty();) {
        const Segment chord{line[first], line[ends.back()]};
        const auto inner = line.subspan(first, ends.back() - first);
        const auto farthest = std::ranges::max_element(
            inner, {}, [&chord](Point point) { return distance(chord, point); });
        if (distance(chord, *farthest) > tolerance) {
            ends.push_back(first + (farthest - inner.begin()));
        } else {
            kept.push_back(chord.to);
            first = ends.back();
            ends.pop_back();
        }
    }
}

/// A step between two pixels: twice the number of the upper or left one, plus 1 if it goes down.
using PixelStep = int;

/// Marching squares. Among each four pixels, the contour leads from the step where it comes in to
/// the step where it leaves, with the inside on its right. Inside pixels join across corners, so
/// that a thin slanting line does not leak.
std::map<PixelStep, PixelStep> contourSteps(const Plane<float> &plane)
{
    std::map<PixelStep, PixelStep> next;
    for (int pixel = 0; pixel + plane.width + 1 < plane.size(); ++pixel) {
        const int below = pixel + plane.width;
        const std::array isInside{plane[pixel] > 0, plane[pixel + 1] > 0, plane[below + 1] > 0,
                                  plane[below] > 0};
        const std::array<PixelStep, 4> steps{2 * pixel, 2 * pixel + 3, 2 * below, 2 * pixel + 1};
        for (int side = 0; side < 4; ++side) {
            if (!isInside[side] || isInside[(side + 1) % 4])
                continue;
            int exit = (side + 1) % 4;
            while (!isInside[(exit + 1) % 4])
                exit = (exit + 1) % 4;
            next[steps[side]] = steps[exit];
        }
    }
    return next;
}

} // namespace

int countOf(const Bitmap &bitmap)
{
    return bitmap.size() - int(std::ranges::count(bitmap.values, 0));
}

Bitmap inverse(const Bitmap &bitmap)
{
    return bitmap.mapped([&](int pixel) { return !bitmap[pixel]; });
}

// Distances are handed on by the moves of a king and a knight, in one sweep down and one back up.
Plane<float> distancesTo(const Bitmap &bitmap)
{
    Plane<float> away = bitmap.mapped([&](int pixel) { return bitmap[pixel] ? 0 : 1e6F; });
    const std::ptrdiff_t row = away.width;
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (auto here = away.values.begin() + 2 * row + 1; here < away.values.end(); ++here) {
            if (*here == 0)
                continue;
            const float knight =
                std::min({here[-row - 2], here[2 - row], here[-2 * row - 1], here[1 - 2 * row]})
                + 2.236F;
            const float bishop =
                std::min(here[-row - 1], here[1 - row]) + std::numbers::sqrt2_v<float>;
            *here = std::min({*here, knight, bishop, here[-row] + 1, here[-1] + 1});
        }
        std::ranges::reverse(away.values);
    }
    return away;
}

Blobs::Blobs(const Bitmap &bitmap)
    : numbers(bitmap.mapped([](int) { return 0; }))
{
    // Runs along the rows are joined wherever they overlap one in the row above.
    struct Run
    {
        int first;
        int end;
    };
    std::vector<Run> runs;
    for (int rowStart = 0; rowStart < bitmap.size(); rowStart += bitmap.width) {
        const auto begin = bitmap.values.begin();
        const auto rowEnd = begin + rowStart + bitmap.width;
        for (auto first = begin + rowStart; (first = std::find(first, rowEnd, 1)) != rowEnd;) {
            const auto end = std::find(first, rowEnd, 0);
            runs.push_back({int(std::exchange(first, end) - begin), int(end - begin)});
        }
    }
    DisjointSets joined(CellId(runs.size()));
    for (CellId run = 0, above = 0; run < runs.size(); ++run) {
        while (runs[above].end + bitmap.width <= runs[run].first)
            ++above;
        for (CellId other = above; runs[other].first + bitmap.width < runs[run].end; ++other)
            joined.join(run, other);
    }
    std::vector<int> numberOf(runs.size());
    for (CellId run = 0; run < runs.size(); ++run) {
        int &number = numberOf[joined.leader(run)];
        if (number == 0) {
            number = int(sizes.size());
            sizes.push_back(0);
        }
        sizes[number] += runs[run].end - runs[run].first;
        std::fill(numbers.values.begin() + runs[run].first, numbers.values.begin() + runs[run].end,
                  number);
    }
}

Bitmap withoutSpecks(const Bitmap &bitmap, int leastPixels)
{
    const Blobs blobs(bitmap);
    return bitmap.mapped(
        [&](int pixel) { return blobs.sizes[blobs.numbers[pixel]] >= leastPixels; });
}

Polygons traced(const Plane<float> &plane)
{
    const auto pointOn = [&plane](PixelStep step) {
        const int pixel = step / 2;
        const int row = pixel / plane.width;
        const bool goesDown = step % 2 == 1;
        const double share =
            plane[pixel] / (plane[pixel] - plane[pixel + (goesDown ? plane.width : 1)]);
        return Point{double(pixel % plane.width), double(row)}
               + (goesDown ? Point{0, share} : Point{share, 0});
    };
    Polygons area;
    for (std::map<PixelStep, PixelStep> next = contourSteps(plane); !next.empty();) {
        Polyline contour;
        for (auto step = next.extract(next.begin()); step; step = next.extract(step.mapped()))
            contour.push_back(pointOn(step.key()));
        contour.push_back(contour.front());
        Polyline ring;
        addSimplified(ring, contour);
        if (ring.size() > 2)
            area.push_back(std::move(ring));
    }
    return area;
}

Polygons traced(const Bitmap &bitmap)
{
    Plane<float> plane = bitmap.mapped([&](int pixel) { return bitmap[pixel] ? 1.0F : -0.9F; });
    for (const int stride : {1, plane.width, 1, plane.width}) {
        plane = plane.mapped([&](int pixel) {
            const bool isAtEdge = pixel < stride || pixel + stride >= plane.size();
            return isAtEdge ? plane[pixel]
                            : (plane[pixel - stride] + plane[pixel] + plane[pixel + stride]) / 3;
        });
    }
    return traced(plane);
}

} // namespace mazewright

#pragma once

#include "grid/polygons.h"

#include <cstdint>
#include <vector>

namespace mazewright {

/// A value for each pixel, in reading order.
template <class Value>
struct Plane
{
    int width = 0;
    int height = 0;
    std::vector<Value> values;

    int size() const { return width * height; }
    Value &operator[](int pixel) { return values[pixel]; }
    const Value &operator[](int pixel) const { return values[pixel]; }

    /// Of the same size, with what the function makes of each pixel's number.
    template <class Function>
    auto mapped(Function function) const
    {
        using Result = decltype(function(0));
        Plane<std::conditional_t<std::is_same_v<Result, bool>, std::uint8_t, Result>> plane{
            width, height, {}};
        plane.values.resize(values.size());
        for (int pixel = 0; pixel < size(); ++pixel)
            plane[pixel] = function(pixel);
        return plane;
    }

    template <class Visit>
    void forNeighbours(int pixel, Visit visit) const
    {
        if (pixel >= width)
            visit(pixel - width);
        if (pixel % width > 0)
            visit(pixel - 1);
        if (pixel % width + 1 < width)
            visit(pixel + 1);
        if (pixel + width < size())
            visit(pixel + width);
    }
};

/// Each value is 0 or 1.
using Bitmap = Plane<std::uint8_t>;

int countOf(const Bitmap &bitmap);
Bitmap inverse(const Bitmap &bitmap);

/// From each pixel to the nearest that is set, to within a few percent. For speed a row runs on
/// into the next, so distances hold only up to the width of the plane's bare margin.
Plane<float> distancesTo(const Bitmap &bitmap);

/// The connected groups of set pixels.
struct Blobs
{
    explicit Blobs(const Bitmap &bitmap);

    /// From 1 up in reading order, and 0 where a pixel is not set.
    Plane<int> numbers;
    /// By number.
    std::vector<int> sizes{0};
};

Bitmap withoutSpecks(const Bitmap &bitmap, int leastPixels);

/// The area in which the values are above zero, to a fraction of a pixel. None of those on the
/// plane's own edge may be.
Polygons traced(const Plane<float> &plane);
/// With the steps from pixel to pixel smoothed away.
Polygons traced(const Bitmap &bitmap);

} // namespace mazewright

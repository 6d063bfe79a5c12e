#pragma once

#include <QImage>

namespace mazewright {

/// A picture whose tones set the weight of a maze's walls.
struct Photo
{
    /// No side of `greys` is longer.
    static constexpr int LongestSide = 400;
    /// Contrast and brightness run from minus this to this.
    static constexpr int MostChange = 100;

    /// Grayscale8, or null for no photograph.
    QImage greys;
    int contrast = 0;
    int brightness = 0;

    /// Small, grey, and stretched to run from black to white.
    static QImage greysOf(const QImage &picture);

    bool isNull() const { return greys.isNull(); }
    double aspect() const { return double(greys.width()) / greys.height(); }
    /// From 0 for white to 1 for black, after contrast and brightness.
    double darknessOf(double grey) const;
    bool operator==(const Photo &) const = default;
};

} // namespace mazewright

#include "puzzle/photo.h"

#include "qtbase/picturefile.h"

#include <algorithm>
#include <array>

namespace mazewright {

QImage Photo::greysOf(const QImage &picture)
{
    const QSize size = picture.size().boundedTo(
        picture.size().scaled(LongestSide, LongestSide, Qt::KeepAspectRatio));
    const QImage small = onWhite(
        picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    std::vector<int> values;
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x)
            values.push_back(qGray(small.pixel(x, y)));
    }
    // A glint or a speck of black must not set the range.
    std::vector<int> sorted = values;
    std::ranges::sort(sorted);
    int black = sorted[sorted.size() / 100];
    int white = sorted[sorted.size() - 1 - sorted.size() / 100];
    if (white - black < 16) {
        black = 0;
        white = 255;
    }
    QImage greys(small.size(), QImage::Format_Grayscale8);
    auto value = values.begin();
    for (int y = 0; y < greys.height(); ++y) {
        for (int x = 0; x < greys.width(); ++x)
            greys.scanLine(y)[x] =
                uchar(std::clamp((*value++ - black) * 255 / (white - black), 0, 255));
    }
    return greys;
}

double Photo::darknessOf(double grey) const
{
    // Walls can never be black or white, so a picture needs more contrast than it has.
    const double gain = 1.25 + (contrast > 0 ? 3.0 : 1.0) * contrast / MostChange;
    return std::clamp(0.5 + (0.5 - grey / 255 - 0.5 * brightness / MostChange) * gain, 0.0, 1.0);
}

} // namespace mazewright

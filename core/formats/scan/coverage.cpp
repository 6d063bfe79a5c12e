#include "formats/scan/coverage.h"

#include "formats/scan/colours.h"
#include "formats/source.h"

namespace mazewright {
namespace {

/// A smaller step in colour is grain, or a gradient.
constexpr int LeastStep = 12;

/// Whether ink meets paper within `blur` pixels of the step that leads to this pixel.
bool isAtEdgeOfInk(const InkMap &ink, QPoint pixel, QPoint step, int blur)
{
    const QRect all({}, ink.size());
    for (int distance = -blur - 1; distance <= blur; ++distance) {
        const QPoint other = pixel + distance * step;
        if (all.contains(other) && ink.at(other.x(), other.y()) != ink.at(pixel.x(), pixel.y()))
            return true;
    }
    return false;
}

} // namespace

Coverage coverageOf(const Tracing &tracing, const InkMap &ink, const QImage &picture,
                    Progress *progress)
{
    const int blur = std::min(4, int(1.5 * tracing.across.slack()));
    const QRect box = tracing.box().adjusted(-blur, -blur, blur + 1, blur + 1);
    double all = 1;
    double inside = 1;
    double onInk = 0;
    const auto add = [&](QRgb one, QRgb other, QPoint pixel, QPoint step) {
        const int change = one == other ? 0 : distanceBetween(one, other);
        if (change < LeastStep)
            return;
        all += change;
        if (box.contains(pixel)) {
            inside += change;
            const bool isTexture = ink.hasTexture() && ink.at(pixel.x(), pixel.y());
            onInk += isTexture || isAtEdgeOfInk(ink, pixel, step, blur) ? change : 0;
        }
    };
    for (int y = 1; y < picture.height(); ++y) {
        reportProgress(progress, picture.height() + y, 2 * picture.height());
        const QRgb *row = rowOf(picture, y);
        const QRgb *above = rowOf(picture, y - 1);
        for (int x = 1; x < picture.width(); ++x) {
            add(row[x], row[x - 1], {x, y}, {1, 0});
            add(row[x], above[x], {x, y}, {0, 1});
        }
    }
    return {onInk / inside, onInk / all};
}

} // namespace mazewright

#include "formats/scan/photoink.h"

#include "formats/scan/colours.h"
#include "formats/source.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace mazewright {
namespace {

float brightnessOf(QRgb colour, LineTone tone)
{
    const auto [least, most] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
    // Beside black or white lines, a strong colour is a mark. A table or a lamp has a weak one.
    const int strength = std::max(0, 2 * (most - least) - most * 9 / 10);
    switch (tone) {
    case LineTone::Black:
        return float(most + strength);
    case LineTone::White:
        return float(std::min(255, 255 - least + (most - least)));
    case LineTone::Light:
        return float(255 - most);
    case LineTone::Dark:
        break;
    }
    return float(qGray(colour));
}

/// Each value becomes the best within reach along its row. The result is transposed, so that two
/// calls cover a square.
template <class Better>
Plane<float> sweptAndTurned(const Plane<float> &plane, int reach, Better isBetter)
{
    Plane<float> swept{plane.height, plane.width, std::vector<float>(plane.values.size())};
    for (int y = 0; y < plane.height; ++y) {
        const float *row = &plane[y * plane.width];
        std::deque<int> leaders;
        for (int x = 0; x < plane.width + reach; ++x) {
            while (x < plane.width && !leaders.empty() && !isBetter(row[leaders.back()], row[x]))
                leaders.pop_back();
            if (x < plane.width)
                leaders.push_back(x);
            if (leaders.front() < x - 2 * reach)
                leaders.pop_front();
            if (x >= reach)
                swept[(x - reach) * plane.height + y] = row[leaders.front()];
        }
    }
    return swept;
}

/// The highest value within reach, and then the lowest of that. It fills whatever is narrow and
/// low, and leaves all other edges where they are.
Plane<float> closingOf(const Plane<float> &plane, int reach, Progress *progress)
{
    const Plane<float> highest =
        sweptAndTurned(sweptAndTurned(plane, reach, std::greater()), reach, std::greater());
    reportProgress(progress, 1, 2);
    return sweptAndTurned(sweptAndTurned(highest, reach, std::less()), reach, std::less());
}

/// The share of the ink that its two largest blobs hold. Two ways in cut a maze's walls in two.
double cohesionOf(const Plane<float> &ink)
{
    std::vector<int> sizes = Blobs(ink.mapped([&](int pixel) { return ink[pixel] > 0.25; })).sizes;
    sizes.push_back(0);
    std::ranges::partial_sort(sizes, sizes.begin() + 2, std::greater());
    const int all = std::accumulate(sizes.begin(), sizes.end(), 0);
    return all == 0 ? 1 : double(sizes[0] + sizes[1]) / all;
}

} // namespace

float quantileOf(std::vector<float> values, double share)
{
    const auto at = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

// The bare paper is the picture's closing, which keeps a shadow's edge and the table.
Plane<float> inkOfPhoto(const QImage &picture, LineTone tone, Progress *progress)
{
    Plane<float> light{picture.width(), picture.height()};
    for (int y = 0; y < picture.height(); ++y) {
        const QRgb *row = rowOf(picture, y);
        for (int x = 0; x < picture.width(); ++x)
            light.values.push_back(brightnessOf(row[x], tone));
    }
    const int reach = std::max(light.width, light.height) / 25 + 1;
    const Plane<float> paper = closingOf(light, reach, progress);

    // In the dark, a little noise would be a large share.
    constexpr float dimmest = 50;
    const Plane<float> raw = light.mapped(
        [&](int pixel) { return (paper[pixel] - light[pixel]) / std::max(paper[pixel], dimmest); });
    const float full = quantileOf(raw.values, 0.997);
    const float grain = std::clamp(2 * quantileOf(raw.values, 0.3), 0.12F * full, 0.5F * full);
    constexpr float faintest = 0.15F;
    return raw.mapped([&](int pixel) {
        return full < faintest ? 0 : std::clamp((raw[pixel] - grain) / (full - grain), 0.0F, 1.0F);
    });
}

std::optional<Plane<float>> withStrokesJoined(const Plane<float> &ink, Progress *progress)
{
    if (cohesionOf(ink) > 0.3)
        return std::nullopt;
    for (const int reach : {1, 2, 3, 4, 6, 9, 13}) {
        if (Plane<float> joined = closingOf(ink, reach, progress); cohesionOf(joined) > 0.5)
            return joined;
    }
    return std::nullopt;
}

} // namespace mazewright

#include "formats/scan/colours.h"

#include <span>

namespace mazewright {

bool isBlank(const QImage &picture)
{
    constexpr int faintest = 24;
    const auto isApart = [first = picture.pixel(0, 0)](QRgb colour) {
        return distanceBetween(colour, first) > faintest;
    };
    for (int y = 0; y < picture.height(); ++y) {
        if (std::ranges::any_of(std::span(rowOf(picture, y), picture.width()), isApart))
            return false;
    }
    return true;
}

QImage shrunk(const QImage &picture, double longestSide)
{
    const double scale = std::min(1.0, longestSide / std::max(picture.width(), picture.height()));
    return picture.scaled((picture.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                          Qt::SmoothTransformation);
}

std::vector<QRgb> mainColoursOf(const QImage &picture)
{
    struct Bin
    {
        qsizetype pixels = 0;
        QRgb colour = 0;
    };
    // Four bits of each channel.
    std::vector<Bin> bins(1 << 12);
    for (int y = 0; y < picture.height(); ++y) {
        for (const QRgb colour : std::span(rowOf(picture, y), picture.width())) {
            Bin &bin =
                bins[qRed(colour) / 16 * 256 + qGreen(colour) / 16 * 16 + qBlue(colour) / 16];
            bin = {bin.pixels + 1, colour};
        }
    }
    std::ranges::stable_sort(bins, std::greater(), &Bin::pixels);

    constexpr std::size_t most = 4;
    constexpr int leastDistance = 48;
    const qsizetype fewestPixels = qsizetype(picture.width()) * picture.height() / 30;
    std::vector<QRgb> colours;
    for (const Bin &bin : bins) {
        if (bin.pixels > fewestPixels && colours.size() < most
            && std::ranges::all_of(colours, [&bin](QRgb other) {
                   return distanceBetween(bin.colour, other) >= leastDistance;
               }))
            colours.push_back(bin.colour);
    }
    return colours;
}

} // namespace mazewright

#include "outline/ruledpaper.h"

#include "outline/plane.h"

#include <algorithm>
#include <array>

namespace mazewright {

namespace {

/// Any paler is the grain of the paper.
constexpr float FaintestRule = 0.07F;

int greyAt(const QImage &image, int x, int y)
{
    return qGray(reinterpret_cast<const QRgb *>(image.constScanLine(y))[x]);
}

/// From 0 to 1, how much darker each pixel is than the paper near it, which is the lightest there.
Plane<float> darknessOf(const QImage &picture)
{
    constexpr int block = 14;
    QImage paper(picture.size() / block + QSize(1, 1), QImage::Format_RGB32);
    paper.fill(Qt::black);
    for (int y = 0; y < picture.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(paper.scanLine(y / block));
        for (int x = 0; x < picture.width(); ++x)
            row[x / block] =
                std::max(row[x / block], 0xff000000U | 0x010101U * greyAt(picture, x, y));
    }
    paper = paper.scaled(paper.size() * block, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // Inside a large blot no paper is near.
    const int darkestPaper =
        greyAt(paper.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), 0, 0) / 2 + 1;
    return Plane<float>{picture.width(), picture.height(),
                        std::vector<float>(std::size_t(picture.width()) * picture.height())}
        .mapped([&](int pixel) {
            const int x = pixel % picture.width();
            const int y = pixel / picture.width();
            return 1
                   - float(greyAt(picture, x, y))
                         / float(std::max(darkestPaper, greyAt(paper, x, y)));
        });
}

/// The darkest point of each thin line that a straight way across the picture meets.
std::vector<float> linesAlong(const Plane<float> &darkness, int first, int stride, int count)
{
    constexpr int widestRule = 9;
    std::vector<float> lines;
    float peak = 0;
    int width = 0;
    for (int step = 0; step < count; ++step) {
        if (const float here = darkness[first + step * stride]; here > FaintestRule) {
            peak = std::max(peak, here);
            ++width;
            continue;
        }
        if (width > 0 && width <= widestRule)
            lines.push_back(peak);
        peak = 0;
        width = 0;
    }
    return lines;
}

/// Rules run out to both sides of the picture, many times over, and a drawing's lines do not.
/// 0 if there are none.
float darkestRuleIn(const Plane<float> &darkness)
{
    std::vector<float> all;
    int ruledSides = 0;
    for (const int inset : {10, 17, 24, 31}) {
        const std::array<std::vector<float>, 4> sides{
            linesAlong(darkness, inset, darkness.width, darkness.height),
            linesAlong(darkness, darkness.width - 1 - inset, darkness.width, darkness.height),
            linesAlong(darkness, inset * darkness.width, 1, darkness.width),
            linesAlong(darkness, (darkness.height - 1 - inset) * darkness.width, 1,
                       darkness.width)};
        ruledSides += int(std::min(sides[0].size(), sides[1].size()) >= 7
                          || std::min(sides[2].size(), sides[3].size()) >= 7);
        for (const std::vector<float> &lines : sides)
            all.insert(all.end(), lines.begin(), lines.end());
    }
    std::ranges::sort(all);
    return ruledSides >= 2 ? all[all.size() * 49 / 50] : 0;
}

} // namespace

std::optional<QImage> withoutRuling(const QImage &picture)
{
    if (std::min(picture.width(), picture.height()) < 200)
        return std::nullopt;
    const Plane<float> darkness = darknessOf(picture);
    const float rule = darkestRuleIn(darkness);
    const float least = 1.15F * rule + 0.03F;
    if (rule == 0)
        return std::nullopt;
    // Where two rules cross they are darker, but only in a speck.
    const Bitmap ink =
        withoutSpecks(darkness.mapped([&](int pixel) { return darkness[pixel] > least; }), 30);
    if (countOf(ink) < picture.width())
        return std::nullopt;
    QImage drawing(picture.size(), QImage::Format_RGB32);
    for (int pixel = 0; pixel < ink.size(); ++pixel)
        reinterpret_cast<QRgb *>(drawing.scanLine(pixel / ink.width))[pixel % ink.width] =
            ink[pixel] ? 0xff000000 : 0xffffffff;
    return drawing;
}

} // namespace mazewright

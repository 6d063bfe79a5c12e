#include "outline/lineart.h"

#include "outline/ruledpaper.h"
#include "qtbase/picturefile.h"

#include <QPainter>
#include <QTransform>

#include <algorithm>
#include <array>

namespace mazewright {

namespace {

/// More than any gap that is shut, so that the paper is one piece all round.
constexpr int PaperMargin = 48;
/// In pixels: 1.2 mm when the picture is 150 mm long, and heavier than the walls.
constexpr float ThinnestInk = 8;
constexpr int LargestSpeck = 40;
/// Any less different from clean paper is paper.
constexpr int PalestPaint = 10;

int difference(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

/// Of an image in RGB32, and much quicker than QImage::pixel().
QRgb pixelOf(const QImage &image, int x, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y))[x];
}

/// Strong red or blue is dark in grey, yet nobody would take it for ink.
int brightnessOf(QRgb colour)
{
    return std::max({qRed(colour), qGreen(colour), qBlue(colour)});
}

QImage atTracingSize(const QImage &picture)
{
    const QSize size = picture.size().scaled(Scan::LongSide, Scan::LongSide, Qt::KeepAspectRatio);
    QImage image =
        picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // A white ground that lacks only a sliver at its edge is still paper.
    if (qAlpha(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0))
        < 240) {
        // A shade off white, so that white paint shows against a transparent ground.
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), QColor(0, 0, 0, 16));
    }
    return onWhite(std::move(image));
}

/// A shape with no margin may take up much of the edge, so any light corner speaks for light paper.
/// Also says whether the paper is clean.
std::pair<QRgb, bool> paperOf(const QImage &image)
{
    std::vector<QRgb> rim;
    for (int x = 0; x < image.width(); ++x)
        rim.insert(rim.end(), {image.pixel(x, 0), image.pixel(x, image.height() - 1)});
    for (int y = 0; y < image.height(); ++y)
        rim.insert(rim.end(), {image.pixel(0, y), image.pixel(image.width() - 1, y)});
    std::ranges::sort(rim, {}, [](QRgb colour) { return std::pair(qGray(colour), colour); });
    const QRgb light = rim[rim.size() * 19 / 20];
    const QRgb usual = rim[rim.size() / 2];
    const QRgb paper = difference(light, usual) > 60 || light == 0xffffffff ? light : usual;
    return {paper, difference(light, paper) <= 2};
}

QRect contentOf(const QImage &image, QRgb paper, int grain)
{
    QRect content;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (!content.contains(x, y) && difference(pixelOf(image, x, y), paper) > grain)
                content |= QRect(x, y, 1, 1);
        }
    }
    return content;
}

Bitmap paperAround(const Bitmap &free)
{
    const Blobs blobs(free);
    return free.mapped([&](int pixel) { return blobs.numbers[pixel] == 1; });
}

/// A drawing that is mostly solid black would leave the maze no room, so its large blots are
/// hollowed out. A pupil or a pumpkin's mouth stays as it is.
Bitmap hollowed(const Bitmap &ink)
{
    const int whole = Scan::enclosedBy(ink);
    const Plane<float> depth = distancesTo(inverse(ink));
    const Bitmap cores = withoutSpecks(
        ink.mapped([&](int pixel) { return depth[pixel] > 1.4F * ThinnestInk; }), whole / 40 + 1);
    if (countOf(cores) < 0.3 * whole)
        return ink;
    return ink.mapped([&](int pixel) { return ink[pixel] && !cores[pixel]; });
}

/// Thin lines grow from their middles, so one that is nearly thick enough stays smooth.
Bitmap thickened(const Bitmap &ink)
{
    const Plane<float> depth = distancesTo(inverse(ink));
    // A bump on a line's edge is no middle, since something deeper is near.
    Plane<float> deepest = depth;
    for (int reach = 0; reach < 3; ++reach) {
        deepest = deepest.mapped([&](int pixel) {
            float most = deepest[pixel];
            ink.forNeighbours(pixel, [&](int next) { most = std::max(most, deepest[next]); });
            return most;
        });
    }
    const Plane<float> fromMiddle = distancesTo(ink.mapped([&](int pixel) {
        return ink[pixel] && deepest[pixel] < ThinnestInk / 2
               && depth[pixel] > deepest[pixel] - 0.5F;
    }));
    return ink.mapped(
        [&](int pixel) { return ink[pixel] || fromMiddle[pixel] <= 0.4F * ThinnestInk; });
}

enum class Whereabouts : std::uint8_t { Unknown, Inside, Outside };

/// A disc of this radius is outside wherever it can roll in from the paper, and inside where it is
/// trapped. Both then flood the rest, the widest places first, and so meet where gaps are
/// narrowest.
Plane<Whereabouts> floodedFromDiscs(const Plane<float> &room, float radius)
{
    const Blobs discs(room.mapped([&](int pixel) { return room[pixel] > radius; }));
    Plane<Whereabouts> where = room.mapped([&](int pixel) {
        if (discs.numbers[pixel] == 0)
            return Whereabouts::Unknown;
        return discs.numbers[pixel] == 1 ? Whereabouts::Outside : Whereabouts::Inside;
    });
    std::vector<std::vector<int>> byRoom(int(radius) + 1);
    for (int pixel = 0; pixel < room.size(); ++pixel) {
        if (room[pixel] > radius && room[pixel] <= radius + 2)
            byRoom.back().push_back(pixel);
    }
    for (int level = int(radius); level >= 0; --level) {
        for (std::size_t index = 0; index < byRoom[level].size(); ++index) {
            const int pixel = byRoom[level][index];
            room.forNeighbours(pixel, [&](int next) {
                if (room[next] > 0 && where[next] == Whereabouts::Unknown) {
                    where[next] = where[pixel];
                    byRoom[std::min(level, int(room[next]))].push_back(next);
                }
            });
        }
    }
    return where;
}

/// Shuts the smallest gaps that it takes to enclose much more than the lines do by themselves.
Bitmap sealed(const Bitmap &ink, const Progress &progress)
{
    const Plane<float> room = distancesTo(ink);
    double enclosed = Scan::enclosedBy(ink) - countOf(ink);
    Plane<Whereabouts> best;
    for (const float radius : {5.0F, 10.0F, 20.0F, 36.0F}) {
        progress.checkpoint();
        Plane<Whereabouts> where = floodedFromDiscs(room, radius);
        const auto inside = double(ink.size() - countOf(ink)
                                   - std::ranges::count(where.values, Whereabouts::Outside));
        if (inside > 1.25 * enclosed + 100 * LargestSpeck) {
            enclosed = inside;
            best = std::move(where);
        }
    }
    if (best.size() == 0)
        return ink;
    const Plane<float> fromSeam = distancesTo(ink.mapped([&](int pixel) {
        bool meetsOutside = false;
        ink.forNeighbours(pixel,
                          [&](int next) { meetsOutside |= best[next] == Whereabouts::Outside; });
        return best[pixel] == Whereabouts::Inside && meetsOutside;
    }));
    return ink.mapped(
        [&](int pixel) { return ink[pixel] || fromSeam[pixel] <= 0.55F * ThinnestInk; });
}

} // namespace

Scan::Scan(QImage picture)
{
    QImage image = atTracingSize(picture);
    if (const std::optional<QImage> drawing = withoutRuling(image))
        image = picture = *drawing;
    std::tie(m_paper, m_isPaperClean) = paperOf(image);
    if (const QRect content = contentOf(image, m_paper, m_isPaperClean ? PalestPaint : 24);
        !content.isEmpty()) {
        const double scale = double(picture.width()) / image.width();
        const QRectF place = QTransform::fromScale(scale, double(picture.height()) / image.height())
                                 .mapRect(QRectF(content).adjusted(-2, -2, 2, 2));
        image = atTracingSize(picture.copy(place.toAlignedRect() & picture.rect()));
    }
    m_place = image.rect().translated(PaperMargin, PaperMargin);
    m_pixels = {image.width() + 2 * PaperMargin, image.height() + 2 * PaperMargin, {}};
    m_pixels.values.resize(m_pixels.size());
    for (int y = 0; y < m_pixels.height; ++y) {
        for (int x = 0; x < m_pixels.width; ++x) {
            // Paper that is lit unevenly carries on as it is, or the picture's edge would be a
            // line.
            const QRgb nearest = pixelOf(image, std::clamp(x - PaperMargin, 0, image.width() - 1),
                                         std::clamp(y - PaperMargin, 0, image.height() - 1));
            m_pixels[y * m_pixels.width + x] =
                m_place.contains(x, y) || (!m_isPaperClean && difference(nearest, m_paper) < 60)
                    ? nearest
                    : m_paper;
        }
    }
}

Polygons Scan::silhouette(int threshold, bool takesLight) const
{
    return traced(m_pixels.mapped([&](int pixel) {
        const float darkness = float(threshold - qGray(m_pixels[pixel])) - 0.5F;
        if (!m_place.contains(pixel % m_pixels.width, pixel / m_pixels.width))
            return -128.0F;
        return takesLight ? -darkness : darkness;
    }));
}

int Scan::enclosedBy(const Bitmap &lines)
{
    return lines.size() - countOf(paperAround(inverse(lines)));
}

double Scan::colouredShare(const Bitmap &lines) const
{
    const Bitmap outside = paperAround(inverse(lines));
    const Bitmap coloured = m_pixels.mapped([&](int pixel) {
        return !outside[pixel] && !lines[pixel]
               && difference(m_pixels[pixel], m_paper) > (m_isPaperClean ? 2 * PalestPaint : 50)
               && qGray(m_pixels[pixel]) >= 128;
    });
    return double(countOf(coloured)) / std::max(1, lines.size() - countOf(outside));
}

Bitmap Scan::darkLines(int threshold) const
{
    return m_pixels.mapped([&](int pixel) {
        if (!m_place.contains(pixel % m_pixels.width, pixel / m_pixels.width))
            return false;
        if (isPaperDark())
            return 255 - qGray(m_pixels[pixel]) < threshold
                   && difference(m_pixels[pixel], m_paper) > 60;
        return 300 * brightnessOf(m_pixels[pixel]) < threshold * brightnessOf(m_paper);
    });
}

Bitmap Scan::colourEdges() const
{
    const QRect near = m_place.adjusted(-2, -2, 2, 2);
    return m_pixels.mapped([&](int pixel) {
        if (!near.contains(pixel % m_pixels.width, pixel / m_pixels.width))
            return false;
        const int across = difference(m_pixels[pixel - 2], m_pixels[pixel + 2]);
        const int down =
            difference(m_pixels[pixel - 2 * m_pixels.width], m_pixels[pixel + 2 * m_pixels.width]);
        return across * across + down * down > 36 * 36;
    });
}

/// Around broad patches of any paint on clean paper, however pale.
Bitmap Scan::paleEdges() const
{
    const Plane<float> depth = distancesTo(m_pixels.mapped(
        [&](int pixel) { return difference(m_pixels[pixel], m_paper) <= PalestPaint; }));
    const Plane<float> fromBroad =
        distancesTo(depth.mapped([&](int pixel) { return depth[pixel] > 2 * ThinnestInk; }));
    return depth.mapped([&](int pixel) {
        return depth[pixel] > 0 && depth[pixel] <= 3 && fromBroad[pixel] < 6 * ThinnestInk;
    });
}

/// A photograph has specks on the paper around the drawing, and the table at its edge.
Bitmap Scan::withoutStrays(const Bitmap &ink) const
{
    const Blobs figures(inverse(paperAround(inverse(ink))));
    std::vector<int> inked(figures.sizes.size());
    std::vector<bool> isAtEdge(figures.sizes.size());
    const QRect inner = m_place.adjusted(4, 4, -4, -4);
    for (int pixel = 0; pixel < ink.size(); ++pixel) {
        inked[figures.numbers[pixel]] += ink[pixel];
        if (ink[pixel] && !inner.contains(pixel % ink.width, pixel / ink.width))
            isAtEdge[figures.numbers[pixel]] = true;
    }
    const int largest = std::ranges::max(figures.sizes);
    return ink.mapped([&](int pixel) {
        const int figure = figures.numbers[pixel];
        const int size = figures.sizes[figure];
        const bool isTable = isAtEdge[figure] && size < largest && inked[figure] > 0.6 * size;
        return ink[pixel] && size > largest / 300 && !isTable;
    });
}

Bitmap Scan::lines(int threshold, const Progress &progress) const
{
    const Bitmap dark = darkLines(threshold);
    Bitmap edges = colourEdges();

    if (m_isPaperClean)
        std::ranges::transform(edges.values, paleEdges().values, edges.values.begin(),
                               std::bit_or());
    // A dark line has edges of its own, which would only fatten it.
    const Plane<float> fromDark = distancesTo(dark);
    const Plane<float> fromColours = distancesTo(
        edges.mapped([&](int pixel) { return edges[pixel] && fromDark[pixel] > ThinnestInk; }));
    progress.checkpoint();
    Bitmap ink = dark.mapped([&](int pixel) {
        return dark[pixel] || (edges[pixel] && fromColours[pixel] <= ThinnestInk + 1);
    });
    ink = hollowed(withoutSpecks(thickened(ink), 2 * LargestSpeck));
    ink = inverse(withoutSpecks(inverse(sealed(ink, progress)), LargestSpeck));
    return m_isPaperClean ? ink : withoutStrays(ink);
}

} // namespace mazewright

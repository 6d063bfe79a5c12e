#include "outline/artworks.h"

#include "base/error.h"
#include "fitting/clipping.h"
#include "outline/lineart.h"
#include "qtbase/qgeometry.h"

#include <QPainter>

namespace mazewright {

namespace {

constexpr int UsualThreshold = 128;

/// That of a long strip; for a disc it is the radius.
double meanWidthOf(const Polygons &area)
{
    double rim = 0;
    for (const Segment &side : sidesOf(area))
        rim += distance(side.from, side.to);
    return rim > 0 ? 2 * areaOf(area) / rim : 0;
}

Polygons withoutCrumbs(const Polygons &area)
{
    constexpr double leastArea = 60;
    Polygons kept;
    std::ranges::copy_if(area, std::back_inserter(kept),
                         [](const Polyline &ring) { return std::abs(areaOf(ring)) >= leastArea; });
    return kept;
}

void checkDetail(const Polygons &area)
{
    constexpr std::size_t mostCorners = 40'000;
    if (sidesOf(area).size() > mostCorners)
        throw Error(Text::tr("the picture has too much fine detail; use a simpler drawing, or make "
                             "a photograph maze of it"));
}

/// The lines of a line drawing or of coloured clip art. Empty if the dark part is the whole shape.
Polygons inkIfDrawing(const Scan &scan, const Polygons &dark, const Progress &progress)
{
    if (scan.isPaperDark())
        return {};
    const Bitmap lines = scan.lines(UsualThreshold, progress);
    const bool isLineArt =
        Scan::enclosedBy(lines) > 1.5 * areaOf(dark) && meanWidthOf(dark) < 0.05 * Scan::LongSide;
    return isLineArt || scan.colouredShare(lines) > 0.1 ? withoutCrumbs(traced(lines)) : Polygons();
}

/// The largest, until they make up most of the drawing. Eyes and buttons are left over.
std::vector<bool> usualChoiceAmong(const std::vector<Polygons> &regions)
{
    double whole = 0;
    for (const Polygons &region : regions)
        whole += areaOf(region);
    std::vector<bool> isChosen;
    double taken = 0;
    for (const Polygons &region : regions) {
        const double share = areaOf(region) / whole;
        isChosen.push_back(taken == 0 || share >= (taken < 0.85 ? 0.015 : 0.04));
        taken += share;
    }
    return isChosen;
}

QPainterPath pathOf(const Polygons &area)
{
    QPainterPath path;
    for (const Polyline &ring : area) {
        QPolygonF polygon;
        std::ranges::transform(ring, std::back_inserter(polygon), toQPoint);
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

template <class Paint>
QImage paintedIn(const Rect &box, int side, Paint paint)
{
    const double scale = side / std::max(box.width(), box.height());
    QImage image((toQRect(box).size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-box.left, -box.top);
    paint(painter);
    painter.end();
    return image;
}

} // namespace

Polygons areaOf(const QPainterPath &path)
{
    // Qt flattens curves to half a unit.
    constexpr double fineness = 8;
    Polygons rings;
    for (const QPolygonF &polygon :
         path.toSubpathPolygons(QTransform::fromScale(fineness, fineness))) {
        Polyline &ring = rings.emplace_back();
        for (const QPointF point : polygon)
            ring.push_back(toPoint(point / fineness));
    }
    return united(rings);
}

Artwork shapeArtwork(const Polygons &outline, const Polygons &details)
{
    return {.area = subtracted(outline, withoutHoles(details)), .border = outline, .ink = details};
}

Artwork silhouetteArtwork(const QImage &picture, int threshold, bool isLightInside,
                          const Progress &progress)
{
    const Scan scan(picture);
    Polygons shape = withoutCrumbs(scan.silhouette(threshold, isLightInside && scan.isPaperDark()));
    checkDetail(shape);
    const Polygons ink =
        threshold == UsualThreshold ? inkIfDrawing(scan, shape, progress) : Polygons();
    if (!ink.empty()) {
        checkDetail(ink);
        shape = withoutHoles(ink);
    }
    if (areaOf(shape) <= 0)
        throw Error(
            Text::tr("the picture shows no shape; use a bolder picture or another threshold"));
    if (!isLightInside || scan.isPaperDark())
        return shapeArtwork(united(shape));
    return {.area = shape, .ink = ink.empty() ? shape : ink, .isHole = true};
}

bool isDrawing(const QImage &picture, const Progress &progress)
{
    const Scan scan(picture);
    return !inkIfDrawing(scan, scan.silhouette(UsualThreshold, false), progress).empty();
}

Artwork holeArtwork(const Artwork &shape)
{
    const Polygons whole = united(shape.border, shape.ink);
    return {.area = whole,
            .ink = subtracted(whole, intersected(shape.ink, shape.border)),
            .isHole = true};
}

Artwork drawingArtwork(const QImage &picture, int threshold, const std::vector<Point> &toggles,
                       const Progress &progress)
{
    Artwork artwork{.ink = traced(Scan(picture).lines(threshold, progress))};
    if (artwork.ink.empty())
        throw Error(
            Text::tr("the picture shows no lines; use a bolder drawing or a higher threshold"));
    checkDetail(artwork.ink);
    artwork.ink = united(artwork.ink);
    std::vector<Polygons> regions = piecesOf(subtracted(withoutHoles(artwork.ink), artwork.ink));
    const Rect bounds = artwork.bounds();
    const double narrowest = 0.012 * std::max(bounds.width(), bounds.height());
    std::erase_if(regions,
                  [narrowest](const Polygons &region) { return meanWidthOf(region) < narrowest; });
    std::ranges::stable_sort(regions, std::greater(),
                             [](const Polygons &region) { return areaOf(region); });
    if (regions.empty() || areaOf(regions.front()) < 0.004 * bounds.width() * bounds.height())
        throw Error(Text::tr("the drawing's lines enclose no area large enough for a maze; close "
                             "the gaps in its outer line, or use a drawing with larger areas"));

    std::vector<bool> isChosen = usualChoiceAmong(regions);
    for (const Point share : toggles) {
        const Point point{std::lerp(bounds.left, bounds.right, share.x),
                          std::lerp(bounds.top, bounds.bottom, share.y)};
        const auto region = std::ranges::find_if(
            regions, [point](const Polygons &area) { return encloses(area, point); });
        if (region == regions.end())
            throw Error(Text::tr("there is no region with room for a maze at %1,%2")
                            .arg(std::lround(100 * share.x))
                            .arg(std::lround(100 * share.y)));
        isChosen[region - regions.begin()].flip();
    }
    for (std::size_t index = 0; index < regions.size(); ++index) {
        if (isChosen[index])
            std::ranges::copy(regions[index], std::back_inserter(artwork.area));
    }
    if (artwork.area.empty())
        throw Error(Text::tr("the maze needs at least one region of the drawing"));
    return artwork;
}

QImage pictureOf(const Artwork &artwork)
{
    Rect box = artwork.bounds();
    if (artwork.isHole)
        box = box.grown(0.25 * std::min(box.width(), box.height())
                        + 0.05 * std::max(box.width(), box.height()));
    QImage picture = paintedIn(box, Scan::LongSide, [&](QPainter &painter) {
        painter.fillPath(pathOf(artwork.area), Qt::black);
    });
    if (artwork.isHole)
        picture.invertPixels();
    return picture;
}

QImage sketchOf(const Artwork &artwork, int side)
{
    const Rect bounds = artwork.bounds();
    const double line = std::max(bounds.width(), bounds.height()) / 28;
    return paintedIn(bounds.grown(line), side, [&](QPainter &painter) {
        painter.fillPath(pathOf(artwork.ink), Qt::black);
        painter.strokePath(pathOf(artwork.border),
                           QPen(Qt::black, line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    });
}

} // namespace mazewright

#include "fitting/clipping.h"

#include "grid/fitting.h"

#include <polyclipping/clipper.hpp>

namespace mazewright {

namespace {

ClipperLib::Paths toPaths(const Polygons &area)
{
    ClipperLib::Paths paths;
    for (const Polyline &ring : area) {
        ClipperLib::Path &path = paths.emplace_back();
        path.reserve(ring.size());
        for (const Point point : ring)
            path.emplace_back(std::llround(point.x * Fitting::Steps),
                              std::llround(point.y * Fitting::Steps));
    }
    return paths;
}

Polyline toRing(const ClipperLib::Path &path)
{
    Polyline ring;
    ring.reserve(path.size());
    for (const ClipperLib::IntPoint &point : path)
        ring.push_back({double(point.X) / Fitting::Steps, double(point.Y) / Fitting::Steps});
    return ring;
}

Polygons toPolygons(const ClipperLib::Paths &paths)
{
    Polygons area;
    std::ranges::transform(paths, std::back_inserter(area), toRing);
    return area;
}

template <class Result>
void clip(ClipperLib::ClipType operation, const Polygons &one, const Polygons &other,
          Result &result)
{
    ClipperLib::Clipper clipper;
    clipper.AddPaths(toPaths(one), ClipperLib::ptSubject, true);
    clipper.AddPaths(toPaths(other), ClipperLib::ptClip, true);
    clipper.Execute(operation, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
}

Polygons clipped(ClipperLib::ClipType operation, const Polygons &one, const Polygons &other)
{
    ClipperLib::Paths paths;
    clip(operation, one, other, paths);
    return toPolygons(paths);
}

} // namespace

Polygons united(const Polygons &one, const Polygons &other)
{
    return clipped(ClipperLib::ctUnion, one, other);
}

Polygons intersected(const Polygons &one, const Polygons &other)
{
    return clipped(ClipperLib::ctIntersection, one, other);
}

Polygons subtracted(const Polygons &from, const Polygons &taken)
{
    return clipped(ClipperLib::ctDifference, from, taken);
}

Polygons widened(const Polygons &area, double margin)
{
    ClipperLib::ClipperOffset offset(2, 0.03 * std::abs(margin) * Fitting::Steps);
    offset.AddPaths(toPaths(area), ClipperLib::jtRound, ClipperLib::etClosedPolygon);
    ClipperLib::Paths paths;
    offset.Execute(paths, margin * Fitting::Steps);
    return toPolygons(paths);
}

Polygons widenedSharply(const Polygons &area, double margin)
{
    ClipperLib::ClipperOffset offset;
    offset.AddPaths(toPaths(area), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths paths;
    offset.Execute(paths, margin * Fitting::Steps);
    return toPolygons(paths);
}

Polygons strokedArea(const std::vector<Polyline> &lines, double width, bool hasSquareEnds)
{
    ClipperLib::ClipperOffset offset(2, 0.01 * width * Fitting::Steps);
    const ClipperLib::EndType ends =
        hasSquareEnds ? ClipperLib::etOpenSquare : ClipperLib::etOpenRound;
    for (const ClipperLib::Path &path : toPaths(lines)) {
        const bool isRing = path.size() > 3 && path.front() == path.back();
        offset.AddPath(path, hasSquareEnds ? ClipperLib::jtMiter : ClipperLib::jtRound,
                       isRing ? ClipperLib::etClosedLine : ends);
    }
    ClipperLib::Paths paths;
    offset.Execute(paths, width / 2 * Fitting::Steps);
    return toPolygons(paths);
}

std::vector<Polygons> piecesOf(const Polygons &area)
{
    ClipperLib::PolyTree tree;
    clip(ClipperLib::ctUnion, area, {}, tree);
    std::vector<Polygons> pieces;
    for (const ClipperLib::PolyNode *node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole())
            continue;
        Polygons &piece = pieces.emplace_back(Polygons{toRing(node->Contour)});
        for (const ClipperLib::PolyNode *hole : node->Childs)
            piece.push_back(toRing(hole->Contour));
    }
    return pieces;
}

Polygons withoutHoles(const Polygons &area)
{
    Polygons outer = united(area);
    std::erase_if(outer, [](const Polyline &ring) { return areaOf(ring) < 0; });
    return united(outer);
}

Point snapped(Point point)
{
    return Point{std::round(point.x * Fitting::Steps), std::round(point.y * Fitting::Steps)}
           * (1 / Fitting::Steps);
}

} // namespace mazewright

#include "print/solid.h"

#include "base/error.h"

#include <GL/glu.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace mazewright {
namespace {

struct Tessellation
{
    std::vector<const Point *> corners;
    bool hasFailed = false;
};

/// Three corners for each triangle, running as the outer rings do. Nothing if rings cross.
std::optional<Polyline> trianglesOf(const Polygons &area)
{
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> glu(gluNewTess(), gluDeleteTess);
    const auto listen = [&glu](GLenum event, auto *function) {
        gluTessCallback(glu.get(), event, reinterpret_cast<void (*)()>(function));
    };
    listen(
        GLU_TESS_VERTEX_DATA, +[](void *corner, void *result) {
            static_cast<Tessellation *>(result)->corners.push_back(
                static_cast<const Point *>(corner));
        });
    listen(
        GLU_TESS_ERROR_DATA,
        +[](GLenum, void *result) { static_cast<Tessellation *>(result)->hasFailed = true; });
    // With this one listening, there are no fans and strips.
    listen(GLU_TESS_EDGE_FLAG, +[](GLboolean) {});
    gluTessNormal(glu.get(), 0, 0, 1);

    Tessellation result;
    Polygons rings = area;
    gluTessBeginPolygon(glu.get(), &result);
    for (Polyline &ring : rings) {
        gluTessBeginContour(glu.get());
        for (Point &point : ring)
            gluTessVertex(glu.get(), std::array{point.x, point.y, 0.0}.data(), &point);
        gluTessEndContour(glu.get());
    }
    gluTessEndPolygon(glu.get());
    if (result.hasFailed)
        return std::nullopt;
    Polyline corners;
    std::ranges::transform(result.corners, std::back_inserter(corners),
                           [](const Point *corner) { return *corner; });
    return corners;
}

/// Turning y upwards mirrors everything, so each facet lists its corners backwards.
class SolidBuilder
{
public:
    explicit SolidBuilder(double depth)
        : m_depth(depth)
    {}

    std::vector<Facet> facets;

    void addLid(const Polygons &area, double height, bool facesUp)
    {
        const Polyline corners = trianglesOf(area).value_or(Polyline());
        for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
            Facet facet{at(corners[first], height), at(corners[first + 1], height),
                        at(corners[first + 2], height)};
            if (facesUp)
                std::ranges::reverse(facet);
            facets.push_back(facet);
        }
    }

    void addSides(const Polygons &area, double bottom, double top)
    {
        for (const auto &[from, to] : sidesOf(area)) {
            facets.push_back({at(to, bottom), at(from, bottom), at(from, top)});
            facets.push_back({at(to, bottom), at(from, top), at(to, top)});
        }
    }

private:
    Vertex at(Point point, double height) const
    {
        return {float(point.x), float(m_depth - point.y), float(height)};
    }

    double m_depth;
};

/// Each edge must be there once in each direction.
bool isWatertight(const std::vector<Facet> &facets)
{
    std::vector<std::pair<Vertex, Vertex>> forth;
    std::vector<std::pair<Vertex, Vertex>> back;
    for (const Facet &facet : facets) {
        for (std::size_t corner = 0; corner < facet.size(); ++corner) {
            const Vertex &from = facet[corner];
            const Vertex &to = facet[(corner + 1) % facet.size()];
            (from < to ? forth : back).emplace_back(std::min(from, to), std::max(from, to));
        }
    }
    std::ranges::sort(forth);
    std::ranges::sort(back);
    return forth == back && std::ranges::adjacent_find(forth) == forth.end();
}

} // namespace

std::vector<Facet> solidOf(const Model &model, const ModelOptions &options)
{
    // By chance two outlines may just touch. A trace wider, they merge.
    constexpr int attempts = 5;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto [walls, base] = model.outlines(0.004 * attempt * model.wallWidth());
        SolidBuilder solid(model.size().height());
        if (options.base > 0) {
            Polygons floor = base;
            floor.insert(floor.end(), walls.begin(), walls.end());
            solid.addLid(base, 0, false);
            solid.addSides(base, 0, options.base);
            solid.addLid(floor, options.base, true);
        } else {
            solid.addLid(walls, 0, false);
        }
        solid.addSides(walls, options.base, options.base + options.wallHeight);
        solid.addLid(walls, options.base + options.wallHeight, true);
        if (isWatertight(solid.facets))
            return std::move(solid.facets);
    }
    throw Error(Text::tr("these walls give no watertight model; try another wall thickness"));
}

} // namespace mazewright

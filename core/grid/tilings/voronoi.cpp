// Organic cells in a rectangle, around one random site in each square of a lattice.
//
// Delaunay's test on each four sites decides which cells are neighbours. A true Voronoi diagram has
// edges too short to walk through, so the corners start between the triangles' circumcentres and
// centroids and are then eased apart. Only arithmetic and square roots are used, which IEEE 754
// fixes to the bit: a seed gives the same cells everywhere.

#include "base/random.h"
#include "grid/gridcatalogue.h"
#include "grid/junctions.h"

namespace mazewright {
namespace {

constexpr double SitePitch = 1.4;
/// How far a site strays from the middle of its square, as a share of the pitch.
constexpr double SiteJitter = 0.36;
constexpr double WantedEdge = 0.7;
constexpr int EasingRounds = 10;

/// The site's place does not depend on the grid's size, so resizing keeps the cells.
Point siteAt(const GridSpec &spec, int x, int y)
{
    Random random = Random::at(spec.seed, x, y);
    const double across = 2 * random.unit() - 1;
    const double down = 2 * random.unit() - 1;
    return (Point{x + 0.5, y + 0.5} + Point{across, down} * SiteJitter) * SitePitch;
}

/// Whether d is inside the circle through a, b and c, which run clockwise.
bool isInCircle(Point a, Point b, Point c, Point d)
{
    a = a - d;
    b = b - d;
    c = c - d;
    return dot(a, a) * cross(b, c) + dot(b, b) * cross(c, a) + dot(c, c) * cross(a, b) > 0;
}

Point cornerBetween(Point a, Point b, Point c)
{
    const Point u = b - a;
    const Point v = c - a;
    const Point centroid = (u + v) * (1.0 / 3);
    const Point circumcentre =
        Point{v.y * dot(u, u) - u.y * dot(v, v), u.x * dot(v, v) - v.x * dot(u, u)}
        * (0.5 / cross(u, v));
    // A thin triangle's circumcentre is far away.
    constexpr double mostShift = 0.2;
    const double share = std::min(0.6, mostShift / distance(centroid, circumcentre));
    return a + between(centroid, circumcentre, share);
}

Junction innerJunction(const GridSpec &spec, int x, int y)
{
    const Point northWest = siteAt(spec, x - 1, y - 1);
    const Point northEast = siteAt(spec, x, y - 1);
    const Point southEast = siteAt(spec, x, y);
    const Point southWest = siteAt(spec, x - 1, y);
    if (isInCircle(northWest, northEast, southEast, southWest)) {
        return {cornerBetween(northWest, northEast, southWest),
                cornerBetween(northEast, southEast, southWest), Junction::Split::Falling};
    }
    return {cornerBetween(northWest, southEast, southWest),
            cornerBetween(northWest, northEast, southEast), Junction::Split::Rising};
}

/// On the rectangle, halfway between the two sites beside it.
Junction borderJunction(const GridSpec &spec, int x, int y)
{
    const Point halfway =
        between(siteAt(spec, std::max(x - 1, 0), std::max(y - 1, 0)),
                siteAt(spec, std::min(x, spec.columns - 1), std::min(y, spec.rows - 1)));
    const Point corner{x % spec.columns == 0 ? x * SitePitch : halfway.x,
                       y % spec.rows == 0 ? y * SitePitch : halfway.y};
    return {corner, corner};
}

/// Lengthens an edge that is too short. Corners on the border stay where they are.
void easeApart(Point &from, bool fromMoves, Point &to, bool toMoves)
{
    if (dot(to - from, to - from) >= WantedEdge * WantedEdge)
        return;
    const double span = distance(from, to);
    const Point push = (to - from) * ((WantedEdge - span) / span / 2);
    if (fromMoves)
        from = from - push;
    if (toMoves)
        to = to + push;
}

void easeEdges(std::vector<Junction> &junctions, const GridSpec &spec)
{
    const auto moves = [](const Junction &junction) {
        return junction.split != Junction::Split::Whole;
    };
    const int stride = spec.columns + 1;
    for (int y = 0; y < spec.rows; ++y) {
        for (int x = 0; x < spec.columns; ++x) {
            Junction &here = junctions[y * stride + x];
            Junction &east = junctions[y * stride + x + 1];
            Junction &south = junctions[(y + 1) * stride + x];
            if (moves(here))
                easeApart(here.left, true, here.right, true);
            easeApart(here.right, moves(here), east.left, moves(east));
            easeApart(here.lower(), moves(here), south.upper(), moves(south));
        }
    }
}

} // namespace

Tiling tileVoronoi(const GridSpec &spec)
{
    std::vector<Junction> junctions;
    junctions.reserve(std::size_t(spec.columns + 1) * (spec.rows + 1));
    for (int y = 0; y <= spec.rows; ++y) {
        for (int x = 0; x <= spec.columns; ++x) {
            const bool isOnBorder = x % spec.columns == 0 || y % spec.rows == 0;
            junctions.push_back(isOnBorder ? borderJunction(spec, x, y)
                                           : innerJunction(spec, x, y));
        }
    }
    for (int round = 0; round < EasingRounds; ++round)
        easeEdges(junctions, spec);
    return tileBetween(junctions, spec.columns, spec.rows);
}

} // namespace mazewright

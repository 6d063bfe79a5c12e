#include "grid/fittedgeometry.h"

#include "base/error.h"

#include <set>

namespace mazewright {

namespace {

/// Rises with the angle, clockwise from the upper left, so that a square's sides keep their
/// numbers.
double turnOf(Point direction)
{
    const Point turned{-direction.x - direction.y, direction.x - direction.y};
    const double share = turned.x / std::max(1e-9, std::abs(turned.x) + std::abs(turned.y));
    return turned.y >= 0 ? 1 - share : 3 + share;
}

bool isSound(const Fitting &fitting)
{
    const std::size_t count = fitting.cells.size();
    std::set<std::pair<CellId, CellId>> pairs;
    const auto isSoundLink = [&](const Fitting::Link &link) {
        return link.one < count && link.one != link.other && link.from != link.to
               && (link.other < count || link.other == NoCell)
               && pairs.insert(std::minmax(link.one, link.other)).second;
    };
    const auto isSoundWall = [count](const Fitting::FixedWall &wall) {
        return wall.one < count && wall.other < count;
    };
    const auto hasFloor = [](const Fitting::Cell &cell) { return areaOf(cell.floor) > 0; };
    return count > 0 && std::ranges::all_of(fitting.cells, hasFloor)
           && std::ranges::is_sorted(fitting.cells, {}, &Fitting::Cell::row)
           && std::ranges::all_of(fitting.links, isSoundLink)
           && std::ranges::all_of(fitting.fixedWalls, isSoundWall);
}

} // namespace

FittedGeometry::FittedGeometry(Fitting fitting)
    : m_fitting(std::move(fitting))
    , m_links(m_fitting.cells.size())
    , m_fixedWalls(m_fitting.cells.size())
{
    if (!isSound(m_fitting))
        throw Error(Text::tr("the fitted cells are damaged"));
    listSides();
    fileBoxes();
}

void FittedGeometry::listSides()
{
    for (std::uint32_t index = 0; index < m_fitting.links.size(); ++index) {
        m_links[m_fitting.links[index].one].push_back(index);
        if (const CellId other = m_fitting.links[index].other; other != NoCell)
            m_links[other].push_back(index);
    }
    for (CellId cell = 0; cell < m_links.size(); ++cell) {
        if (m_links[cell].size() > MaxSides)
            throw Error(Text::tr("the fitted cells are damaged"));
        std::ranges::stable_sort(m_links[cell], {}, [&](std::uint32_t index) {
            return turnOf(m_fitting.links[index].door - centre(cell));
        });
    }
    for (std::uint32_t index = 0; index < m_fitting.fixedWalls.size(); ++index) {
        const Fitting::FixedWall &wall = m_fitting.fixedWalls[index];
        m_fixedWalls[wall.one].push_back(index);
        if (wall.other != wall.one)
            m_fixedWalls[wall.other].push_back(index);
    }
}

void FittedGeometry::fileBoxes()
{
    // A cell's box takes in its slots, so that they are drawn again whenever it changes.
    std::vector<Rect> boxes;
    for (CellId cell = 0; cell < m_links.size(); ++cell) {
        Rect box = boundsOf(m_fitting.cells[cell].floor).including(centre(cell));
        for (const std::uint32_t index : m_links[cell]) {
            for (const Point corner : m_fitting.links[index].slot)
                box = box.including(corner);
        }
        boxes.push_back(box);
        m_widestCell = std::max({m_widestCell, box.width(), box.height()});
    }
    m_cells = BoxIndex(std::move(boxes));

    for (const Polygons *rings :
         {&m_fitting.artwork.border, &m_fitting.artwork.ink, &m_fitting.frame})
        std::ranges::copy(sidesOf(*rings), std::back_inserter(m_lines));
    std::vector<Rect> lineBoxes;
    std::ranges::transform(m_lines, std::back_inserter(lineBoxes), &Segment::bounds);
    m_lineBoxes = BoxIndex(std::move(lineBoxes));
    m_bounds = Rect()
                   .including(m_lineBoxes.bounds().grown(Fitting::Margin).bottomRight())
                   .including(m_cells.bounds().bottomRight());
}

Mesh FittedGeometry::mesh() const
{
    Mesh mesh{.firstSide = {0}};
    for (CellId cell = 0; cell < m_links.size(); ++cell) {
        for (const std::uint32_t index : m_links[cell]) {
            const Fitting::Link &joint = m_fitting.links[index];
            const CellId next = joint.one == cell ? joint.other : joint.one;
            mesh.neighbour.push_back(next);
            mesh.backSide.push_back(next == NoCell
                                        ? 0
                                        : std::uint8_t(std::ranges::find(m_links[next], index)
                                                       - m_links[next].begin()));
        }
        mesh.firstSide.push_back(std::uint32_t(mesh.neighbour.size()));
        mesh.locations.push_back(centre(cell));
    }
    mesh.scaleLocations();
    return mesh;
}

const Fitting::Link &FittedGeometry::link(Wall wall) const
{
    return m_fitting.links[m_links[wall.cell][wall.side]];
}

Polyline FittedGeometry::wayTo(Wall wall) const
{
    const Fitting::Link &joint = link(wall);
    Polyline way{centre(wall.cell)};
    std::ranges::copy(joint.one == wall.cell ? joint.bendsInOne : joint.bendsInOther,
                      std::back_inserter(way));
    way.push_back(joint.door);
    return way;
}

bool FittedGeometry::covers(const Rect &box) const
{
    const auto reachesIn = [&](std::uint32_t line) {
        return box.contains(m_lines[line].nearestTo(box.centre()));
    };
    return std::ranges::any_of(m_lineBoxes.touching(box), reachesIn)
           || cellAt(box.centre()) != NoCell;
}

Edge FittedGeometry::edge(Wall wall) const
{
    const Fitting::Link &joint = link(wall);
    return joint.one == wall.cell ? Edge{joint.from, joint.to} : Edge{joint.to, joint.from};
}

// A door through a thick line lies on no cell's floor. Its halves count for the cells on either
// hand, so that a pointer can be led through it.
CellId FittedGeometry::cellAt(Point point) const
{
    const std::vector<CellId> near = cellsIn(Rect::around(point));
    for (const CellId cell : near) {
        if (encloses(m_fitting.cells[cell].floor, point))
            return cell;
    }
    for (const CellId cell : near) {
        for (Side side = 0; side < sideCount(cell); ++side) {
            const Fitting::Link &joint = link({cell, side});
            if (encloses({joint.slot}, point)
                && dot(point - joint.door, edge({cell, side}).outward()) <= 0)
                return cell;
        }
    }
    return NoCell;
}

} // namespace mazewright

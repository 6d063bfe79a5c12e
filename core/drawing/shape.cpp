#include "drawing/shape.h"

#include <utility>

namespace mazewright {

std::vector<std::span<const Shape::Node>> Shape::parts() const
{
    std::vector<std::span<const Node>> list;
    for (auto first = m_nodes.begin(); first != m_nodes.end();) {
        const auto next =
            std::ranges::find(first + 1, m_nodes.end(), Node::Kind::Move, &Node::kind);
        list.emplace_back(std::exchange(first, next), next);
    }
    return list;
}

void Shape::moveTo(Point to)
{
    m_nodes.push_back({Node::Kind::Move, to});
    m_partStart = to;
}

void Shape::lineTo(Point to)
{
    if (m_nodes.back().kind == Node::Kind::Line) {
        const Point last = end() - m_nodes[m_nodes.size() - 2].to;
        if (std::abs(cross(last, to - end())) < 1e-9 && dot(last, to - end()) > 0)
            m_nodes.pop_back();
    }
    m_nodes.push_back({Node::Kind::Line, to});
}

void Shape::arcTo(Point to, Point centre)
{
    m_nodes.push_back({Node::Kind::Arc, to, centre});
}

void Shape::curveTo(Point first, Point second, Point to)
{
    m_nodes.push_back({Node::Kind::Curve, to, first, second});
}

void Shape::follow(const Edge &edge)
{
    if (edge.arcCentre)
        arcTo(edge.to, *edge.arcCentre);
    else
        lineTo(edge.to);
}

void Shape::close()
{
    m_nodes.push_back({Node::Kind::Close, m_partStart});
}

void Shape::addLine(Point from, Point to)
{
    moveTo(from);
    lineTo(to);
}

void Shape::addCircle(Point centre, double radius)
{
    moveTo(centre + Point{radius, 0});
    for (const Point quarter : {Point{0, 1}, Point{-1, 0}, Point{0, -1}, Point{1, 0}})
        arcTo(centre + quarter * radius, centre);
    close();
}

void Shape::addPolygon(std::initializer_list<Point> corners)
{
    moveTo(*corners.begin());
    for (const Point corner : std::span(corners).subspan(1))
        lineTo(corner);
    close();
}

void Shape::addLine(const Polyline &line)
{
    if (line.size() < 2)
        return;
    moveTo(line.front());
    for (const Point point : std::span(line).subspan(1))
        lineTo(point);
}

void Shape::addRings(const Polygons &rings)
{
    for (const Polyline &ring : rings) {
        if (ring.size() > 2) {
            addLine(ring);
            close();
        }
    }
}

} // namespace mazewright

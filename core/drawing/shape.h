#pragma once

#include "grid/geometry.h"
#include "grid/polygons.h"

#include <span>

namespace mazewright {

/// Lines, true arcs and curves, in one or more parts.
class Shape
{
public:
    struct Node
    {
        enum class Kind { Move, Line, Arc, Curve, Close };

        Kind kind;
        Point to;
        /// An arc's centre, or a cubic curve's first control point.
        Point first;
        Point second;
    };

    std::span<const Node> nodes() const { return m_nodes; }
    /// Each starts with a move.
    std::vector<std::span<const Node>> parts() const;
    bool isEmpty() const { return m_nodes.empty(); }
    Point end() const { return m_nodes.back().to; }
    void clear() { m_nodes.clear(); }

    void moveTo(Point to);
    /// A line that carries straight on from the last one extends it.
    void lineTo(Point to);
    /// The short way round. Much more than a quarter turn would be painted out of true.
    void arcTo(Point to, Point centre);
    void curveTo(Point first, Point second, Point to);
    /// The line or arc of an edge that starts where the shape ends.
    void follow(const Edge &edge);
    void close();

    /// Whole parts only.
    void append(std::span<const Node> parts)
    {
        m_nodes.insert(m_nodes.end(), parts.begin(), parts.end());
    }
    void append(const Shape &other) { append(other.nodes()); }
    void addLine(Point from, Point to);
    void addLine(const Polyline &line);
    void addRings(const Polygons &rings);
    void addCircle(Point centre, double radius);
    void addPolygon(std::initializer_list<Point> corners);

private:
    std::vector<Node> m_nodes;
    Point m_partStart;
};

} // namespace mazewright

#include "formats/scan/mazeboxes.h"

namespace mazewright {
namespace {

constexpr std::array BoxEdges{Qt::LeftEdge, Qt::TopEdge, Qt::RightEdge, Qt::BottomEdge};

/// The row or column that is this far inside an edge.
QRect lineOf(const QRect &box, Qt::Edge edge, int depth)
{
    if (edge == Qt::LeftEdge || edge == Qt::RightEdge)
        return {edge == Qt::LeftEdge ? box.left() + depth : box.right() - depth, box.top(), 1,
                box.height()};
    return {box.left(), edge == Qt::TopEdge ? box.top() + depth : box.bottom() - depth, box.width(),
            1};
}

int depthOf(const QRect &box, Qt::Edge edge)
{
    return edge == Qt::LeftEdge || edge == Qt::RightEdge ? box.width() : box.height();
}

double inkShareOf(const InkMap &ink, const QRect &line)
{
    return double(ink.count(line)) / (double(line.width()) * line.height());
}

/// A frame is unbroken, and nothing touches it from inside.
QRect withoutFrame(const InkMap &ink, const QRect &box)
{
    int width = 0;
    for (const Qt::Edge edge : BoxEdges) {
        if (inkShareOf(ink, lineOf(box, edge, 0)) < 0.99)
            return box;
        width = std::max(width, rimOf(ink, box, edge));
    }
    const QRect hollow = box.adjusted(width, width, -width, -width);
    const QRect content = ink.trimmed(hollow);
    return !content.isEmpty() && hollow.contains(content, true) ? content : box;
}

/// The most lines in a row that hold ink, if they are most of those that do.
QRect deepestBand(const InkMap &ink, const QRect &box, Qt::Edge edge)
{
    QRect best;
    QRect band;
    int inkedLines = 0;
    for (int depth = 0; depth < depthOf(box, edge); ++depth) {
        const QRect line = lineOf(box, edge, depth);
        band = ink.count(line) > 0 ? band | line : QRect();
        inkedLines += band.isEmpty() ? 0 : 1;
        if (depthOf(band, edge) > depthOf(best, edge))
            best = band;
    }
    return 2 * depthOf(best, edge) > inkedLines ? ink.trimmed(best) : box;
}

/// Whether several strokes run from an edge right through the strip along it. Then it is a row of
/// the maze, and no margin with a title or an arrow. The ticks of an axis are shorter,
/// beside the maze or beside its border.
bool isCrossedByWalls(const InkMap &ink, const QRect &box, Qt::Edge edge, int depth)
{
    const QRect behind = lineOf(box, edge, depth) | lineOf(box, edge, depthOf(box, edge) - 1);
    if (50 * depth < depthOf(box, edge) || 2 * depth < rimOf(ink, behind, edge))
        return false;
    const QRect strip = lineOf(box, edge, 0) | lineOf(box, edge, depth);
    const Qt::Edge across =
        edge == Qt::LeftEdge || edge == Qt::RightEdge ? Qt::TopEdge : Qt::LeftEdge;
    int walls = 0;
    bool wasWall = false;
    for (int along = 0; along < depthOf(strip, across); ++along) {
        const bool isWall = inkShareOf(ink, lineOf(strip, across, along)) > 0.95;
        walls += int(isWall && !wasWall);
        wasWall = isWall;
    }
    return walls > 2;
}

/// From the first line on each side that is mostly ink, if the rest is only a little.
QRect withinBorder(const InkMap &ink, const QRect &box)
{
    std::array<int, 4> depths{};
    for (std::size_t side = 0; side < depths.size(); ++side) {
        const int deepest = depthOf(box, BoxEdges[side]) / 3;
        while (depths[side] < deepest
               && inkShareOf(ink, lineOf(box, BoxEdges[side], depths[side])) < 0.5)
            ++depths[side];
        if (depths[side] == deepest || isCrossedByWalls(ink, box, BoxEdges[side], depths[side]))
            return box;
    }
    const QRect inner = box.adjusted(depths[0], depths[1], -depths[2], -depths[3]);
    return 10 * ink.count(inner) > 8 * ink.count(box) ? inner : box;
}

} // namespace

int rimOf(const InkMap &ink, const QRect &box, Qt::Edge edge)
{
    int depth = 0;
    while (depth < depthOf(box, edge) && inkShareOf(ink, lineOf(box, edge, depth)) > 0.8)
        ++depth;
    return depth;
}

std::vector<QRect> mazeBoxes(const InkMap &ink)
{
    if (ink.box().isEmpty())
        return {};
    std::vector<QRect> boxes{ink.box()};
    const auto add = [&boxes](const QRect &box) {
        if (box != boxes.back())
            boxes.push_back(box);
    };
    const auto addBand = [&] {
        add(deepestBand(ink, deepestBand(ink, boxes.back(), Qt::TopEdge), Qt::LeftEdge));
    };
    // A title may stand outside a frame or inside it.
    addBand();
    if (const QRect content = withoutFrame(ink, boxes.back()); content != boxes.back()) {
        add(content);
        addBand();
    }
    add(withinBorder(ink, boxes.back()));
    // That may be the frame of a plot, without its ticks.
    add(withoutFrame(ink, boxes.back()));
    return boxes;
}

} // namespace mazewright

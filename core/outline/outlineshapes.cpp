#include "outline/fittedforms.h"
#include "outline/outline.h"

#include <QTransform>

namespace mazewright {
namespace {

/// Corners around the origin, from the top, at these distances by turns.
QPainterPath radialPolygon(int corners, double evenRadius, double oddRadius)
{
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double radius = corner % 2 == 0 ? evenRadius : oddRadius;
        polygon << QLineF::fromPolar(radius, 90 - 360.0 * corner / corners).p2();
    }
    QPainterPath path;
    path.addPolygon(polygon);
    return path;
}

QPainterPath disc(QPointF centre, double radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

/// A right half that starts and ends on the y axis, with its mirror image.
QPainterPath symmetric(QPainterPath half)
{
    half.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return half;
}

QPainterPath symmetric(const QPolygonF &corners)
{
    QPainterPath half;
    half.addPolygon(corners);
    return symmetric(half);
}

QPainterPath heartPath()
{
    QPainterPath half({0, 20});
    half.cubicTo(10, -8, 50, -4, 50, 28);
    half.cubicTo(50, 54, 20, 70, 0, 90);
    return symmetric(half);
}

QPainterPath flowerPath()
{
    QPainterPath path = disc({}, 60);
    for (int petal = 0; petal < 6; ++petal)
        path |= disc(QLineF::fromPolar(68, 90 + 60 * petal).p2(), 32);
    return path;
}

QPainterPath butterflyPath()
{
    QPainterPath half({0, 24});
    half.cubicTo(14, 4, 40, -6, 52, 2);
    half.cubicTo(60, 16, 50, 38, 32, 44);
    half.cubicTo(50, 54, 46, 82, 28, 82);
    half.cubicTo(14, 82, 6, 72, 0, 62);
    return symmetric(half);
}

QPainterPath catPath()
{
    QPainterPath half({0, 18});
    half.quadTo(10, 18, 17, 20);
    half.lineTo(44, 0);
    half.lineTo(45, 38);
    half.cubicTo(58, 68, 36, 92, 0, 92);
    return symmetric(half);
}

QPainterPath fishPath()
{
    QPainterPath half({0, 0});
    half.cubicTo(40, 18, 40, 62, 9, 86);
    half.lineTo(28, 114);
    half.lineTo(0, 106);
    return QTransform().rotate(-90).map(symmetric(half));
}

QPainterPath treePath()
{
    return symmetric(QPolygonF(
        {{0, 0}, {26, 32}, {15, 32}, {37, 60}, {24, 60}, {48, 90}, {9, 90}, {9, 106}, {0, 106}}));
}

QPainterPath housePath()
{
    return symmetric(
        QPolygonF({{0, 0}, {52, 44}, {40, 44}, {40, 96}, {10, 96}, {10, 68}, {0, 68}}));
}

} // namespace

const std::vector<OutlineShape> &outlineShapes()
{
    static const std::vector<OutlineShape> table{
        {"circle", Text::tr("Circle"), [] { return disc({}, 100); }},
        {"triangle", Text::tr("Triangle"), [] { return radialPolygon(3, 100, 100); }},
        {"diamond", Text::tr("Diamond"), [] { return radialPolygon(4, 100, 100); }},
        {"hexagon", Text::tr("Hexagon"), [] { return radialPolygon(6, 100, 100); }},
        {"heart", Text::tr("Heart"), heartPath},
        {"star", Text::tr("Star"), [] { return radialPolygon(10, 100, 52); }},
        {"ring", Text::tr("Ring"), [] { return disc({}, 100) - disc({}, 42); }, ringForm},
        {"moon", Text::tr("Moon"), [] { return disc({}, 100) - disc({62, -22}, 76); }, moonForm},
        {"flower", Text::tr("Flower"), flowerPath, flowerForm},
        {"butterfly", Text::tr("Butterfly"), butterflyPath, butterflyForm},
        {"cat", Text::tr("Cat"), catPath, catForm},
        {"fish", Text::tr("Fish"), fishPath, fishForm},
        {"tree", Text::tr("Fir tree"), treePath, treeForm},
        {"house", Text::tr("House"), housePath, houseForm},
    };
    return table;
}

} // namespace mazewright

#include "outline/fittedforms.h"

#include "fitting/clipping.h"
#include "outline/artworks.h"

#include <QPainterPathStroker>
#include <QPen>
#include <QTransform>

namespace mazewright {

namespace {

Polygons oval(QPointF centre, double across, double down)
{
    QPainterPath path;
    path.addEllipse(centre, across, down);
    return areaOf(path);
}

Polygons spot(QPointF centre, double radius)
{
    return oval(centre, radius, radius);
}

Polygons block(const Rect &rect)
{
    return {ringAround(rect)};
}

/// From the first point, with three more for each cubic curve.
QPainterPath curves(const QPolygonF &points)
{
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 2 < points.size(); index += 3)
        path.cubicTo(points[index], points[index + 1], points[index + 2]);
    return path;
}

Polygons blob(const QPolygonF &points)
{
    return areaOf(curves(points));
}

Polygons penStroke(const QPolygonF &points, double width)
{
    return areaOf(QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap))
                      .createStroke(curves(points)));
}

Polygons together(std::initializer_list<Polygons> parts)
{
    Polygons all;
    for (const Polygons &part : parts)
        all = united(all, united(part));
    return all;
}

/// With its mirror image in the y axis.
Polygons paired(const Polygons &right)
{
    Polygons left = right;
    for (Polyline &ring : left) {
        for (Point &point : ring)
            point.x = -point.x;
    }
    return together({left, right});
}

} // namespace

Artwork ringForm()
{
    return shapeArtwork(subtracted(spot({}, 100), spot({}, 42)));
}

Artwork moonForm()
{
    const Polygons sparkle = blob({{62, -46},
                                   {64, -30},
                                   {68, -26},
                                   {84, -24},
                                   {68, -22},
                                   {64, -18},
                                   {62, -2},
                                   {60, -18},
                                   {56, -22},
                                   {40, -24},
                                   {56, -26},
                                   {60, -30},
                                   {62, -46}});
    return shapeArtwork(subtracted(spot({}, 100), spot({58, -24}, 78)), sparkle);
}

Artwork flowerForm()
{
    Polygons head = spot({}, 30);
    for (int petal = 0; petal < 5; ++petal)
        head = united(head, spot(QLineF::fromPolar(32, 90 + 72 * petal).p2(), 20));
    const Polygons stem = penStroke({{0, 36}, {1, 50}, {-1, 66}, {0, 82}}, 4);
    const Polygons leaf = blob({{0, 76}, {4, 60}, {18, 54}, {32, 56}, {28, 70}, {14, 77}, {0, 76}});
    return shapeArtwork(head, together({spot({}, 9), subtracted(stem, head), paired(leaf)}));
}

Artwork butterflyForm()
{
    const Polygons wings = paired(blob({{0, 30},
                                        {12, 12},
                                        {36, -2},
                                        {54, 2},
                                        {66, 8},
                                        {58, 42},
                                        {38, 49},
                                        {56, 58},
                                        {50, 90},
                                        {30, 90},
                                        {14, 90},
                                        {7, 78},
                                        {0, 68}}));
    const Polygons feeler =
        together({penStroke({{1, 18}, {3, 8}, {7, 0}, {14, -4}}, 1.6), spot({14, -4}, 2.8)});
    const Polygons body =
        together({spot({0, 22}, 6.5), oval({0, 34}, 4, 10), oval({0, 72}, 4, 14)});
    return shapeArtwork(wings, together({body, paired(feeler), paired(spot({43, 17}, 4.5))}));
}

Artwork catForm()
{
    const Polygons head = paired(blob({{0, 22},
                                       {6, 22},
                                       {11, 23},
                                       {16, 24},
                                       {23, 12},
                                       {33, 3},
                                       {43, 0},
                                       {49, 13},
                                       {49, 29},
                                       {46, 42},
                                       {58, 72},
                                       {36, 96},
                                       {0, 96}}));
    const Polygons whiskers = together({penStroke({{47, 66}, {54, 63}, {61, 61}, {68, 61}}, 1.6),
                                        penStroke({{45, 73}, {53, 73}, {60, 74}, {67, 77}}, 1.6),
                                        penStroke({{41, 79}, {48, 82}, {54, 86}, {59, 91}}, 1.6)});
    const Polygons snout = together({blob({{0, 64}, {8, 64}, {6, 68}, {0, 71}}),
                                     penStroke({{0, 70}, {1, 75}, {5, 76}, {8, 74}}, 1.5)});
    return shapeArtwork(head, paired(together({oval({19, 51}, 4, 6), snout, whiskers})));
}

Artwork fishForm()
{
    const Polygons body = blob({{0, 0},
                                {16, -42},
                                {66, -44},
                                {96, -10},
                                {104, -18},
                                {114, -28},
                                {128, -32},
                                {120, -12},
                                {120, 12},
                                {128, 32},
                                {114, 28},
                                {104, 18},
                                {96, 10},
                                {66, 44},
                                {16, 42},
                                {0, 0}});
    const Polygons fins = together(
        {blob({{36, -28}, {44, -46}, {62, -50}, {78, -46}, {72, -38}, {72, -30}, {74, -22}}),
         blob({{48, 28}, {52, 40}, {62, 46}, {72, 44}, {68, 38}, {68, 32}, {70, 24}})});
    const Polygons smile = penStroke({{3, 6}, {7, 10}, {12, 11}, {16, 9}}, 1.8);
    const Polygons bubbles = subtracted(together({spot({-5, -20}, 4), spot({2, -35}, 5.5)}),
                                        together({spot({-5, -20}, 2.6), spot({2, -35}, 4.1)}));
    return shapeArtwork(body,
                        together({subtracted(fins, body), spot({22, -9}, 4.5), smile, bubbles}));
}

Artwork treeForm()
{
    const Polygons crown = paired(blob({{0, 0},
                                        {7, 14},
                                        {17, 28},
                                        {30, 36},
                                        {26, 37},
                                        {22, 37},
                                        {18, 37},
                                        {24, 50},
                                        {32, 59},
                                        {43, 66},
                                        {38, 67},
                                        {33, 67},
                                        {28, 67},
                                        {34, 80},
                                        {43, 90},
                                        {55, 97},
                                        {38, 102},
                                        {18, 102},
                                        {0, 102}}));
    return shapeArtwork(crown, block({-8, 101.5, 8, 118}));
}

Artwork houseForm()
{
    const Polygons walls = paired({{{0, 0}, {56, 42}, {45, 42}, {45, 98}, {0, 98}}});
    const Polygons chimney = subtracted(block({24, 6, 35, 30}), walls);
    const Polygons door = subtracted(block({-7, 76, 7, 98}), spot({3.5, 88}, 1.4));
    const Polygons panes = together({block({17, 53, 22, 58}), block({23.5, 53, 28.5, 58}),
                                     block({17, 59.5, 22, 64.5}), block({23.5, 59.5, 28.5, 64.5})});
    const Polygons window = subtracted(block({15.5, 51.5, 30, 66}), panes);
    return shapeArtwork(walls, together({chimney, door, paired(window)}));
}

} // namespace mazewright

#pragma once

#include "drawing/figure.h"
#include "outline/plane.h"

#include <QString>

#include <functional>

namespace mazewright {

class Canvas;

/// The walls of a maze as pixels, and what somebody with a pencil finds there. It goes by the
/// picture alone, and asks the maze only where its cells are.
class RenderedPage
{
public:
    RenderedPage(const Figure &figure, double pixelsPerCell);

    /// What is wrong with the page of a perfect maze; empty if nothing is. The pencil's width is
    /// in cells.
    static QString faultOf(const Figure &figure, double pencil = 0.14);

    bool isInk(Point point) const { return m_ink[pixelAt(point)] != 0; }
    double inkShare(const Rect &box) const;

private:
    Bitmap inkOf(const std::function<void(Canvas &)> &draw) const;
    int pixelAt(Point point) const;
    Point pointAt(int pixel) const;
    QString placeOf(const char *fault, int pixel) const;
    Blobs reachOf(double pencil) const;

    QString faultOfWhite(double pencil) const;
    QString faultOfLoops() const;
    QString faultOfAnswer(double pencil) const;

    const Figure &m_figure;
    double m_scale;
    Rect m_bounds;
    Bitmap m_ink;
    Plane<float> m_room;
};

} // namespace mazewright

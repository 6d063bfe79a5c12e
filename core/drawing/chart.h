#pragma once

#include "drawing/canvas.h"

#include <vector>

namespace mazewright {

/// Lines over two axes that start at 0.
struct Chart
{
    struct Line
    {
        /// Stands in a badge at its end, which tells the lines apart without their colours.
        int number = 0;
        QColor colour;
        std::vector<Point> points;
    };

    struct Style
    {
        double typeSize = 0;
        double lineWidth = 0;
        QColor ink = Qt::darkGray;
        QColor gridInk = Qt::lightGray;
    };

    QString title;
    std::vector<Line> lines;
    /// The axes reach at least this far.
    Point least;
    bool isLogarithmic = false;

    void draw(const Rect &box, const Style &style, Canvas &canvas) const;
};

/// Moves badges of this size no further than it takes for none to cover another, within the box.
std::vector<Point> spreadBadges(std::vector<Point> places, double size, const Rect &box);

} // namespace mazewright

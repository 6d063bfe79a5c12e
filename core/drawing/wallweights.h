#pragma once

#include "drawing/figure.h"
#include "drawing/shape.h"

#include <QImage>

namespace mazewright {

/// The walls of a photograph maze: heavy where the picture is dark, yet never too thin to print,
/// and never so thick that a pencil cannot pass.
class WallWeights
{
public:
    /// In millimetres.
    static constexpr double ThinnestLine = 0.26;
    static constexpr double NarrowestWay = 0.8;
    /// Smaller cells leave too little between those two for tones to show.
    static constexpr double SmallestCell = 2;

    /// The figure must show a photograph, and outlive this.
    explicit WallWeights(const Figure &figure);

    /// From 0 to 1, and 0 beside the picture.
    double darknessAt(Point point) const;
    /// How wide this wall is where the picture is black.
    double heaviest(Wall wall) const;
    /// Adds the area of a line of wall, which tapers from corner to corner.
    void addWall(Shape &shape, const Polyline &line, double heaviest) const;

private:
    double narrowsBeside(Wall wall) const;

    const Figure &m_figure;
    /// Where the picture lies.
    Rect m_place;
    /// About a pixel to a cell, so that each is the mean of what its walls stand for.
    QImage m_greys;
    double m_thinnest;
    double m_narrowestWay;
};

} // namespace mazewright

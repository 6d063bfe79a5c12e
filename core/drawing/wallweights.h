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
    /// In cells: no wall is wider than this.
    static constexpr double HeaviestWall = 0.8;

    /// The figure must show a photograph, and outlive this.
    explicit WallWeights(const Figure &figure);

    /// From 0 to 1, and 0 beside the picture.
    double darknessAt(Point point) const;
    /// Adds the area of one line of a wall, which tapers towards its corners. The wall's cell is
    /// NoCell
    /// if it is a fixed one.
    void addWall(Shape &shape, const Edge &line, Wall wall) const;

private:
    /// The narrowest places that a wall reaches into: at its start, along it, and at its end.
    struct Narrows
    {
        double from;
        double middle;
        double to;
    };

    Narrows narrowsBeside(Wall wall) const;
    Narrows narrowsAround(Wall wall) const;
    double widthAt(Point point, double narrows, double room) const;

    const Figure &m_figure;
    /// Where the picture lies.
    Rect m_place;
    /// About a pixel to a cell, so that each is the mean of what its walls stand for.
    QImage m_greys;
    double m_thinnest;
    double m_narrowestWay;
};

} // namespace mazewright

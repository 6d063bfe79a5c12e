#pragma once

#include "drawing/figure.h"
#include "grid/polygons.h"

#include <QSizeF>

namespace mazewright {

/// In millimetres.
struct ModelOptions
{
    /// The width of a cutter's cut.
    double kerf = 0;
    double wallHeight = 8;
    /// The thickness of the plate. 0 means none.
    double base = 2;
};

/// A maze as a thing to cut or print: its walls at their real thickness, on a plate.
class Model
{
public:
    static constexpr CellId MostCells = 40'000;

    /// Empty if it can be made.
    static Text whyNot(const Maze &maze);

    /// `width` is that of the whole, in millimetres; 0 picks one. Throws Error with whyNot().
    Model(const Figure &figure, double width);

    /// In millimetres.
    QSizeF size() const { return QSizeF(m_bounds.width(), m_bounds.height()) * m_cellSize; }
    double wallWidth() const { return m_wallWidth * m_cellSize; }
    /// The diameter of the largest that passes every passage; 0 if there is no passage.
    double largestBall() const { return m_narrowest * m_cellSize; }

    /// In millimetres from the top left, and wider all round by the margin. No two rings touch.
    struct Outlines
    {
        Polygons walls;
        Polygons base;
    };
    Outlines outlines(double margin) const;

private:
    // In cells, to which the rounding of polygons is suited.
    Polygons m_walls;
    Polygons m_base;
    Rect m_bounds;
    double m_wallWidth;
    double m_narrowest = 0;

    double m_cellSize = 0;
};

} // namespace mazewright

#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

#include <QSizeF>

namespace mazewright {

/// Where one maze and its title go on a page or in a picture. Lengths are in millimetres.
struct Sheet
{
    QSizeF size;
    Rect titleBox;
    double titleHeight = 0;
    /// Where the grid's origin lies.
    Point origin;
    double cellSize = 0;

    /// As large as fits within the page's margins.
    static Sheet onPage(const Figure &figure, bool hasTitle, QSizeF page);
    /// A sheet just large enough, with a narrow margin. A width of 0 gives a size that suits print.
    static Sheet around(const Figure &figure, bool hasTitle, double width = 0);

    /// The figure, knowing how large it is printed.
    Figure onPaper(Figure figure) const
    {
        figure.cellSize = cellSize;
        return figure;
    }
};

void drawSheet(const Sheet &sheet, const Figure &figure, const QString &title, Canvas &canvas);

} // namespace mazewright

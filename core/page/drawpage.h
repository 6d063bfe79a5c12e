#pragma once

#include "drawing/figure.h"
#include "page/typesetting.h"
#include "puzzle/page.h"

#include <functional>

namespace mazewright {

class PainterCanvas;

/// Where a maze lies on its page.
struct MazePlace
{
    /// Of the grid.
    Point origin;
    double cellSize = 0;

    /// As large as fits, with its markers, in the middle.
    static MazePlace within(const Rect &box, const Figure &figure);

    Point onPage(Point point) const { return origin + point * cellSize; }
    Point inGrid(Point point) const { return (point - origin) * (1 / cellSize); }
    Rect onPage(const Rect &box) const
    {
        return Rect::around(onPage(box.topLeft())).including(onPage(box.bottomRight()));
    }
    Rect inGrid(const Rect &box) const
    {
        return Rect::around(inGrid(box.topLeft())).including(inGrid(box.bottomRight()));
    }

    void draw(Figure figure, Canvas &canvas) const;
    /// For a screen: only this part of the page, and as quickly however small the cells are.
    void preview(Figure figure, const Rect &inView, PainterCanvas &canvas) const;
};

/// The lines of a text item, unturned. Needs a QGuiApplication, as does drawing them.
std::vector<TextLine> linesOf(const PageItem &item);

/// Draws the page's items from the bottom up, but leaves its mazes to the function.
void drawPage(const Page &page, const std::function<void(const PageItem &)> &drawMaze,
              Canvas &canvas);
/// For a page with one maze.
void drawPage(const Page &page, const Figure &figure, Canvas &canvas);

} // namespace mazewright

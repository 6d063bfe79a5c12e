#include "print/sheet.h"

#include "drawing/drawmaze.h"

namespace mazewright {

Sheet Sheet::onPage(const Figure &figure, bool hasTitle, QSizeF page)
{
    constexpr double largestMargin = 15;
    const double shortSide = std::min(page.width(), page.height());
    Rect area =
        Rect{0, 0, page.width(), page.height()}.grown(-std::min(largestMargin, shortSide / 12));

    Sheet sheet{.size = page};
    const double titleBand = hasTitle ? shortSide / 11 : 0;
    area.top += titleBand;
    const Rect bounds = printBounds(figure);
    sheet.cellSize = std::min(area.width() / bounds.width(), area.height() / bounds.height());

    // The title stays with the maze, and the two sit a little above the middle of the page.
    const double top = area.top + (area.height() - bounds.height() * sheet.cellSize) / 3;
    sheet.origin = {area.centre().x - bounds.centre().x * sheet.cellSize,
                    top - bounds.top * sheet.cellSize};
    sheet.titleBox = {area.left, top - titleBand, area.right, top - titleBand / 6};
    sheet.titleHeight = titleBand * 0.4;
    return sheet;
}

Sheet Sheet::around(const Figure &figure, bool hasTitle, double width)
{
    // In cells, until the size of a cell is known.
    const Rect bounds = printBounds(figure).grown(0.5);
    const double titleBand = hasTitle ? bounds.width() / 11 : 0;
    const QSizeF cells(bounds.width(), bounds.height() + titleBand);

    // Fits both A4 and Letter, unless cells would be too small to print.
    constexpr QSizeF printable(190, 255);
    const double fitting = cells.scaled(printable, Qt::KeepAspectRatio).width() / cells.width();
    const double cellSize = width > 0 ? width / cells.width() : std::clamp(fitting, 1.0, 12.0);

    return {.size = cells * cellSize,
            .titleBox = {0.5 * cellSize, 0, (cells.width() - 0.5) * cellSize, titleBand * cellSize},
            .titleHeight = 0.45 * titleBand * cellSize,
            .origin = Point{-bounds.left, titleBand - bounds.top} * cellSize,
            .cellSize = cellSize};
}

void drawSheet(const Sheet &sheet, const Figure &figure, const QString &title, Canvas &canvas)
{
    if (!title.isEmpty())
        canvas.drawText(sheet.titleBox, title, sheet.titleHeight);
    canvas.beginFrame(sheet.origin, sheet.cellSize);
    drawMaze(sheet.onPaper(figure), drawingBounds(figure), canvas);
    canvas.endFrame();
}

} // namespace mazewright

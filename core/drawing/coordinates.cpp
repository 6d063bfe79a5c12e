#include "drawing/coordinates.h"

#include "drawing/theme.h"

namespace mazewright {
namespace {

// As shares of the type's size. They are fixed, since an SVG's font is its reader's choice.
constexpr double DigitWidth = 0.64;
constexpr double DigitHeight = 0.72;
constexpr double RulerGap = 0.4;

double rulerTypeSize(const Grid &grid)
{
    return std::max(0.42, std::max(grid.columns(), grid.rows()) / 90.0);
}

/// Of the largest of `count` numbers, with a gap.
double widthOfNumber(int count, double typeSize)
{
    return (DigitWidth * double(QString::number(count - 1).size()) + RulerGap) * typeSize;
}

} // namespace

int roundStride(double least)
{
    for (int power = 1;; power *= 10) {
        for (const int stride : {power, 2 * power, 5 * power}) {
            if (stride >= least)
                return stride;
        }
    }
}

std::vector<RulerMark> rulerMarks(int count, double from, double to, double spacing)
{
    const int stride = roundStride(spacing);
    std::vector<RulerMark> marks;
    for (int number = 0; number < count && number + 0.5 <= to; number += stride) {
        if (number + 0.5 >= from)
            marks.push_back({number, number + 0.5});
    }
    return marks;
}

QString cellLabel(const Grid &grid, CellId cell)
{
    const Position at = grid.position(cell);
    return QString::number(at.x) + u',' + QString::number(at.y);
}

QString widestCellLabel(const Grid &grid)
{
    return cellLabel(grid, grid.cellCount() - 1);
}

double roomForCellLabel(const Grid &grid)
{
    return 0.8 * std::min(1.0, grid.geometry().bounds().width() / grid.columns());
}

// Either list may have a million cells: those in a zoomed-out view, or those of a small stride.
// The two do not go together, so the shorter list is the one to search.
std::vector<CellId> labelledCells(const Grid &grid, const Rect &region, int stride)
{
    std::vector<CellId> cells;
    if (region.width() * region.height() < double(grid.cellCount()) / stride / stride) {
        cells = grid.geometry().cellsIn(region);
    } else {
        for (int y = 0; y < grid.rows() * grid.floors(); y += stride) {
            for (int x = 0; grid.cellAt({x, y}) != NoCell; x += stride)
                cells.push_back(grid.cellAt({x, y}));
        }
    }
    std::erase_if(cells, [&](CellId cell) {
        const Position at = grid.position(cell);
        return at.x % stride != 0 || at.y % stride != 0 || !grid.contains(cell)
               || !region.contains(grid.geometry().centre(cell));
    });
    return cells;
}

Rect withRulers(const Grid &grid, const Rect &frame)
{
    const double size = rulerTypeSize(grid);
    // The last number of either ruler may reach past the frame.
    return {frame.left - widthOfNumber(grid.rows(), size),
            frame.top - (DigitHeight + RulerGap) * size,
            frame.right + std::max(0.0, widthOfNumber(grid.columns(), size) / 2 - 0.5),
            frame.bottom + std::max(0.0, DigitHeight * size / 2 - 0.5)};
}

void drawRulers(const Grid &grid, const Rect &frame, Canvas &canvas)
{
    const double size = rulerTypeSize(grid);
    const double spacing = std::max(widthOfNumber(grid.columns(), size), 1.3 * size);
    for (const auto [number, x] : rulerMarks(grid.columns(), frame.left, frame.right, spacing)) {
        canvas.drawTextLine({x, frame.top - RulerGap * size}, QString::number(number),
                            {.size = size, .alignment = 0.5});
    }
    for (const auto [number, y] : rulerMarks(grid.rows(), frame.top, frame.bottom, spacing)) {
        canvas.drawTextLine({frame.left - RulerGap * size, y + DigitHeight * size / 2},
                            QString::number(number), {.size = size, .alignment = 1});
    }
}

void drawCellLabels(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const Grid &grid = figure.grid();
    const double room = roomForCellLabel(grid) * (figure.hasCorridors() ? 0.75 : 1);
    // The comma is half as wide as a digit.
    const double width = DigitWidth * (double(widestCellLabel(grid).size()) - 0.5);
    const TextStyle style{
        .size = std::min(0.28, room / width),
        .alignment = 0.5,
        .colour = theme::blend(figure.look.floorColour.rgb(), figure.look.wallColour.rgb(), 150)};
    for (const CellId cell : labelledCells(grid, region.grown(1), 1)) {
        if (figure.progress)
            figure.progress->checkpoint();
        canvas.drawTextLine(grid.geometry().centre(cell) + Point{0, DigitHeight * style.size / 2},
                            cellLabel(grid, cell), style);
    }
}

} // namespace mazewright

#include "page/puzzlepage.h"

#include "base/options.h"
#include "design/repair.h"
#include "design/room.h"
#include "drawing/drawmaze.h"
#include "drawing/wallweights.h"
#include "page/pagechecks.h"
#include "print/pagesize.h"
#include "print/sheet.h"

namespace mazewright {

Page pageOf(const Puzzle &puzzle, QSizeF usualSize)
{
    Page page{usualSize};
    if (puzzle.page) {
        page = *puzzle.page;
    } else {
        const Figure figure{puzzle.maze, puzzle.look};
        const Sheet sheet = Sheet::onPage(figure, true, usualSize);
        const MazePlace place{sheet.origin, sheet.cellSize};
        const Rect bounds = printBounds(figure);
        page.items = {{.kind = PageItem::Kind::Maze,
                       .box = Rect::around(place.onPage(bounds.topLeft()))
                                  .including(place.onPage(bounds.bottomRight()))},
                      {.kind = PageItem::Kind::Text,
                       .box = sheet.titleBox,
                       .role = PageItem::Role::Title,
                       .points = std::round(sheet.titleHeight / MillimetresPerPoint),
                       .isBold = true}};
    }
    page.fillIn(PageItem::Role::Title, puzzle.title);
    return page;
}

Puzzle withPage(Puzzle puzzle, Page page)
{
    puzzle.title = page.textOf(PageItem::Role::Title).value_or(puzzle.title);
    puzzle.page = std::move(page);
    return puzzle;
}

std::vector<Text> faultsOfSheet(const Page &page, const Figure &figure)
{
    const PageItem *maze = page.find(PageItem::Kind::Maze);
    std::vector<Text> faults = faultsAroundMaze(page, maze - page.items.data(), figure, {});
    std::ranges::move(faultsOfItems(page, {}), std::back_inserter(faults));
    if (const Text fault = finenessFault(figure, MazePlace::within(maze->box, figure).cellSize);
        !fault.isEmpty())
        faults.push_back(fault);
    return faults;
}

Text finenessFault(const Figure &figure, double cellSize)
{
    // About one dot of an office printer.
    constexpr double thinnestPoints = 0.25;
    if (cellSize < 1)
        return Text::tr("the cells are under 1 mm wide on this page; a larger page or a poster "
                        "would print better");
    if (figure.showsPhoto())
        return cellSize < WallWeights::SmallestCell
                   ? Text::tr("cells under 2 mm wide leave the walls little room to show the "
                              "photograph; use fewer cells or a larger page")
                   : Text();
    const double points = figure.wallWidth() * cellSize / MillimetresPerPoint;
    if (points >= thinnestPoints || figure.grid().hasBlocks())
        return {};
    return Text::tr("the walls print only %1 pt thick, and may not show; use thicker walls, fewer "
                    "cells or a larger page")
        .arg(formatNumber(std::round(100 * points) / 100));
}

Puzzle withRoomUnder(Puzzle puzzle, const Rect &box, const Progress &progress)
{
    const MazePlace place = MazePlace::within(pageOf(puzzle).find(PageItem::Kind::Maze)->box,
                                              {puzzle.maze, puzzle.look});
    const Grid &grid = puzzle.maze.grid();
    // A room takes the cells whose centres it holds, and its walls must end up clear of the box.
    const Rect floor = Rect::around(place.inGrid(box.topLeft()))
                           .including(place.inGrid(box.bottomRight()))
                           .grown(grid.isLattice() ? 0.6 : 0.9);
    const MazeWithRoom cleared = withRoom(
        puzzle.maze, puzzle.sketch,
        grid.hasBlocks() ? floorBetween(grid, floor.topLeft(), floor.bottomRight()) : floor, 1,
        progress);
    puzzle.maze = repaired(cleared.maze, Repair::JoinRegions, cleared.sketch, progress);
    puzzle.sketch = cleared.sketch;
    return puzzle;
}

} // namespace mazewright

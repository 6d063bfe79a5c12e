#include "page/puzzlepage.h"

#include "base/options.h"
#include "drawing/drawmaze.h"
#include "drawing/wallweights.h"
#include "maze/distances.h"
#include "page/pagechecks.h"
#include "print/pagesize.h"
#include "print/sheet.h"
#include "rules/ruleproblems.h"

namespace mazewright {

namespace {

PageItem carried(PageItem item, const MazePlace &from, const MazePlace &to)
{
    if (from.origin == to.origin && from.cellSize == to.cellSize)
        return item;
    const double scale = to.cellSize / from.cellSize;
    item.box = to.onPage(from.inGrid(item.box));
    item.points *= scale;
    item.lineWidth *= scale;
    item.radius *= scale;
    return item;
}

} // namespace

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
        page.items = {{.kind = PageItem::Kind::Maze, .box = place.onPage(bounds)},
                      {.kind = PageItem::Kind::Text,
                       .box = sheet.titleBox,
                       .role = PageItem::Role::Title,
                       .points = std::round(sheet.titleHeight / MillimetresPerPoint),
                       .isBold = true}};
    }
    page.fillIn(PageItem::Role::Title, puzzle.title);
    return page;
}

MazePlace placeOfMaze(const Puzzle &puzzle)
{
    return MazePlace::within(pageOf(puzzle).find(PageItem::Kind::Maze)->box,
                             {puzzle.maze, puzzle.look});
}

bool standsInMaze(const PageItem &item, const Puzzle &puzzle)
{
    if (item.kind == PageItem::Kind::Maze || item.role != PageItem::Role::None)
        return false;
    const Grid &grid = puzzle.maze.grid();
    const Rect box = placeOfMaze(puzzle).inGrid(item.bounds());
    const Rect whole = grid.geometry().bounds();
    return whole.contains(box.centre())
           && box.width() * box.height() < 0.6 * whole.width() * whole.height();
}

Puzzle withItemsCarried(const Puzzle &before, Puzzle after)
{
    if (!before.page)
        return after;
    for (PageItem &item : after.page->items) {
        if (standsInMaze(item, before) && std::ranges::count(before.page->items, item) > 0)
            item = carried(item, placeOfMaze(before), placeOfMaze(after));
    }
    return after;
}

Puzzle withPage(const Puzzle &puzzle, Page page)
{
    Puzzle after = puzzle;
    after.title = page.textOf(PageItem::Role::Title).value_or(puzzle.title);
    after.page = std::move(page);
    return withItemsCarried(puzzle, std::move(after));
}

Puzzle withLook(const Puzzle &puzzle, Look look)
{
    Puzzle after = puzzle;
    after.look = std::move(look);
    return withItemsCarried(puzzle, std::move(after));
}

Puzzle onPaper(const Puzzle &puzzle, QSizeF size)
{
    if (!puzzle.page)
        return puzzle;
    Puzzle after = puzzle;
    after.page = puzzle.page->resized(size);
    for (std::size_t index = 0; index < after.page->items.size(); ++index) {
        if (const PageItem &item = puzzle.page->items[index]; standsInMaze(item, puzzle))
            after.page->items[index] = carried(item, placeOfMaze(puzzle), placeOfMaze(after));
    }
    return after;
}

std::vector<Text> faultsOfSheet(const Page &page, const Figure &figure)
{
    const PageItem *maze = page.find(PageItem::Kind::Maze);
    std::vector<Text> faults = faultsAroundMaze(page, maze - page.items.data(), figure, {});
    std::ranges::move(faultsOfItems(page, {}), std::back_inserter(faults));
    const double cellSize = MazePlace::within(maze->box, figure).cellSize;
    std::ranges::move(faultsOfRules(figure, cellSize, {}), std::back_inserter(faults));
    if (const Text fault = brokenRuleFault(figure.maze); !fault.isEmpty())
        faults.push_back(fault);
    if (const Text fault = finenessFault(figure, cellSize); !fault.isEmpty())
        faults.push_back(fault);
    else if (cellSize < 2 && !figure.grid().hasBlocks())
        faults.push_back(Text::tr("the passages are under 2 mm wide, too narrow for a pencil; use "
                                  "fewer cells, or give the maze more room"));
    return faults;
}

Text brokenRuleFault(const Maze &maze)
{
    const std::vector<RuleProblem> problems =
        maze.hasRules() ? ruleProblems(maze, solutionOf(maze)) : std::vector<RuleProblem>();
    return problems.empty() ? Text() : problems.front().description;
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

} // namespace mazewright

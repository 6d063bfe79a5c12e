#include "formats/picturecontent.h"

#include "drawing/inkcanvas.h"
#include "page/pagechecks.h"
#include "page/puzzlepage.h"

namespace mazewright {

PictureContent::PictureContent(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
    : maze(puzzle.maze)
    , look(puzzle.look)
    , title(options.plain ? QString() : puzzle.title.simplified())
    , isPlain(options.plain)
    , guides(options.plotter == Plotter::Off ? options.guides : Guides())
    , progress(options.progress)
    , ink(options.ink)
    , hasBlackMarkers(options.hasBlackMaze)
{
    if (options.hasBlackMaze) {
        look.wallColour = options.solution ? Qt::gray : Qt::black;
        look.floorColour = Qt::white;
        look.solutionColour = Qt::black;
    }
    if (options.plain) {
        look.wallColour = Qt::black;
        look.floorColour = Qt::white;
        look.markers = Look::Markers::None;
    }
    if (puzzle.page && !options.plain && options.plotter == Plotter::Off
        && options.posterPages <= 1) {
        const QSizeF own = puzzle.page->size;
        page = pageOf(onPaper(
            puzzle,
            options.page.value_or(options.width > 0 ? own * (options.width / own.width()) : own)));
    }
    if (options.solution) {
        route = Route(maze.grid().geometry(), solutionOf(maze));
        if (route.isEmpty())
            notes.push_back(Text::tr("the maze has no solution to show"));
    }
}

Sheet PictureContent::sheet(const WriteOptions &options) const
{
    if (page) {
        const MazePlace place = MazePlace::within(page->find(PageItem::Kind::Maze)->box, figure());
        return {.size = page->size, .origin = place.origin, .cellSize = place.cellSize};
    }
    return options.page ? Sheet::onPage(figure(), !title.isEmpty(), *options.page)
                        : Sheet::around(figure(), !title.isEmpty(), options.width);
}

void PictureContent::draw(const Sheet &sheet, Canvas &canvas) const
{
    InkCanvas inked(canvas, ink);
    if (page)
        drawPage(*page, figure(), inked);
    else
        drawSheet(sheet, figure(), title, inked);
}

void PictureContent::check(double cellSize, Notes &notes) const
{
    if (page) {
        std::ranges::move(faultsOfSheet(*page, figure()), std::back_inserter(notes));
        return;
    }
    std::ranges::move(faultsOfRules(figure(), cellSize, {}), std::back_inserter(notes));
    for (const Text &fault :
         {brokenRuleFault(maze), finenessFault(figure(), cellSize), missingGlyphsFault(title)}) {
        if (!fault.isEmpty())
            notes.push_back(fault);
    }
}

} // namespace mazewright

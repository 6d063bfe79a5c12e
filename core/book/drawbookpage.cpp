#include "book/drawbookpage.h"

#include "analysis/difficulty.h"
#include "drawing/drawmaze.h"
#include "drawing/inkcanvas.h"
#include "drawing/route.h"
#include "generators/generatorrun.h"

namespace mazewright {

namespace {

void drawPlacedMaze(const Book &book, const PlacedMaze &maze, Canvas &canvas)
{
    const Look look = printedLook(book, maze.entry, maze.isSolution);
    Figure figure = printedFigure(book, maze, look);
    const Route route =
        maze.isSolution ? Route(figure.geometry(), solutionOf(figure.maze)) : Route();
    figure.route = &route;
    MazePlace{maze.origin, maze.cellSize}.draw(figure, canvas);
}

/// A round maze of the book's own.
void drawOrnament(const Book &book, const Rect &box, bool isCover, Canvas &canvas)
{
    const PageTheme *theme = book.mainTheme();
    // It shows how hard the book gets, but a plain title page must print as it always has.
    int hardest = 1;
    for (const Entry &entry : book.entries)
        hardest = std::max(hardest, entry.level);
    const int plainRings = isCover ? 3 + 3 * hardest : 7;
    const int rings = theme ? 3 + hardest : plainRings;
    const Maze maze = generate(Grid::create({"polar", rings, rings}), {.seed = book.seed});
    Look look{.joins = Look::Joins::Round,
              .wallThickness = 20,
              .markers = isCover ? Look::Markers::Dots : Look::Markers::None};
    if (theme) {
        look = theme->lookFor({}, 0);
        look.markerSize = 100;
    }
    const Figure figure{
        .maze = maze, .look = look, .inkOnly = !isCover && book.layout.hasBlackMazes()};
    MazePlace::within(box, figure).draw(figure, canvas);
}

} // namespace

Figure printedFigure(const Book &book, const PlacedMaze &maze, const Look &look)
{
    return {.maze = book.entries[maze.entry].puzzle.maze,
            .look = look,
            .leastLine = book.layout.leastLinePoints * MillimetresPerPoint / maze.cellSize,
            .inkOnly = maze.isSolution || book.layout.hasBlackMazes(),
            .cellSize = maze.cellSize};
}

void drawBookPage(const Book &book, const PageLayout &page, Canvas &canvas)
{
    InkCanvas inked(canvas, book.layout.ink());
    const auto drawMaze = [&](const PageItem &item) {
        if (item.number == PageLayout::Ornament)
            drawOrnament(book, item.box, false, inked);
        else
            drawPlacedMaze(book, page.mazes[item.number], inked);
    };
    drawPage(page.page, drawMaze, inked);
}

void drawCover(const Book &book, const Page &cover, Canvas &canvas)
{
    InkCanvas flat(canvas, {.isFlat = true});
    drawPage(
        filledIn(cover, book.layout),
        [&](const PageItem &item) { drawOrnament(book, item.box, true, flat); }, flat);
}

double printedWallWidth(const Book &book, const PlacedMaze &maze)
{
    const Figure figure = printedFigure(book, maze, book.entries[maze.entry].puzzle.look);
    return (figure.grid().hasBlocks() ? 1 : figure.wallWidth()) * maze.cellSize;
}

} // namespace mazewright

#include "book/drawpage.h"

#include "analysis/difficulty.h"
#include "drawing/drawmaze.h"
#include "generators/generatorrun.h"

#include <numbers>

namespace mazewright {
namespace {

double leastLine(const Book &book)
{
    return book.layout.leastLinePoints * MillimetresPerPoint;
}

/// A solution is black on a greyed maze, which survives a photocopier.
Look printedLook(const Book &book, const PlacedMaze &maze)
{
    Look look = book.entries[maze.entry].puzzle.look;
    if (maze.isSolution || book.layout.printOnDemand) {
        look.wallColour = maze.isSolution ? QColor(0xa0, 0xa0, 0xa0) : Qt::black;
        look.floorColour = Qt::white;
        look.solutionColour = Qt::black;
    }
    if (maze.isSolution)
        look.photo = {};
    return look;
}

Figure printedFigure(const Book &book, const PlacedMaze &maze, const Look &look)
{
    return {.maze = book.entries[maze.entry].puzzle.maze,
            .look = look,
            .leastLine = leastLine(book) / maze.cellSize,
            .inkOnly = maze.isSolution || book.layout.printOnDemand,
            .cellSize = maze.cellSize};
}

void drawPlacedMaze(const Book &book, const PlacedMaze &maze, Canvas &canvas)
{
    const Look look = printedLook(book, maze);
    Figure figure = printedFigure(book, maze, look);
    const Route route =
        maze.isSolution ? Route(figure.geometry(), solutionOf(figure.maze)) : Route();
    figure.route = &route;
    canvas.beginFrame(maze.origin, maze.cellSize);
    drawMaze(figure, drawingBounds(figure), canvas);
    canvas.endFrame();
}

void drawLevelMark(const LevelMark &mark, double line, Canvas &canvas)
{
    const double radius = mark.box.height() / 2;
    Shape stars;
    Shape earned;
    for (int index = 0; index < LevelCount; ++index) {
        const Point centre{mark.box.left + mark.box.width() * (index + 0.5) / LevelCount,
                           mark.box.centre().y};
        Shape star;
        for (int corner = 0; corner < 10; ++corner) {
            const double angle = corner * std::numbers::pi / 5;
            const Point point = centre
                                + Point{std::sin(angle), -std::cos(angle)}
                                      * (radius * (corner % 2 == 0 ? 0.95 : 0.45));
            if (corner == 0)
                star.moveTo(point);
            else
                star.lineTo(point);
        }
        star.close();
        stars.append(star);
        if (index < mark.level)
            earned.append(star);
    }
    canvas.fill(earned, Qt::black);
    canvas.stroke(stars, {Qt::black, line});
}

/// A round maze of the book's own, as an ornament.
void drawEmblem(const Book &book, const Rect &box, Canvas &canvas)
{
    const Maze maze = generate(Grid::create({"polar", 7, 7}), {.seed = book.seed});
    const Look look{
        .joins = Look::Joins::Round, .wallThickness = 20, .markers = Look::Markers::None};
    const Figure figure{maze, look};
    const Rect bounds = drawingBounds(figure);
    const double scale = box.width() / bounds.width();
    canvas.beginFrame(box.centre() - bounds.centre() * scale, scale);
    drawWalls(figure, bounds, canvas);
    canvas.endFrame();
}

} // namespace

void drawBookPage(const Book &book, const PageLayout &page, Canvas &canvas)
{
    for (const TextLine &line : page.texts)
        canvas.drawTextLine(line.anchor, line.text, line.style);
    Shape rules;
    for (const Edge &rule : page.rules)
        rules.addLine(rule.from, rule.to);
    canvas.stroke(rules, {Qt::black, leastLine(book), Pen::Ends::Flat});
    for (const LevelMark &mark : page.levelMarks)
        drawLevelMark(mark, leastLine(book), canvas);
    if (page.emblem)
        drawEmblem(book, *page.emblem, canvas);
    for (const PlacedMaze &maze : page.mazes)
        drawPlacedMaze(book, maze, canvas);
}

double printedWallWidth(const Book &book, const PlacedMaze &maze)
{
    const Figure figure = printedFigure(book, maze, book.entries[maze.entry].puzzle.look);
    return (figure.grid().hasBlocks() ? 1 : figure.wallWidth()) * maze.cellSize;
}

} // namespace mazewright

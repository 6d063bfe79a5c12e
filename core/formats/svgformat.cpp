#include "drawing/drawmaze.h"
#include "drawing/svgcanvas.h"
#include "formats/modelformats.h"
#include "formats/picturecontent.h"
#include "print/plotter.h"

namespace mazewright {
namespace {

QByteArray writePlot(const PictureContent &content, const WriteOptions &options)
{
    Look look = content.look;
    look.markers = Look::Markers::None;
    const Figure figure{.maze = content.maze, .look = look, .route = &content.route};
    const Sheet sheet = options.page ? Sheet::onPage(figure, false, *options.page)
                                     : Sheet::around(figure, false, options.width);
    const bool tracesWalls = options.plotter == Plotter::Walls;

    SvgCanvas canvas(sheet.size, content.title);
    canvas.beginFrame(sheet.origin, sheet.cellSize);
    canvas.beginLayer(QLatin1String(tracesWalls ? "walls" : "passages"));
    // Short enough for any XML parser, and never cut within a stroke.
    constexpr std::size_t nodesPerPath = 20'000;
    const Pen pen{Qt::black, std::min(0.35 / sheet.cellSize, 0.2)};
    const Shape strokes = tracesWalls ? plotWalls(sheet.onPaper(figure)) : plotCentreLines(figure);
    Shape batch;
    for (const auto part : strokes.parts()) {
        batch.append(part);
        if (batch.nodes().size() >= nodesPerPath)
            canvas.stroke(std::exchange(batch, {}), pen);
    }
    canvas.stroke(batch, pen);
    canvas.endLayer();
    canvas.beginLayer(QLatin1String("solution"));
    drawRoute(figure, drawingBounds(figure), canvas);
    canvas.endLayer();
    canvas.endFrame();
    return canvas.finish();
}

QByteArray writeSvg(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    if (options.plotter == Plotter::Outlines)
        return writeOutlines(puzzle, options, notes);
    const PictureContent content(puzzle, options, notes);
    if (options.plotter != Plotter::Off)
        return writePlot(content, options);
    const Sheet sheet = content.sheet(options);
    if (options.page || content.page || content.figure().showsPhoto() || content.maze.hasRules())
        content.check(sheet.cellSize, notes);
    SvgCanvas canvas(sheet.size, content.title);

    if (!options.transparent)
        canvas.fillPaper();
    content.draw(sheet, canvas);
    return canvas.finish();
}

} // namespace

const NamedValues<Plotter> &plotterModes()
{
    static const NamedValues<Plotter> table{
        {Plotter::Off, "off", Text::tr("No")},
        {Plotter::Walls, "walls", Text::tr("Walls")},
        {Plotter::CentreLines, "centre-lines", Text::tr("Centre lines")},
        {Plotter::Outlines, "outlines", Text::tr("Outlines to cut")},
    };
    return table;
}

Format svgFormat()
{
    return {.id = "svg",
            .name = Text::tr("SVG drawing"),
            .extensions = {"svg"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Width, Format::Solution, Format::Plotting},
            .write = writeSvg};
}

} // namespace mazewright

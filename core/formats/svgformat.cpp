#include "drawing/drawmaze.h"
#include "drawing/svgcanvas.h"
#include "formats/modelformats.h"
#include "formats/picturecontent.h"
#include "print/plotter.h"

namespace mazewright {
namespace {

void writePlot(const PictureContent &content, const WriteOptions &options, const ByteSink &sink)
{
    Look look = content.look;
    look.markers = Look::Markers::None;
    const Figure figure{.maze = content.maze, .look = look, .route = &content.route};
    const Sheet sheet = options.page ? Sheet::onPage(figure, false, *options.page)
                                     : Sheet::around(figure, false, options.width);
    const bool tracesWalls = options.plotter == Plotter::Walls;

    SvgCanvas canvas(sheet.size, content.title, sink);
    canvas.beginFrame(sheet.origin, sheet.cellSize);
    canvas.beginLayer(QLatin1String(tracesWalls ? "walls" : "passages"));
    const Pen pen{Qt::black, std::min(0.35 / sheet.cellSize, 0.2)};
    const auto stroke = [&](const Shape &batch) { canvas.stroke(batch, pen); };
    if (tracesWalls)
        plotWalls(sheet.onPaper(figure), stroke);
    else
        plotCentreLines(figure, stroke);
    canvas.endLayer();
    canvas.beginLayer(QLatin1String("solution"));
    drawRoute(figure, drawingBounds(figure), canvas);
    canvas.endLayer();
    canvas.endFrame();
    sink(canvas.finish());
}

void writeSvg(const Puzzle &puzzle, const WriteOptions &options, Notes &notes, const ByteSink &sink)
{
    if (options.plotter == Plotter::Outlines) {
        sink(writeOutlines(puzzle, options, notes));
        return;
    }
    const PictureContent content(puzzle, options, notes);
    if (options.plotter != Plotter::Off) {
        writePlot(content, options, sink);
        return;
    }
    const Sheet sheet = content.sheet(options);
    if (options.page || content.page || content.figure().showsPhoto() || content.maze.hasRules())
        content.check(sheet.cellSize, notes);
    SvgCanvas canvas(sheet.size, content.title, sink);

    if (!options.transparent)
        canvas.fillPaper();
    content.draw(sheet, canvas);
    sink(canvas.finish());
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
            .stream = writeSvg};
}

} // namespace mazewright

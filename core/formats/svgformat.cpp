#include "picturecontent.h"
#include "svgcanvas.h"

namespace mazewright {
namespace {

QByteArray writeSvg(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const PictureContent content(puzzle, options, notes);
    const Sheet sheet = content.sheet(options);
    SvgCanvas canvas(sheet.size, content.title);

    const Rect paper{0, 0, sheet.size.width(), sheet.size.height()};
    canvas.beginLayer(QLatin1String("background"));
    canvas.fillRects({&paper, 1}, Qt::white);
    canvas.endLayer();

    drawSheet(sheet, content.figure(), content.title, canvas);
    return canvas.finish();
}

} // namespace

Format svgFormat()
{
    return {.id = "svg",
            .name = Text::tr("SVG drawing"),
            .extensions = {"svg"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Width, Format::Solution},
            .write = writeSvg};
}

} // namespace mazewright

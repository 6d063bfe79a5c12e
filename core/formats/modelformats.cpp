#include "formats/modelformats.h"

#include "drawing/svgcanvas.h"
#include "print/solid.h"
#include "qtbase/qtext.h"

#include <QDataStream>
#include <QIODevice>
#include <QVector3D>

namespace mazewright {
namespace {

/// Release 12, which every cutter's software reads. A line of a code is followed by one of a value.
QByteArray writeDxf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Model model = modelOf(puzzle, options, notes);
    const Model::Outlines outlines = model.outlines(options.model.kerf / 2);
    QByteArray text;
    const auto add = [&text](std::initializer_list<std::pair<int, QByteArray>> groups) {
        for (const auto &[code, value] : groups)
            text += QByteArray::number(code) + '\n' + value + '\n';
    };
    const auto length = [](double millimetres) { return QByteArray::number(millimetres, 'f', 4); };

    add({{0, "SECTION"},
         {2, "HEADER"},
         {9, "$ACADVER"},
         {1, "AC1009"},
         {9, "$INSUNITS"},
         {70, "4"},
         {0, "ENDSEC"}});
    add({{0, "SECTION"}, {2, "TABLES"}, {0, "TABLE"}, {2, "LAYER"}, {70, "2"}});
    for (const auto &[layer, colour] : {std::pair("WALLS", "1"), {"BASE", "5"}})
        add({{0, "LAYER"}, {2, layer}, {70, "0"}, {62, colour}, {6, "CONTINUOUS"}});
    add({{0, "ENDTAB"}, {0, "ENDSEC"}, {0, "SECTION"}, {2, "ENTITIES"}});
    for (const auto &[layer, rings] :
         {std::pair("WALLS", &outlines.walls), {"BASE", &outlines.base}}) {
        for (const Polyline &ring : *rings) {
            add({{0, "POLYLINE"},
                 {8, layer},
                 {66, "1"},
                 {10, "0"},
                 {20, "0"},
                 {30, "0"},
                 {70, "1"}});
            for (const Point point : ring)
                add({{0, "VERTEX"},
                     {8, layer},
                     {10, length(point.x)},
                     {20, length(model.size().height() - point.y)}});
            add({{0, "SEQEND"}, {8, layer}});
        }
    }
    add({{0, "ENDSEC"}, {0, "EOF"}});
    return text;
}

/// QVector3D::normal() rounds too much for a sliver, or gives up on it.
QVector3D normalOf(QVector3D first, QVector3D second, QVector3D third)
{
    const QVector3D one = second - first;
    const QVector3D other = third - first;
    const auto crossOf = [&](int near, int far) {
        return double(one[near]) * other[far] - double(one[far]) * other[near];
    };
    const std::array cross{crossOf(1, 2), crossOf(2, 0), crossOf(0, 1)};
    const double length = std::max(std::hypot(cross[0], cross[1], cross[2]), 1e-300);
    return {float(cross[0] / length), float(cross[1] / length), float(cross[2] / length)};
}

QByteArray writeStl(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    WriteOptions uncut = options;
    uncut.model.kerf = 0;
    const std::vector<Facet> facets = solidOf(modelOf(puzzle, uncut, notes), options.model);

    constexpr qsizetype headerBytes = 80;
    QByteArray bytes =
        QByteArray("Mazewright maze, in millimetres").leftJustified(headerBytes, ' ');
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << quint32(facets.size());
    for (const Facet &facet : facets) {
        const auto corner = [&facet](int index) {
            return QVector3D(facet[index][0], facet[index][1], facet[index][2]);
        };
        out << normalOf(corner(0), corner(1), corner(2)) << corner(0) << corner(1) << corner(2)
            << quint16(0);
    }
    return bytes;
}

} // namespace

Model modelOf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    Model model({.maze = puzzle.maze, .look = puzzle.look, .progress = options.progress},
                options.width);
    const auto millimetres = [](double length) {
        return verbatim(QString::number(length, 'f', 2));
    };
    if (model.largestBall() > 0 && options.model.kerf >= model.largestBall())
        throw Error(Text::tr("the kerf is wider than the passages, which are %1 mm")
                        .arg(millimetres(model.largestBall())));
    // Two lines of the usual nozzle, and about what thin plywood bears.
    constexpr double thinnestWall = 0.8;
    if (model.wallWidth() < thinnestWall)
        notes.push_back(
            Text::tr("the walls are only %1 mm thick; make them thicker, or the model wider")
                .arg(millimetres(model.wallWidth())));
    return model;
}

QByteArray writeOutlines(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Model model = modelOf(puzzle, options, notes);
    const double kerf = options.model.kerf;
    const Model::Outlines outlines = model.outlines(kerf / 2);
    SvgCanvas canvas(model.size() + QSizeF(kerf, kerf), puzzle.title.simplified());
    canvas.beginFrame({kerf / 2, kerf / 2}, 1);
    // A cutter's software tells operations apart by colour, and cuts hairlines.
    for (const auto &[layer, rings, colour] :
         {std::tuple("walls", &outlines.walls, Qt::red), {"base", &outlines.base, Qt::blue}}) {
        canvas.beginLayer(QLatin1String(layer));
        for (const Polyline &ring : *rings) {
            Shape shape;
            shape.addRings({ring});
            canvas.stroke(shape, {colour, 0.1});
        }
        canvas.endLayer();
    }
    canvas.endFrame();
    return canvas.finish();
}

Format dxfFormat()
{
    return {.id = "dxf",
            .name = Text::tr("DXF for a cutter"),
            .extensions = {"dxf"},
            .kind = Format::Kind::Model,
            .takes = {Format::Width, Format::Kerf},
            .obstacle = Model::whyNot,
            .write = writeDxf};
}

Format stlFormat()
{
    return {.id = "stl",
            .name = Text::tr("STL for a 3D printer"),
            .extensions = {"stl"},
            .kind = Format::Kind::Model,
            .takes = {Format::Width, Format::Heights},
            .obstacle = Model::whyNot,
            .write = writeStl};
}

} // namespace mazewright

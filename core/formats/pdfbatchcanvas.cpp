// Qt holds a whole page as text with long numbers, and then packs it slowly. For millions of walls
// that takes many seconds. So Qt only gets a blank picture to put where a batch of walls belongs,
// and in the file that picture is exchanged for a form: an object that is placed as a picture is,
// but holds drawing commands. These count in cells, which keeps their numbers short.

#include "formats/pdfbatchcanvas.h"

#include "drawing/curves.h"
#include "drawing/paintercanvas.h"
#include "drawing/runs.h"
#include "formats/pdfsplicer.h"

#include <QImage>

namespace mazewright {
namespace {

constexpr int PdfMitreLimit = 4;

Rect reachOf(const Shape &shape, const Pen &pen)
{
    Rect box = Rect::around(shape.end());
    Point from;
    for (const Shape::Node &node : shape.nodes()) {
        box = box.including(node.to);
        if (node.kind == Shape::Node::Kind::Curve)
            box = box.including(node.first).including(node.second);
        if (node.kind == Shape::Node::Kind::Arc)
            box = box.including(Rect::around(node.to).grown(distance(from, node.to)));
        from = node.to;
    }
    return box.grown(PdfMitreLimit * pen.width);
}

std::string_view capsAndJoinsOf(const Pen &pen)
{
    if (pen.ends == Pen::Ends::Round)
        return "1 J 1 j ";
    return pen.ends == Pen::Ends::Flat ? "0 J 0 j " : "2 J 0 j ";
}

QByteArray arrayOf(std::initializer_list<double> numbers)
{
    QByteArray text = "[";
    for (const double number : numbers)
        text += QByteArray::number(number, 'f', 12) + ' ';
    return text + ']';
}

QByteArray formOf(QByteArrayView commands, const Rect &box)
{
    constexpr int quickest = 1;
    constexpr int lengthPrefix = 4;
    const QByteArray packed =
        qCompress(reinterpret_cast<const uchar *>(commands.data()), commands.size(), quickest)
            .mid(lengthPrefix);
    // A picture is the unit square, with y pointing up.
    const QByteArray matrix = arrayOf({1 / box.width(), 0, 0, -1 / box.height(),
                                       -box.left / box.width(), box.bottom / box.height()});
    return "<< /Type /XObject /Subtype /Form /Resources << >> /BBox "
           + arrayOf({box.left, box.top, box.right, box.bottom}) + " /Matrix " + matrix
           + " /Filter /FlateDecode /Length " + QByteArray::number(packed.size()) + " >>\nstream\n"
           + packed + "\nendstream\n";
}

} // namespace

PdfBatchCanvas::PdfBatchCanvas(PainterCanvas &canvas, PdfSplicer &splicer)
    : ForwardingCanvas(canvas)
    , m_canvas(canvas)
    , m_splicer(splicer)
{}

void PdfBatchCanvas::stroke(const Shape &shape, const Pen &pen)
{
    if (shape.nodes().size() >= NodesPerBatch && pen.colour.alpha() == 255) {
        addColour(pen.colour);
        m_commands << "RG " << pen.width << " w " << capsAndJoinsOf(pen) << PdfMitreLimit << " M\n";
        addPath(shape);
        m_commands << "S\n";
        if (placeForm(reachOf(shape, pen)))
            return;
    }
    ForwardingCanvas::stroke(shape, pen);
}

void PdfBatchCanvas::fillRects(std::span<const Rect> rects, const QColor &colour)
{
    if (rects.size() >= NodesPerBatch && colour.alpha() == 255) {
        addColour(colour);
        m_commands << "rg\n";
        Rect box = rects.front();
        for (const Rect &rect : rects) {
            addPoint(rect.topLeft());
            addPoint({rect.width(), rect.height()});
            m_commands << "re\n";
            box = box.including(rect);
        }
        m_commands << "f\n";
        if (placeForm(box))
            return;
    }
    ForwardingCanvas::fillRects(rects, colour);
}

void PdfBatchCanvas::addColour(const QColor &colour)
{
    for (const double share : {colour.redF(), colour.greenF(), colour.blueF()})
        m_commands << share << " ";
}

void PdfBatchCanvas::addPoint(Point point)
{
    m_commands << point.x << " " << point.y << " ";
}

void PdfBatchCanvas::addPath(const Shape &shape)
{
    using enum Shape::Node::Kind;
    Point from;
    for (const Shape::Node &node : shape.nodes()) {
        if (node.kind == Close) {
            m_commands << "h\n";
        } else if (node.kind == Move || node.kind == Line) {
            addPoint(node.to);
            m_commands << (node.kind == Move ? "m " : "l\n");
        } else {
            const auto [first, second] = node.kind == Arc ? handlesOfArc(from, node.to, node.first)
                                                          : std::pair(node.first, node.second);
            for (const Point point : {first, second, node.to})
                addPoint(point);
            m_commands << "c\n";
        }
        from = node.to;
    }
}

bool PdfBatchCanvas::placeForm(const Rect &box)
{
    // A viewer draws thin lines a whole pixel wide, and the form's edge must not cut those off.
    const Rect roomy = box.grown(std::max(box.width(), box.height()) / 20);
    const QByteArray form = formOf(m_commands.bytes(), roomy);
    m_commands.clear();

    QImage blank(1, 1, QImage::Format_Mono);
    blank.fill(0);
    return m_splicer.replaceObject([&] { m_canvas.drawStretched(roomy, blank); }, form);
}

} // namespace mazewright

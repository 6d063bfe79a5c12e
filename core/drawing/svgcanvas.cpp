#include "drawing/svgcanvas.h"

#include "drawing/storedpicture.h"
#include "qtbase/qgeometry.h"

#include <QIODevice>
#include <QLocale>
#include <QXmlStreamReader>

#include <array>

namespace mazewright {
namespace {

/// Path data in relative commands, which keeps it short. Points are rounded to thousandths before
/// they are subtracted, so that errors do not add up along a path.
class PathData
{
public:
    explicit PathData(const Shape &shape)
    {
        for (const Shape::Node &node : shape.nodes())
            add(node);
    }

    QString toString() const
    {
        return QString::fromLatin1(m_text.data(), qsizetype(m_text.size()));
    }

private:
    using Thousandths = std::array<std::int64_t, 2>;

    static Thousandths rounded(Point point)
    {
        return {std::llround(point.x * 1000), std::llround(point.y * 1000)};
    }

    void add(const Shape::Node &node)
    {
        const Thousandths to = rounded(node.to);
        switch (node.kind) {
        case Shape::Node::Kind::Move:
            m_text += m_text.empty() ? 'M' : 'm';
            addOffset(node.to);
            break;
        case Shape::Node::Kind::Line:
            addLine(to, node.to);
            break;
        case Shape::Node::Kind::Arc: {
            const Point from{m_at[0] / 1000.0, m_at[1] / 1000.0};
            const std::int64_t radius = std::llround(distance(node.to, node.first) * 1000);
            m_text += 'a';
            addNumber(radius);
            addNumber(radius);
            m_text += cross(from - node.first, node.to - node.first) > 0 ? " 0 0 1" : " 0 0 0";
            addOffset(node.to);
            break;
        }
        case Shape::Node::Kind::Curve:
            m_text += 'c';
            for (const Point point : {node.first, node.second, node.to})
                addOffset(point);
            break;
        case Shape::Node::Kind::Close:
            m_text += 'z';
            break;
        }
        m_at = to;
    }

    void addLine(Thousandths to, Point exact)
    {
        if (to[1] == m_at[1]) {
            m_text += 'h';
            addNumber(to[0] - m_at[0]);
        } else if (to[0] == m_at[0]) {
            m_text += 'v';
            addNumber(to[1] - m_at[1]);
        } else {
            m_text += 'l';
            addOffset(exact);
        }
    }

    void addOffset(Point point)
    {
        const Thousandths to = rounded(point);
        addNumber(to[0] - m_at[0]);
        addNumber(to[1] - m_at[1]);
    }

    void addNumber(std::int64_t thousandths)
    {
        if (thousandths < 0)
            m_text += '-';
        else if (m_text.back() <= '9')
            m_text += ' ';
        m_text += std::to_string(std::abs(thousandths) / 1000);
        std::int64_t fraction = std::abs(thousandths) % 1000;
        if (fraction != 0)
            m_text += '.';
        for (; fraction != 0; fraction = fraction % 100 * 10)
            m_text += char('0' + fraction / 100);
    }

    std::string m_text;
    Thousandths m_at{};
};

/// XML cannot hold control characters, not even escaped.
QString withoutControls(const QString &text)
{
    QString clean = QString::fromUtf8(text.toUtf8());
    for (QChar &character : clean) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = u' ';
    }
    return clean;
}

QString svgNumber(double value)
{
    return QString::number(std::round(value * 1e5) / 1e5, 'f', QLocale::FloatingPointShortest);
}

} // namespace

SvgCanvas::SvgCanvas(QSizeF millimetres, const QString &title, ByteSink sink)
    : m_xml(&m_bytes)
    , m_sink(std::move(sink))
    , m_paper{0, 0, millimetres.width(), millimetres.height()}
{
    const QString width = svgNumber(millimetres.width());
    const QString height = svgNumber(millimetres.height());
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    m_xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    m_xml.writeAttribute("version", "1.1");
    m_xml.writeAttribute("width", width + "mm");
    m_xml.writeAttribute("height", height + "mm");
    m_xml.writeAttribute("viewBox", "0 0 " + width + u' ' + height);
    if (!title.isEmpty())
        m_xml.writeTextElement("title", withoutControls(title));
}

void SvgCanvas::fillPaper()
{
    beginLayer(QLatin1String("background"));
    fillRects({&m_paper, 1}, Qt::white);
    endLayer();
}

QByteArray SvgCanvas::finish()
{
    m_xml.writeEndDocument();
    return m_bytes;
}

void SvgCanvas::writeNumber(const QString &name, double value)
{
    m_xml.writeAttribute(name, svgNumber(value));
}

void SvgCanvas::startElement(const QString &name)
{
    if (constexpr qsizetype pieceSize = 1 << 20; m_sink && m_bytes.size() >= pieceSize) {
        m_sink(m_bytes);
        m_xml.device()->seek(0);
        m_bytes.resize(0);
    }
    if (!m_isGroupOpen && !(m_layer.isEmpty() && m_transform.isEmpty())) {
        m_xml.writeStartElement("g");
        if (const int use = ++m_layerUses[m_layer]; !m_layer.isEmpty())
            m_xml.writeAttribute("id", use == 1 ? m_layer : m_layer + u'-' + QString::number(use));
        if (!m_transform.isEmpty())
            m_xml.writeAttribute("transform", m_transform);
        m_isGroupOpen = true;
    }
    m_xml.writeStartElement(name);
}

void SvgCanvas::closeGroup()
{
    if (std::exchange(m_isGroupOpen, false))
        m_xml.writeEndElement();
}

void SvgCanvas::beginFrame(Point origin, double scale)
{
    closeGroup();
    m_transform = QString("translate(%1 %2) scale(%3)")
                      .arg(svgNumber(origin.x), svgNumber(origin.y), svgNumber(scale));
}

void SvgCanvas::endFrame()
{
    closeGroup();
    m_transform.clear();
}

void SvgCanvas::beginTurn(Point centre, double degrees)
{
    closeGroup();
    m_transform = QString("rotate(%1 %2 %3)")
                      .arg(svgNumber(degrees), svgNumber(centre.x), svgNumber(centre.y));
}

void SvgCanvas::endTurn()
{
    endFrame();
}

void SvgCanvas::beginLayer(QLatin1String name)
{
    closeGroup();
    m_layer = name;
}

void SvgCanvas::endLayer()
{
    closeGroup();
    m_layer.clear();
}

void SvgCanvas::stroke(const Shape &shape, const Pen &pen)
{
    if (shape.isEmpty())
        return;
    startElement("path");
    m_xml.writeAttribute("fill", "none");
    m_xml.writeAttribute("stroke", pen.colour.name());
    writeNumber("stroke-width", pen.width);
    if (pen.ends == Pen::Ends::Round) {
        m_xml.writeAttribute("stroke-linecap", "round");
        m_xml.writeAttribute("stroke-linejoin", "round");
    } else {
        m_xml.writeAttribute("stroke-linecap", pen.ends == Pen::Ends::Flat ? "butt" : "square");
    }
    m_xml.writeAttribute("d", PathData(shape).toString());
    m_xml.writeEndElement();
}

void SvgCanvas::fill(const Shape &shape, const QColor &colour)
{
    if (shape.isEmpty())
        return;
    startElement("path");
    m_xml.writeAttribute("fill", colour.name());
    m_xml.writeAttribute("d", PathData(shape).toString());
    m_xml.writeEndElement();
}

void SvgCanvas::fillRects(std::span<const Rect> rects, const QColor &colour)
{
    Shape shape;
    for (const Rect &rect : rects) {
        shape.addPolygon(
            {rect.topLeft(), {rect.right, rect.top}, rect.bottomRight(), {rect.left, rect.bottom}});
    }
    fill(shape, colour);
}

// Few programs show an SVG inside an SVG, so its shapes go in as a group.
void SvgCanvas::drawPicture(const Rect &box, const QByteArray &picture, Ink ink)
{
    if (!isStoredPicture(picture))
        return;
    // Qt writes six digits, which is too few for lengths in cells.
    constexpr double fineness = 100;
    const QRectF place = pictureRect(toQRect(box), picture);
    startElement("g");
    m_xml.writeAttribute("transform", QString("translate(%1 %2) scale(%3)")
                                          .arg(svgNumber(place.left()), svgNumber(place.top()),
                                               svgNumber(1 / fineness)));
    copyPicture(pictureAsSvg(picture, place.size() * fineness, ink));
    m_xml.writeEndElement();
}

void SvgCanvas::copyPicture(const QByteArray &svg)
{
    const QString prefix = QString("picture%1-").arg(++m_pictureCount);
    const auto isCopied = [](QStringView name) {
        return name != u"svg" && name != u"title" && name != u"desc";
    };
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement && isCopied(xml.name()))
            m_xml.writeEndElement();
        if (!xml.isStartElement() || !isCopied(xml.name()))
            continue;
        m_xml.writeStartElement(xml.name().toString());
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            QString value = attribute.value().toString().replace("url(#", "url(#" + prefix);
            if (attribute.name() == u"id")
                value.prepend(prefix);
            if (!attribute.name().startsWith(u"font-"))
                m_xml.writeAttribute(attribute.qualifiedName().toString(), value);
        }
    }
}

void SvgCanvas::drawText(const Rect &box, const QString &text, double height)
{
    // The reader's font is unknown, so allow every character a generous width.
    double widthInEms = 0;
    for (const QChar character : text)
        widthInEms += character.unicode() < 0x2e80 && !character.isUpper() ? 0.68 : 1;
    const double size = std::min(height, box.width() / widthInEms);

    drawTextLine(box.centre() + Point{0, 0.35 * size}, text,
                 {.size = size, .isBold = true, .alignment = 0.5});
}

void SvgCanvas::drawTextLine(Point anchor, const QString &text, const TextStyle &style)
{
    constexpr std::array anchors{"start", "middle", "end"};
    const QString family = withoutControls(style.family).remove(u'\'').remove(u'\\');
    startElement("text");
    writeNumber("x", anchor.x);
    writeNumber("y", anchor.y);
    writeNumber("font-size", style.size);
    m_xml.writeAttribute("font-family",
                         (family.isEmpty() ? QString() : u'\'' + family + "', ") + "sans-serif");
    m_xml.writeAttribute("font-weight", style.isBold ? "bold" : "normal");
    m_xml.writeAttribute("text-anchor", anchors[std::lround(2 * style.alignment)]);
    if (style.colour != Qt::black)
        m_xml.writeAttribute("fill", style.colour.name());
    m_xml.writeCharacters(withoutControls(text));
    m_xml.writeEndElement();
}

} // namespace mazewright

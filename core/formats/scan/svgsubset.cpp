#include "formats/scan/svgsubset.h"

#include "formats/source.h"
#include "qtbase/qtext.h"

#include <QRectF>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace mazewright {
namespace {

using Attributes = QMap<QString, QString>;

double lengthOf(QString text)
{
    return text.remove("px").toDouble();
}

/// Takes the place and the size out of the attributes, and gives the transform that fits the view
/// box there.
QString placementOf(Attributes &attributes, const QString &viewBox)
{
    static const QRegularExpression separator("[\\s,]+");
    const QStringList numbers = viewBox.split(separator, Qt::SkipEmptyParts);
    const QRectF view(numbers.value(0).toDouble(), numbers.value(1).toDouble(),
                      numbers.value(2).toDouble(), numbers.value(3).toDouble());
    const QRectF port(lengthOf(attributes.take("x")), lengthOf(attributes.take("y")),
                      lengthOf(attributes.take("width")), lengthOf(attributes.take("height")));
    const bool isFitted = !view.isEmpty() && !port.isEmpty();
    const double scale =
        isFitted ? std::min(port.width() / view.width(), port.height() / view.height()) : 1;
    const QPointF shift = isFitted ? port.center() - scale * view.center() : port.topLeft();
    return attributes.value("transform")
           + QString(" translate(%1 %2) scale(%3)").arg(shift.x()).arg(shift.y()).arg(scale);
}

class ShapeCopier
{
public:
    explicit ShapeCopier(const QString &svg)
        : m_xml(svg)
    {
        m_xml.setNamespaceProcessing(false);
    }

    QByteArray copy()
    {
        // Text would need fonts, and an image may name another file. Qt would draw the rest of
        // these, which are only there to be referred to.
        static const QStringList others{"text", "textArea", "flowRoot", "image",  "metadata",
                                        "font", "clipPath", "mask",     "marker", "pattern"};
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_xml.isStartElement() && others.contains(m_xml.qualifiedName()))
                m_xml.skipCurrentElement();
            else if (m_xml.isStartElement())
                startElement();
            else if (m_xml.isEndElement())
                endElement();
            else if (m_xml.isCharacters())
                m_copy.writeCharacters(m_xml.text().toString());
        }
        if (m_xml.hasError())
            failAt(m_xml.lineNumber() - 1, m_xml.columnNumber(),
                   Text::tr("the file is damaged or cut short (%1)")
                       .arg(verbatim(m_xml.errorString())));
        return m_shapes;
    }

private:
    void startElement()
    {
        constexpr int deepest = 100;
        if (++m_depth > deepest)
            throw Error(Text::tr("the elements are past the limit of 100 deep"));
        QString name = m_xml.qualifiedName().toString();
        Attributes attributes;
        for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
            // Qt would take a size of 100% for 100 units, and cut off the rest.
            if (m_depth > 1 || !attribute.value().endsWith(u'%'))
                attributes[attribute.qualifiedName().toString()] = attribute.value().toString();
        }
        if (name == "symbol") {
            m_viewBoxes['#' + attributes.value("id")] = attributes.take("viewBox");
            m_copy.writeStartElement("defs");
            name = "g";
        } else if (name == "svg" && m_depth > 1) {
            attributes.insert("transform", placementOf(attributes, attributes.take("viewBox")));
            name = "g";
        } else if (name == "use") {
            const QString link = attributes.value("href", attributes.value("xlink:href"));
            attributes.insert("transform", placementOf(attributes, m_viewBoxes.value(link)));
        }
        m_copy.writeStartElement(name);
        for (const auto &[key, value] : attributes.asKeyValueRange())
            m_copy.writeAttribute(key, value);
    }

    void endElement()
    {
        --m_depth;
        m_copy.writeEndElement();
        if (m_xml.qualifiedName() == u"symbol")
            m_copy.writeEndElement();
    }

    QXmlStreamReader m_xml;
    QByteArray m_shapes;
    QXmlStreamWriter m_copy{&m_shapes};
    /// Of the symbols, by the links to them.
    QMap<QString, QString> m_viewBoxes;
    int m_depth = 0;
};

} // namespace

QByteArray shapesThatQtDraws(const QByteArray &svg)
{
    // Qt knows no rgba(), and a wall is one however faint.
    static const QRegularExpression rgba(R"(rgba\(([^,()]*,[^,()]*,[^,()]*),[^()]*[1-9][^()]*\))");
    return ShapeCopier(QString::fromUtf8(Source(svg).utf8()).trimmed().replace(rgba, "rgb(\\1)"))
        .copy();
}

} // namespace mazewright

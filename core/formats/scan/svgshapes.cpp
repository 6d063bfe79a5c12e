#include "formats/scan/svgshapes.h"

#include "formats/source.h"
#include "qtbase/qtext.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace mazewright {
namespace {

/// Text would need fonts, and an image may name another file.
QByteArray withOnlyShapes(const QByteArray &bytes)
{
    QByteArray shapes;
    QXmlStreamWriter copy(&shapes);
    // Qt knows no rgba(), and a wall is one however faint.
    static const QRegularExpression rgba(R"(rgba\(([^,()]*,[^,()]*,[^,()]*),[^()]*[1-9][^()]*\))");
    QXmlStreamReader xml(
        QString::fromUtf8(Source(bytes).utf8()).trimmed().replace(rgba, "rgb(\\1)"));
    xml.setNamespaceProcessing(false);
    static const QStringList others{"text", "textArea", "flowRoot", "image", "metadata", "font"};
    constexpr int deepest = 100;
    for (int depth = 0; !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && others.contains(xml.qualifiedName())) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            if (++depth > deepest)
                throw Error(Text::tr("the elements are past the limit of 100 deep"));
            copy.writeStartElement(xml.qualifiedName().toString());
            for (const QXmlStreamAttribute &attribute : xml.attributes()) {
                // Qt would take a size of 100% for 100 units, and cut off the rest.
                if (depth > 1 || !attribute.value().endsWith(u'%'))
                    copy.writeAttribute(attribute.qualifiedName().toString(),
                                        attribute.value().toString());
            }
        } else if (xml.isEndElement()) {
            --depth;
            copy.writeEndElement();
        } else if (xml.isCharacters()) {
            copy.writeCharacters(xml.text().toString());
        }
    }
    if (xml.hasError())
        failAt(xml.lineNumber() - 1, xml.columnNumber(),
               Text::tr("the file is damaged or cut short (%1)").arg(verbatim(xml.errorString())));
    return shapes;
}

} // namespace

bool isSvg(const QByteArray &bytes)
{
    static const QRegularExpression root(
        R"(\A\s*+(?:<[?!](?:[^>\[]|\[[^\]]*+\])*+>\s*+|<!--(?s:.*?)-->\s*+)*<svg\b)");
    // An even number of bytes, and the size of a long licence.
    return QString::fromUtf8(Source(bytes.left(8000)).utf8()).contains(root);
}

QImage renderSvgShapes(const QByteArray &bytes)
{
    QSvgRenderer svg(withOnlyShapes(bytes));
    if (!svg.isValid() || svg.viewBoxF().isEmpty())
        throw Error(Text::tr("the SVG picture is damaged or empty"));
    // A larger file has more cells. A whole number of pixels to a unit keeps edges sharp.
    const double side = std::clamp(12 * std::sqrt(double(bytes.size())), 1600.0, 6000.0);
    const QSizeF units = svg.viewBoxF().size();
    const double exact = side / std::max(units.width(), units.height());
    const QSizeF size = units * (exact > 2 ? std::round(exact) : exact);

    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();
    return image;
}

} // namespace mazewright

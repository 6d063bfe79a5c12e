#include "formats/scan/svgshapes.h"

#include "formats/scan/svgsubset.h"
#include "formats/source.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace mazewright {

bool isSvg(const QByteArray &bytes)
{
    static const QRegularExpression root(
        R"(\A\s*+(?:<[?!](?:[^>\[]|\[[^\]]*+\])*+>\s*+|<!--(?s:.*?)-->\s*+)*<svg\b)");
    // An even number of bytes, and the size of a long licence.
    return QString::fromUtf8(Source(bytes.left(8000)).utf8()).contains(root);
}

QImage renderSvgShapes(const QByteArray &bytes)
{
    QSvgRenderer svg(shapesThatQtDraws(bytes));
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

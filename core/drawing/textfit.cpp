#include "drawing/textfit.h"

#include "drawing/paintercanvas.h"

#include <QFontMetricsF>

namespace mazewright {

double widthOfLine(const QString &text, const TextStyle &style)
{
    return QFontMetricsF(referenceFont(style)).horizontalAdvance(text) * style.size
           / ReferenceFontSize;
}

void drawLineIn(const Rect &box, const QString &text, TextStyle style, Canvas &canvas)
{
    if (text.isEmpty())
        return;
    style.size *= std::min(1.0, box.width() / widthOfLine(text, style));
    canvas.drawTextLine(
        {box.left + style.alignment * box.width(), box.centre().y + 0.36 * style.size}, text,
        style);
}

} // namespace mazewright

#include "drawing/rulesymbols.h"

#include "drawing/theme.h"

#include <array>

namespace mazewright {

namespace {

constexpr std::array<QRgb, 6> SymbolColours{0xff1f4e9e, 0xffb84a00, 0xff007a58,
                                            0xff8a3a9a, 0xff7a5c00, 0xffa8326e};

} // namespace

double roughWidthOf(const QString &text)
{
    double width = 0;
    for (const QChar character : text) {
        if (character.unicode() >= 0x2e80)
            width += character.isLowSurrogate() ? 0.3 : 1;
        else if (QStringView(u" .,'ijlft!").contains(character))
            width += 0.35;
        else if (QStringView(u"mwMW+−×÷#").contains(character))
            width += 0.92;
        else if (!character.isMark())
            width += character.isUpper() ? 0.75 : 0.64;
    }
    return width;
}

void drawCentred(const QString &text, Point centre, TextStyle style, Canvas &canvas)
{
    style.alignment = 0.5;
    canvas.drawTextLine(centre + Point{0, 0.36 * style.size}, text, style);
}

double RuleSymbol::typeSize() const
{
    return radius * (piece == Piece::Door || piece == Piece::Start ? 1.45 : 1.15)
           * (label.size() > 1 ? 0.76 : 1);
}

void RuleSymbol::draw(bool isBlack, double leastLine, Canvas &canvas) const
{
    QRgb ink = piece == Piece::Start ? theme::Start : SymbolColours[number % SymbolColours.size()];
    ink = theme::blend(isBlack ? 0xff000000 : ink, 0xffffffff, isSpent ? 190 : 0);
    const Pen pen{ink, std::max(leastLine, 0.13 * radius)};
    const auto at = [this](double x, double y) { return centre + Point{x, y} * radius; };
    const auto ahead = [this](double along, double aside) {
        return centre + (heading * along + Point{-heading.y, heading.x} * aside) * radius;
    };
    const bool isSolid = piece == Piece::Door || piece == Piece::Start || piece == Piece::Arrow;
    Shape body;
    Shape lines;
    Point labelAt = centre;
    if (piece == Piece::Key) {
        labelAt = at(-0.34, -0.34);
        body.addCircle(labelAt, 0.66 * radius);
        lines.addLine({at(0.14, 0.14), at(0.92, 0.92), at(0.64, 1.12)});
        lines.addLine(at(0.58, 0.58), at(0.3, 0.84));
    } else if (piece == Piece::Door) {
        body.addPolygon({at(-0.85, -0.85), at(0.85, -0.85), at(0.85, 0.85), at(-0.85, 0.85)});
        lines.addLine(ahead(0, -1.7), ahead(0, 1.7));
    } else if (piece == Piece::Checkpoint) {
        body.addPolygon({at(0, -1.1), at(1.1, 0), at(0, 1.1), at(-1.1, 0)});
    } else if (piece == Piece::Arrow) {
        body.addPolygon({ahead(1.2, 0), ahead(0, 0.8), ahead(0, 0.22), ahead(-1.1, 0.22),
                         ahead(-1.1, -0.22), ahead(0, -0.22), ahead(0, -0.8)});
    } else if (piece == Piece::Stair) {
        body.addPolygon({ahead(1.05, 0), ahead(-0.85, 1.08), ahead(-0.85, -1.08)});
        labelAt = ahead(-0.27, 0);
    } else {
        body.addCircle(centre, radius);
        if (piece == Piece::Portal)
            lines.addCircle(centre, 0.78 * radius);
    }
    canvas.fill(body, isSolid ? QColor(ink) : QColor(Qt::white));
    canvas.stroke(body, pen);
    canvas.stroke(lines, {ink, pen.width * (piece == Piece::Portal ? 1 : 1.7)});
    if (!label.isEmpty())
        drawCentred(label, labelAt,
                    {.size = typeSize(),
                     .isBold = true,
                     .colour = isSolid ? QColor(Qt::white) : QColor(ink)},
                    canvas);
}

} // namespace mazewright

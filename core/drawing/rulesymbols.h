#pragma once

#include "drawing/canvas.h"
#include "rules/ruleedits.h"

namespace mazewright {

/// The sign of one piece of a rule. Each kind has a shape of its own, so colour is only a help.
struct RuleSymbol
{
    Piece piece = Piece::Key;
    Point centre;
    double radius = 0;
    QString label;
    /// Where an arrow or a stair points, or the way through a door.
    Point heading{0, -1};
    /// Those of one number have one colour.
    int number = 0;
    /// A key that is held, its door, or a checkpoint that is passed.
    bool isSpent = false;

    double typeSize() const;
    void draw(bool isBlack, double leastLine, Canvas &canvas) const;
};

/// In ems. It is estimated, and generously, since an SVG's font is its reader's choice.
double roughWidthOf(const QString &text);
/// With the middle of its capitals at the point.
void drawCentred(const QString &text, Point centre, TextStyle style, Canvas &canvas);

} // namespace mazewright

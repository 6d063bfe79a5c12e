#pragma once

#include "drawing/ink.h"
#include "drawing/shape.h"

#include <QColor>
#include <QString>

#include <optional>

namespace mazewright {

struct Pen
{
    /// Round ends go with round joins, the others with mitred ones.
    enum class Ends { Flat, Square, Round };

    QColor colour;
    double width = 0;
    Ends ends = Ends::Round;
};

struct TextStyle
{
    /// Empty for the system's own.
    QString family;
    /// The height of the type, in the canvas's units.
    double size = 0;
    bool isBold = false;
    /// Where along a line its anchor lies: 0 at the left end, 0.5 in the middle, 1 at the right.
    double alignment = 0;
    QColor colour = Qt::black;
};

/// Where drawing goes: the screen, a picture, a PDF page or an SVG file.
class Canvas
{
public:
    virtual ~Canvas() = default;

    /// If only a part of the drawing will be kept, that part, in the units now in force. Nothing
    /// outside it has to be drawn. Not within a turn.
    virtual std::optional<Rect> visibleArea() const { return std::nullopt; }

    /// Until endFrame(), a point p is drawn at origin + p * scale. Frames do not nest.
    virtual void beginFrame(Point origin, double scale) = 0;
    virtual void endFrame() = 0;
    /// Until endTurn(), all is turned clockwise around the point. Not within a frame or a turn.
    virtual void beginTurn(Point centre, double degrees) = 0;
    virtual void endTurn() = 0;
    /// For the rest of the page, where the medium has several.
    virtual void clipTo(const Rect & /*box*/) {}
    /// Names what follows, where the medium has layers.
    virtual void beginLayer(QLatin1String /*name*/) {}
    virtual void endLayer() {}

    virtual void stroke(const Shape &shape, const Pen &pen) = 0;
    /// With smooth edges.
    virtual void fill(const Shape &shape, const QColor &colour) = 0;
    /// With edges that leave no seam against a neighbouring patch.
    virtual void fillPatch(const Shape &shape, const QColor &colour) { fill(shape, colour); }
    virtual void fillRects(std::span<const Rect> rects, const QColor &colour) = 0;
    /// A stored picture, as large as fits.
    virtual void drawPicture(const Rect &box, const QByteArray &picture, Ink ink) = 0;
    /// Centred in the box, in type of this height or as much smaller as it takes to fit.
    virtual void drawText(const Rect &box, const QString &text, double height) = 0;
    /// One line, with its baseline through the anchor.
    virtual void drawTextLine(Point anchor, const QString &text, const TextStyle &style) = 0;
};

} // namespace mazewright

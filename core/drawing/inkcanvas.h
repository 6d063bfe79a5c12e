#pragma once

#include "drawing/forwardingcanvas.h"

namespace mazewright {

/// Draws on another canvas in nothing but this ink.
class InkCanvas final : public ForwardingCanvas
{
public:
    InkCanvas(Canvas &target, Ink ink)
        : ForwardingCanvas(target)
        , m_ink(ink)
    {}

    void stroke(const Shape &shape, const Pen &pen) override
    {
        ForwardingCanvas::stroke(shape, {m_ink.forLine(pen.colour), pen.width, pen.ends});
    }
    void fill(const Shape &shape, const QColor &colour) override
    {
        ForwardingCanvas::fill(shape, m_ink.forFill(colour));
    }
    void fillPatch(const Shape &shape, const QColor &colour) override
    {
        ForwardingCanvas::fillPatch(shape, m_ink.forFill(colour));
    }
    void fillRects(std::span<const Rect> rects, const QColor &colour) override
    {
        ForwardingCanvas::fillRects(rects, m_ink.forFill(colour));
    }
    void drawPicture(const Rect &box, const QByteArray &picture, Ink ink) override
    {
        ForwardingCanvas::drawPicture(
            box, picture, {std::max(ink.tones, m_ink.tones), ink.isFlat || m_ink.isFlat});
    }
    void drawTextLine(Point anchor, const QString &text, const TextStyle &style) override
    {
        TextStyle inked = style;
        inked.colour = m_ink.forLine(style.colour);
        ForwardingCanvas::drawTextLine(anchor, text, inked);
    }

private:
    Ink m_ink;
};

} // namespace mazewright

#pragma once

#include "drawing/canvas.h"

namespace mazewright {

/// Passes everything on to another canvas. A subclass changes some of it on the way.
class ForwardingCanvas : public Canvas
{
public:
    explicit ForwardingCanvas(Canvas &target)
        : m_target(target)
    {}

    std::optional<Rect> visibleArea() const override { return m_target.visibleArea(); }
    void beginFrame(Point origin, double scale) override { m_target.beginFrame(origin, scale); }
    void endFrame() override { m_target.endFrame(); }
    void beginTurn(Point centre, double degrees) override { m_target.beginTurn(centre, degrees); }
    void endTurn() override { m_target.endTurn(); }
    void clipTo(const Rect &box) override { m_target.clipTo(box); }
    void beginLayer(QLatin1String name) override { m_target.beginLayer(name); }
    void endLayer() override { m_target.endLayer(); }
    void stroke(const Shape &shape, const Pen &pen) override { m_target.stroke(shape, pen); }
    void fill(const Shape &shape, const QColor &colour) override { m_target.fill(shape, colour); }
    void fillPatch(const Shape &shape, const QColor &colour) override
    {
        m_target.fillPatch(shape, colour);
    }
    void fillRects(std::span<const Rect> rects, const QColor &colour) override
    {
        m_target.fillRects(rects, colour);
    }
    void drawPicture(const Rect &box, const QByteArray &picture, Ink ink) override
    {
        m_target.drawPicture(box, picture, ink);
    }
    void drawText(const Rect &box, const QString &text, double height) override
    {
        m_target.drawText(box, text, height);
    }
    void drawTextLine(Point anchor, const QString &text, const TextStyle &style) override
    {
        m_target.drawTextLine(anchor, text, style);
    }

private:
    Canvas &m_target;
};

} // namespace mazewright

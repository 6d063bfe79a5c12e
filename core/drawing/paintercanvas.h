#pragma once

#include "drawing/canvas.h"
#include "qtbase/qgeometry.h"

#include <QFont>
#include <QPainterPath>
#include <QTransform>

class QImage;
class QPainter;

namespace mazewright {

/// Text is measured and drawn at this size and then scaled, so it is as wide on any device.
inline constexpr int ReferenceFontSize = 200;
QFont referenceFont(const TextStyle &style);

/// Draws through a QPainter, whose transform may scale and move but not rotate.
/// The painter is as it was once the canvas is gone.
class PainterCanvas final : public Canvas
{
public:
    enum class Medium {
        /// Upright lines and rectangles are snapped to whole device pixels, so that they are crisp.
        Pixels,
        Paper,
    };

    PainterCanvas(QPainter &painter, Medium medium);
    ~PainterCanvas() override;
    Q_DISABLE_COPY_MOVE(PainterCanvas)

    /// Device pixels per unit.
    double scale() const { return m_transform.m11(); }

    /// Copies an image pixel for pixel, offset in pixels from the origin, and clipped to the box.
    void drawPixels(QPoint offset, const QImage &image, const Rect &clip);
    void drawStretched(const Rect &box, const QImage &image);
    /// Says that the painter's device is this image of 32-bit pixels, and a band of a larger one.
    void setBand(QImage &image) { m_band = &image; }

    std::optional<Rect> visibleArea() const override;
    void beginFrame(Point origin, double scale) override;
    void endFrame() override;
    void beginTurn(Point centre, double degrees) override;
    void endTurn() override;
    void clipTo(const Rect &box) override;
    void stroke(const Shape &shape, const Pen &pen) override;
    void fill(const Shape &shape, const QColor &colour) override;
    void fillPatch(const Shape &shape, const QColor &colour) override;
    void fillRects(std::span<const Rect> rects, const QColor &colour) override;
    void drawPicture(const Rect &box, const QByteArray &picture, Ink ink) override;
    void drawText(const Rect &box, const QString &text, double height) override;
    void drawTextLine(Point anchor, const QString &text, const TextStyle &style) override;

private:
    QPointF toDevice(Point point) const { return m_transform.map(toQPoint(point)); }
    QPoint toPixel(Point point) const;
    QRect toPixels(const Rect &rect) const;
    QPainterPath devicePath(std::span<const Shape::Node> nodes) const;
    /// Null unless bars of this colour can be written straight into the band.
    QRgb *barePixelsFor(const QColor &colour) const;
    void fillBar(const QRect &bar, const QColor &colour, QRgb *barePixels);
    /// The corners are square, or else are copies of the dot.
    void strokeUpright(std::span<const Shape::Node> part, int width, const QColor &colour,
                       const QImage &dot, QRgb *barePixels);

    QPainter &m_painter;
    Medium m_medium;
    QTransform m_outerTransform;
    QTransform m_transform;
    QImage *m_band = nullptr;
};

} // namespace mazewright

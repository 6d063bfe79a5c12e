#pragma once

#include "mazesource.h"

#include <QGraphicsItem>
#include <QImage>

namespace mazewright {

/// A square of the maze at one zoom, kept as an image with a pixel for each device pixel. Panning
/// only copies it, and a change renders only the part that changed. It leaves out the ends.
class ChunkItem final : public QGraphicsItem
{
public:
    enum { Type = UserType + 2 };
    /// In device pixels.
    static constexpr int Size = 256;

    /// A column and a row of chunks, from the grid's origin.
    using Place = std::pair<int, int>;

    explicit ChunkItem(const MazeSource &source);

    void bind(Place place, double pixelsPerCell);
    /// The area is in the grid's units.
    void invalidate(const QRectF &area);

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void render(const QRect &pixels);

    const MazeSource &m_source;
    double m_scale = 1;
    /// Both in pixels of the whole maze at this scale.
    QRect m_pixels;
    QRect m_stale;
    QImage m_image;
};

} // namespace mazewright

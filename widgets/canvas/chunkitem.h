#pragma once

#include "canvas/mazeimage.h"

#include <QGraphicsItem>

namespace mazewright {

/// A square of the maze at one zoom, kept as an image with a pixel for each device pixel. Panning
/// only copies it, and a change renders only the part that changed.
class ChunkItem final : public QGraphicsItem
{
public:
    enum { Type = UserType + 2 };
    /// In device pixels.
    static constexpr int Size = 256;

    /// A column and a row of chunks, from the grid's origin.
    using Place = std::pair<int, int>;

    /// Until it is rendered, it shows what the earlier pictures do.
    void bind(Place place, double pixelsPerCell, const std::vector<MazeImage> &earlier);
    MazeImage &picture() { return m_picture; }
    /// The area is in the grid's units.
    void invalidate(const QRectF &area);

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_picture.area(); }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    MazeImage m_picture;
    /// Takes turns with it. Fresh memory for every zoom step would cost a third of a frame.
    MazeImage m_previous;
};

} // namespace mazewright

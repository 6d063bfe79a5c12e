#include "canvas/chunks.h"

#include <QtMath>

namespace mazewright {

Chunks::Chunks(QGraphicsItem *parent)
    : m_items(parent, [] { return new ChunkItem; })
{}

QRect Chunks::placesIn(const QRectF &area) const
{
    const auto chunkAt = [this](double coordinate) {
        return qFloor(coordinate * m_scale / ChunkItem::Size);
    };
    return {QPoint(chunkAt(area.left()), chunkAt(area.top())),
            QPoint(chunkAt(area.right()), chunkAt(area.bottom()))};
}

void Chunks::cover(const QRectF &area, double pixelsPerCell)
{
    m_covered = area;
    std::vector<MazeImage> earlier;
    if (std::exchange(m_scale, pixelsPerCell) != pixelsPerCell) {
        for (const auto &[place, chunk] : m_items.shown())
            earlier.push_back(chunk->picture());
        m_items.clear();
        m_pace = {};
        m_hasJustZoomed = !earlier.empty();
    }

    std::vector<ChunkItem::Place> places;
    const QRect range = area.isEmpty() ? QRect() : placesIn(area);
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x)
            places.emplace_back(x, y);
    }
    m_items.showOnly(places, m_scale, earlier);
}

void Chunks::invalidate(const QRectF &area)
{
    const double slack = 2 / m_scale;
    const QRect range = placesIn(area.adjusted(-slack, -slack, slack, slack));
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x) {
            if (const auto chunk = m_items.shown().find({x, y}); chunk != m_items.shown().end())
                chunk->second->invalidate(area);
        }
    }
}

void Chunks::invalidateAll()
{
    for (const auto &[place, chunk] : m_items.shown())
        chunk->invalidate(chunk->boundingRect());
}

QRectF Chunks::staleArea() const
{
    QRectF area;
    for (const auto &[place, chunk] : m_items.shown())
        area |= chunk->picture().staleArea() & m_covered;
    return area;
}

// The stale chunks are rendered in turn until the time is up. During a run the first chunks are
// stale again by every frame, so starting from the top each time would starve the last ones. A
// frame therefore starts after the chunk at which the one before it stopped.
void Chunks::refresh(const Figure &figure, const QDeadlineTimer &deadline)
{
    // Stretching the old pictures has used up this frame.
    if (std::exchange(m_hasJustZoomed, false))
        return;
    const auto &shown = m_items.shown();
    auto next = shown.lower_bound(m_turn);
    for (std::size_t visited = 0; visited < shown.size(); ++visited) {
        if (next == shown.end())
            next = shown.begin();
        MazeImage &picture = (next++)->second->picture();
        if (!picture.isStale())
            continue;
        picture.refresh(figure, deadline, m_pace);
        if (deadline.hasExpired()) {
            m_turn = (next == shown.end() ? shown.begin() : next)->first;
            return;
        }
    }
}

} // namespace mazewright

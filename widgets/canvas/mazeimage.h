#pragma once

#include "drawing/figure.h"

#include <QDeadlineTimer>
#include <QImage>

namespace mazewright {

/// Learns how fast pixels are being rendered, which varies a thousandfold with grid and zoom.
class RenderPace
{
public:
    /// How many pixels to try in the time that is left.
    int pixelsBefore(const QDeadlineTimer &deadline) const;
    void record(int pixels, qint64 nanoseconds);

private:
    double m_nanosecondsPerPixel = 1000;
};

/// A part of a maze at one scale, less its ends. It is brought up to date a band at a time, so
/// that no frame has to wait for all of it. Areas are in the grid's units.
class MazeImage
{
public:
    /// `pixels` is the part to show of the whole maze at this scale. All of it becomes stale,
    /// and until it is rendered shows what the earlier images do, which must tile a rectangle.
    void moveTo(const QRect &pixels, double pixelsPerCell,
                const std::vector<MazeImage> &earlier = {});

    const QImage &image() const { return m_image; }
    const QRect &pixels() const { return m_pixels; }
    QRectF area() const { return areaOf(m_pixels); }

    /// False if that much was waiting to be rendered anyway.
    bool invalidate(const QRectF &area);
    bool isStale() const { return !m_sweep.isEmpty() || !m_waiting.isEmpty(); }
    QRectF staleArea() const { return areaOf(m_sweep | m_waiting); }
    /// Renders until it is up to date or the time is up, and one band at least.
    void refresh(const Figure &figure, const QDeadlineTimer &deadline, RenderPace &pace);

private:
    QRectF areaOf(const QRect &pixels) const;
    void approximateFrom(const std::vector<MazeImage> &others);
    void render(const Figure &figure, const QRect &band);

    QImage m_image;
    QRect m_pixels;
    double m_scale = 1;
    /// What is left of the current pass. Changes wait for the next, so that every pass ends.
    QRect m_sweep;
    QRect m_waiting;
};

} // namespace mazewright

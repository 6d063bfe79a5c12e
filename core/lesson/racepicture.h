#pragma once

#include "drawing/chart.h"
#include "drawing/route.h"
#include "playback/lane.h"

#include <QImage>
#include <QSizeF>

#include <optional>

namespace mazewright {

/// A lane as it stands, as a value that is safe on any thread.
struct LaneShot
{
    explicit LaneShot(const Lane &lane);
    Figure figure() const;

    QString name;
    QString status;
    Legend legend;
    Maze maze;
    Look look;
    std::optional<Overlay> overlay;
    Route route;
    std::vector<QRgb> setColours;
};

/// One lane or several side by side, drawn afresh for a slide, whatever the size of their views.
struct RacePicture
{
    /// In millimetres.
    static constexpr double Width = 320;

    std::vector<LaneShot> lanes;
    QString caption;
    /// With its header. The table and the chart go under the lanes, unless it is empty.
    QList<QStringList> results;
    Chart chart;

    QSizeF size() const;
    /// What is drawn in the cells depends on how many pixels they get.
    void draw(Canvas &canvas, double pixelsPerMillimetre) const;

    QImage toImage(int pixelWidth = 2560) const;
    QByteArray toSvg() const;
    QByteArray toPdf() const;
};

} // namespace mazewright

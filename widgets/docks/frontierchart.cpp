#include "docks/frontierchart.h"

#include "playback/racemodel.h"

#include <QPainter>

namespace mazewright {
namespace {

/// The least of 1, 2, 4 or 6 times a power of ten that is no smaller, so that half of it is round
/// too.
double roundedUp(double value)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(value, 10.0))));
    for (const double factor : {1, 2, 4, 6}) {
        if (factor * power >= value)
            return factor * power;
    }
    return 10 * power;
}

/// The scale is logarithmic, since a stack of hundreds would flatten frontiers of five.
double heightOf(double cells)
{
    return std::log10(1 + cells);
}

/// In steps across and heightOf() up.
QPolygonF frontierLine(const SolverLane &lane)
{
    QPolygonF line;
    if (!lane.timeline())
        return line;
    const StepSeries &series = lane.timeline()->frontierSizes();
    for (std::size_t index = 0;
         index < series.samples().size() && index * series.spacing() < lane.expanded(); ++index)
        line.append({double(index * series.spacing()), heightOf(series.samples()[index])});
    line.append({double(lane.expanded()), heightOf(lane.counter(Counter::Frontier))});
    return line;
}

} // namespace

FrontierChart::FrontierChart(const Race &race, const Playback &playback, QWidget *parent)
    : QWidget(parent)
    , m_race(race)
    , m_playback(playback)
{
    setAccessibleName(tr("Frontier size by step (log scale)"));
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
}

void FrontierChart::paintEvent(QPaintEvent * /*event*/)
{
    std::uint32_t peak = 0;
    for (const SolverLane *lane : m_race.lanes()) {
        if (lane->timeline())
            peak = std::max({peak, lane->counter(Counter::PeakFrontier),
                             std::ranges::max(lane->timeline()->frontierSizes().samples())});
    }
    const double steps = roundedUp(double(m_playback.furthest()));
    const double cells = roundedUp(peak);
    const auto label = [](double value) { return QLocale().toString(value, 'f', 0); };

    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    const int line = fontMetrics().height();
    const QRect plot =
        rect().adjusted(fontMetrics().horizontalAdvance(label(cells)) + 12, line + 10,
                        -fontMetrics().horizontalAdvance(label(steps)) / 2 - 8, -line - 6);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(plot.left(), 2, plot.width(), line), Qt::AlignCenter, accessibleName());
    for (const double share : {0.0, 0.5, 1.0}) {
        const int x = plot.left() + qRound(share * plot.width());
        const double size =
            share == 0.5 ? std::pow(10, std::floor(heightOf(cells) / 2 + 0.3)) : share * cells;
        const int y = plot.bottom() - qRound(heightOf(size) / heightOf(cells) * plot.height());
        painter.fillRect(plot.left(), y, plot.width(), 1, palette().color(QPalette::Midlight));
        painter.drawText(QRect(0, y - line / 2, plot.left() - 5, line), Qt::AlignRight,
                         label(size));
        painter.drawText(QRect(x - 80, plot.bottom() + 3, 160, line), Qt::AlignHCenter,
                         label(share * steps));
    }

    const QTransform toPlot(plot.width() / steps, 0, 0, -plot.height() / heightOf(cells),
                            plot.left(), plot.bottom() + 0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < std::ssize(m_race.lanes()); ++row) {
        const QPolygonF points = toPlot.map(frontierLine(*m_race.lanes()[row]));
        if (points.isEmpty())
            continue;
        // Two hairlines are many times quicker to draw than one wide line that zigzags.
        painter.setPen(QPen(RaceModel::laneColour(row), 0));
        painter.drawPolyline(points);
        painter.drawPolyline(points.translated(0.5, -0.7));
        // The row's number at the line's end tells the lines apart without their colours.
        const QRectF badge(points.last() - QPointF(7, 7), QSizeF(14, 14));
        painter.setBrush(RaceModel::laneColour(row));
        painter.drawEllipse(badge);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, QString::number(row + 1));
    }
}

} // namespace mazewright

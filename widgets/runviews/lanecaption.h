#pragma once

#include "playback/lane.h"

#include <QPointer>
#include <QWidget>

namespace mazewright {

/// The strip under a view: a run's counters and its legend, or a hint while there is no run.
/// Its height never changes, so the maze above it does not jump.
class LaneCaption : public QWidget
{
    Q_OBJECT

public:
    enum class Layout {
        /// One line: name, counters, legend.
        Wide,
        /// Counters above the legend, for a view whose title gives the name.
        Narrow,
    };

    explicit LaneCaption(Layout layout, QWidget *parent = nullptr);

    /// As a multiple of the usual size.
    void setTypeScale(double scale);
    void setLane(const Lane *lane);
    void setHint(const QString &hint);
    QString text() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Returns the width that the legend takes. With no painter it only measures.
    int drawLegend(QPainter *painter, const QRect &line) const;

    Layout m_layout;
    QPointer<const Lane> m_lane;
    QString m_hint;
};

} // namespace mazewright

#pragma once

#include "drawing/chart.h"

#include <QWidget>

#include <functional>

namespace mazewright {

/// A chart in the window's colours. It asks for the chart each time that it paints.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(std::function<Chart()> chart, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {380, 130}; }
    QSize minimumSizeHint() const override { return {180, 90}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::function<Chart()> m_chart;
};

} // namespace mazewright

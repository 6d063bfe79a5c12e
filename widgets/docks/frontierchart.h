#pragma once

#include "playback/race.h"

#include <QWidget>

namespace mazewright {

/// The size of each solver's frontier by step, up to the clock's position.
class FrontierChart : public QWidget
{
    Q_OBJECT

public:
    FrontierChart(const Race &race, const Playback &playback, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {380, 130}; }
    QSize minimumSizeHint() const override { return {180, 90}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Race &m_race;
    const Playback &m_playback;
};

} // namespace mazewright

#pragma once

#include "playback/playback.h"

#include <QWidget>

#include <vector>

class QGridLayout;

namespace mazewright {

/// All lanes of a clock side by side, each as large as there is room for, with name and counters.
class LaneGrid : public QWidget
{
    Q_OBJECT

public:
    /// The type is this many times its usual size.
    LaneGrid(const Playback &playback, double typeScale, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void followLanes();
    QWidget *newPane(const Lane &lane);
    void tile();

    const Playback &m_playback;
    double m_typeScale;
    QGridLayout *m_grid;
    std::vector<QWidget *> m_panes;
    int m_titleAndCaption = 0;
};

} // namespace mazewright

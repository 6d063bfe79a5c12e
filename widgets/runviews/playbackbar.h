#pragma once

#include "playback/playback.h"

#include <QAction>
#include <QKeySequence>
#include <QToolBar>

class QLabel;
class QSlider;

namespace mazewright {

/// Play, pause, step, the timeline and the speed. Its actions can also go into a menu.
class PlaybackBar : public QToolBar
{
    Q_OBJECT

public:
    explicit PlaybackBar(Playback &playback, QWidget *parent = nullptr);

    QList<QAction *> transportActions() const { return m_transport; }
    /// A run is on its way, which Stop can call off although the clock has no lanes yet.
    void setExpectsRun(bool expectsRun);
    /// Whether there is anything to play or to stop.
    bool hasRun() const;

private:
    QAction *addTransport(const QString &name, const QString &text, const QKeySequence &key,
                          void (Playback::*slot)());
    void togglePlaying();
    void showState();
    void showPosition();
    void showSpeed();

    Playback &m_playback;
    QList<QAction *> m_transport;
    QAction *m_play = nullptr;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_finish = nullptr;
    QAction *m_stop = nullptr;
    bool m_expectsRun = false;
    QSlider *m_timeline;
    /// Steps per notch of the timeline, whose range is only 32 bits wide.
    std::uint64_t m_stepsPerNotch = 1;
    QLabel *m_position;
    QSlider *m_speed;
    QLabel *m_speedText;
};

} // namespace mazewright

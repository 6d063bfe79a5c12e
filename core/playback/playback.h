#pragma once

#include "playback/lane.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace mazewright {

/// The one clock. A QTimer steps every lane to the same position, and no tick works for longer than
/// a few milliseconds, so the window stays alive however far there is to go.
class Playback : public QObject
{
    Q_OBJECT

public:
    enum class State {
        /// There are no lanes.
        Idle,
        Playing,
        Paused,
        /// On the way to the end at full speed.
        Finishing,
        Finished,
    };

    /// What stop() does to the lanes.
    enum class OnStop { Clear, Rewind };

    /// In steps a second.
    static constexpr double SlowestSpeed = 1;
    static constexpr double FullSpeed = std::numeric_limits<double>::infinity();

    explicit Playback(QObject *parent = nullptr);

    /// Replaces the lanes, and plays them from their start.
    void start(std::vector<std::unique_ptr<Lane>> lanes, OnStop onStop = OnStop::Clear);
    /// The user has set these lanes up, so nothing but clear() may take them away.
    bool keepsLanes() const { return m_onStop == OnStop::Rewind; }
    /// The new lane catches up with the others.
    void addLane(std::unique_ptr<Lane> lane);
    void removeLane(const Lane *lane);
    const std::vector<std::unique_ptr<Lane>> &lanes() const { return m_lanes; }
    /// Brings lanes that went back to their start up to the clock, or to their end if all had
    /// ended.
    void catchUp();

    State state() const { return m_state; }
    std::uint64_t position() const;
    /// The range that seek() can reach without running new steps.
    std::uint64_t earliest() const;
    std::uint64_t furthest() const;

    double speed() const { return m_speed; }
    void setSpeed(double stepsPerSecond);

    /// Plays at full speed, and pauses after the first step at which the test holds.
    void playUntil(std::function<bool()> isReached);

public slots:
    /// From the start, if it had finished.
    void play();
    void pause();
    void stepForward();
    void stepBack();
    void seek(std::uint64_t position);
    void finish();
    /// Back to the start, and paused there.
    void rewind();
    void clear();
    /// The user's Stop.
    void stop();

signals:
    /// Lanes that are gone are destroyed just after this.
    void lanesChanged();
    void stateChanged();
    /// The lanes have published new steps.
    void moved();
    void speedChanged();
    /// By stop(), also if there were no lanes.
    void stopped();
    /// playUntil() has paused, or has come to the end without.
    void searchEnded(bool isReached);

private:
    void headFor(std::uint64_t target, State state);
    void tick();
    void searchOn(const QDeadlineTimer &deadline);
    bool seekLanes(const QDeadlineTimer &deadline);
    void publish();
    void settle();
    void setState(State state);

    std::vector<std::unique_ptr<Lane>> m_lanes;
    State m_state = State::Idle;
    OnStop m_onStop = OnStop::Clear;
    double m_speed = 120;
    std::uint64_t m_target = 0;
    bool m_hasArrived = true;
    /// The fraction of a step that earlier ticks were too short for.
    double m_stepsDue = 0;
    /// Null unless playUntil() is under way.
    std::function<bool()> m_isReached;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sincePublishing;
};

} // namespace mazewright

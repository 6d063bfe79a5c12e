#include "playback/playback.h"

namespace mazewright {
namespace {

using namespace std::chrono_literals;

constexpr auto FrameInterval = 16ms;
constexpr auto WorkPerTick = 6ms;
/// While playing, every tick is also painted, and both must fit into a frame.
constexpr auto WorkPerPaintedTick = 4ms;
/// During a long jump, painting would otherwise take most of the time.
constexpr int MillisecondsBetweenJumpFrames = 250;
constexpr std::uint64_t StepsBetweenClockChecks = 1024;

template <class Measure>
std::uint64_t largestOverLanes(const std::vector<std::unique_ptr<Lane>> &lanes, Measure measure)
{
    std::uint64_t largest = 0;
    for (const auto &lane : lanes) {
        if (lane->timeline())
            largest = std::max(largest, std::invoke(measure, *lane->timeline()));
    }
    return largest;
}

/// A step may be a whole row of a huge maze, and a thousand of those take a tenth of a second.
std::uint64_t effortWhilePlaying(const Timeline &timeline)
{
    return timeline.run().maze().grid().cellCount() > 1'000'000 ? 32 : StepsBetweenClockChecks;
}

/// On the way to a far target steps go unlisted, and following them would take all the time.
bool isNear(const Timeline &timeline, std::uint64_t target)
{
    return target - timeline.position() <= StepsBetweenClockChecks;
}

} // namespace

Playback::Playback(QObject *parent)
    : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::start(std::vector<std::unique_ptr<Lane>> lanes, OnStop onStop)
{
    m_isReached = nullptr;
    m_timer.stop();
    m_onStop = onStop;
    m_lanes.swap(lanes);
    m_target = 0;
    m_state = m_lanes.empty() ? State::Idle : State::Playing;
    emit lanesChanged();
    emit stateChanged();
    if (m_state == State::Playing)
        headFor(0, State::Playing);
    else
        emit moved();
}

void Playback::addLane(std::unique_ptr<Lane> lane)
{
    m_lanes.push_back(std::move(lane));
    emit lanesChanged();
    catchUp();
}

void Playback::removeLane(const Lane *lane)
{
    const auto found = std::ranges::find(m_lanes, lane, &std::unique_ptr<Lane>::get);
    if (found == m_lanes.end())
        return;
    if (m_lanes.size() == 1) {
        clear();
        return;
    }
    const std::unique_ptr<Lane> removed = std::move(*found);
    m_lanes.erase(found);
    emit lanesChanged();
    catchUp();
}

void Playback::catchUp()
{
    if (m_state == State::Finished)
        finish();
    else
        headFor(std::max(m_target, earliest()), m_state);
}

std::uint64_t Playback::position() const
{
    return largestOverLanes(m_lanes, &Timeline::position);
}

std::uint64_t Playback::earliest() const
{
    return largestOverLanes(m_lanes, &Timeline::earliest);
}

std::uint64_t Playback::furthest() const
{
    return largestOverLanes(m_lanes, &Timeline::furthest);
}

void Playback::setSpeed(double stepsPerSecond)
{
    if (std::exchange(m_speed, std::max(stepsPerSecond, SlowestSpeed)) != m_speed)
        emit speedChanged();
}

void Playback::play()
{
    headFor(m_state == State::Finished ? earliest() : position(), State::Playing);
}

void Playback::playUntil(std::function<bool()> isReached)
{
    if (m_lanes.empty())
        return;
    headFor(m_target, State::Paused);
    m_isReached = std::move(isReached);
    setState(State::Playing);
    tick();
}

void Playback::pause()
{
    seek(position());
}

void Playback::stepForward()
{
    seek(position() + 1);
}

void Playback::stepBack()
{
    seek(std::max<std::uint64_t>(position(), 1) - 1);
}

void Playback::seek(std::uint64_t position)
{
    headFor(std::max(position, earliest()), State::Paused);
}

void Playback::finish()
{
    headFor(position(), State::Finishing);
}

void Playback::rewind()
{
    for (const auto &lane : m_lanes)
        lane->restart();
    seek(0);
}

void Playback::clear()
{
    if (m_state != State::Idle)
        start({});
}

void Playback::stop()
{
    if (keepsLanes())
        rewind();
    else
        clear();
    emit stopped();
}

void Playback::headFor(std::uint64_t target, State state)
{
    if (m_lanes.empty())
        return;
    m_isReached = nullptr;
    m_target = target;
    m_hasArrived = false;
    m_stepsDue = 0;
    m_sinceTick.start();
    m_sincePublishing.invalidate();
    setState(state);
    tick();
}

// The lanes chase a target step. While playing, a tick moves the target on by the time that has
// passed, but only if the lanes have reached it; after a seek, it only brings them nearer. The
// worry is a target that is millions of steps away, or a single step that is very long. So the work
// stops at a deadline, and a tick that has not arrived sets the timer to fire at once: events are
// handled in between, and views hear of the half-way states only now and then.
void Playback::tick()
{
    const QDeadlineTimer deadline(m_state == State::Playing ? WorkPerPaintedTick : WorkPerTick,
                                  Qt::PreciseTimer);
    if (m_isReached) {
        searchOn(deadline);
        return;
    }
    const double seconds = std::min(double(m_sinceTick.restart()) / 1000, 0.25);
    const bool movesOn = m_state == State::Playing && m_hasArrived;
    if (movesOn) {
        // Steps that do not fit into this tick are dropped, not owed to the next.
        m_stepsDue += m_speed * seconds;
        if (m_speed == FullSpeed)
            m_stepsDue = 1e12;
        if (m_stepsDue < 1)
            return;
        while (m_stepsDue >= 1 && m_hasArrived && !deadline.hasExpired()
               && position() == m_target) {
            const auto steps = std::min(std::uint64_t(m_stepsDue), StepsBetweenClockChecks);
            m_stepsDue -= double(steps);
            m_target += steps;
            m_hasArrived = seekLanes(deadline);
        }
        m_stepsDue -= std::floor(m_stepsDue);
    } else {
        m_hasArrived = seekLanes(deadline);
    }

    m_timer.start(m_hasArrived ? FrameInterval : 0ms);
    if (m_hasArrived || !m_sincePublishing.isValid()
        || m_sincePublishing.hasExpired(MillisecondsBetweenJumpFrames))
        publish();
    if (m_hasArrived && !m_lanes.empty())
        settle();
}

void Playback::searchOn(const QDeadlineTimer &deadline)
{
    while (!deadline.hasExpired()) {
        m_target += m_hasArrived ? 1 : 0;
        m_hasArrived = seekLanes(deadline);
        const bool isReached = m_hasArrived && m_isReached();
        if (isReached || std::ranges::all_of(m_lanes, &Lane::isAtEnd)) {
            pause();
            emit searchEnded(isReached);
            return;
        }
    }
    m_timer.start(0ms);
    if (m_sincePublishing.hasExpired(MillisecondsBetweenJumpFrames))
        publish();
}

bool Playback::seekLanes(const QDeadlineTimer &deadline)
{
    bool haveArrived = false;
    do {
        haveArrived = true;
        for (const auto &lane : m_lanes) {
            Timeline *timeline = lane->timeline();
            if (!timeline)
                continue;
            const bool isPlaying = m_state == State::Playing;
            const bool toEnd = m_state == State::Finishing && !lane->isEndless();
            if (!timeline->seek(toEnd ? Timeline::End : m_target,
                                isPlaying ? effortWhilePlaying(*timeline)
                                          : StepsBetweenClockChecks))
                haveArrived = false;
            if (isPlaying && isNear(*timeline, m_target))
                lane->keepUp();
        }
    } while (!haveArrived && !deadline.hasExpired());
    return haveArrived;
}

void Playback::publish()
{
    for (const auto &lane : m_lanes)
        lane->publish(m_state == State::Finishing);
    m_sincePublishing.start();
    emit moved();
}

void Playback::settle()
{
    m_target = position();
    if (std::ranges::all_of(m_lanes, &Lane::isAtEnd)) {
        m_timer.stop();
        setState(State::Finished);
    } else if (m_state == State::Finishing) {
        // What is left is endless, and keeps trying at the usual speed.
        m_hasArrived = false;
        setState(State::Playing);
    } else if (m_state == State::Paused) {
        m_timer.stop();
    }
}

void Playback::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace mazewright

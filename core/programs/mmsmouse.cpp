#include "programs/mmsmouse.h"

#include "base/options.h"

#include <map>
#include <utility>

namespace mazewright {

namespace {

using Directions = std::map<std::string, int, std::less<>>;

std::string mmsTruth(bool value)
{
    return value ? "true" : "false";
}

} // namespace

MmsMouse::MmsMouse(Transcript &transcript, int resetAfter)
    : m_transcript(transcript)
    , m_maze(transcript.maze)
    , m_resetAfter(resetAfter)
    , m_isOnTrail(m_maze.grid().cellCount())
{
    m_transcript.mouse = Transcript::MouseFigures();
    goToStart();
}

std::optional<std::string> MmsMouse::obey(std::string_view verb, Words arguments)
{
    static const Directions sensors{
        {"wallFront", 0}, {"wallFrontRight", 1}, {"wallRight", 2}, {"wallBackRight", 3},
        {"wallBack", 4},  {"wallBackLeft", 5},   {"wallLeft", 6},  {"wallFrontLeft", 7}};
    if (verb == "getStat") {
        const std::optional<double> value = m_score.statistic(arguments.next());
        return value && arguments.isAtEnd() ? std::optional(formatNumber(*value)) : std::nullopt;
    }
    const bool isBare = arguments.isAtEnd();
    // As in mms, what is no number counts as 0.
    const int count = isBare ? 1 : std::clamp(arguments.nextNumber().value_or(0), 0, 1'000'000);
    if (!arguments.isAtEnd())
        return std::nullopt;
    if (const auto sensor = sensors.find(verb); sensor != sensors.end())
        return mmsTruth(seesWall(sensor->second, std::max(count, 1)));
    if (verb == "moveForward" || verb == "moveForwardHalf")
        return move(verb == "moveForward" ? 2 * count : count) ? "ack" : "crash";
    return isBare ? obeyBare(verb) : std::nullopt;
}

std::optional<std::string> MmsMouse::obeyBare(std::string_view verb)
{
    static const Directions turns{{"turnLeft", -2}, {"turnLeft90", -2}, {"turnLeft45", -1},
                                  {"turnRight", 2}, {"turnRight90", 2}, {"turnRight45", 1}};
    if (verb == "mazeWidth")
        return std::to_string(m_maze.grid().columns());
    if (verb == "mazeHeight")
        return std::to_string(m_maze.grid().rows());
    if (verb == "wasReset")
        return mmsTruth(m_resetAfter > 0 && m_moves >= m_resetAfter);
    if (verb == "ackReset") {
        m_resetAfter = m_moves >= m_resetAfter ? 0 : m_resetAfter;
        m_score.reset();
        goToStart();
    } else if (const auto found = turns.find(verb); found != turns.end()) {
        turn(found->second);
    } else {
        return std::nullopt;
    }
    return "ack";
}

bool MmsMouse::seesWall(int eighths, int halfSteps) const
{
    for (MousePose pose = m_pose.turned(eighths); halfSteps > 0; --halfSteps, pose = pose.ahead()) {
        if (isBlocked(m_maze, pose))
            return true;
    }
    return false;
}

bool MmsMouse::move(int halfSteps)
{
    const bool canSetOut = halfSteps > 0 && !isBlocked(m_maze, m_pose);
    if (canSetOut) {
        if (location() == m_maze.ends().start)
            m_score.startRun();
        // mms counts what was asked for, also if a wall cuts it short.
        m_score.addMove(halfSteps);
        for (; halfSteps > 0 && !isBlocked(m_maze, m_pose); --halfSteps)
            enter(m_maze.grid().cellAt(std::exchange(m_pose, m_pose.ahead()).cellAhead()));
        arrive();
    }
    const bool hasArrived = canSetOut && halfSteps == 0;
    const auto [x, y] = m_maze.grid().position(location());
    m_lastCrash = hasArrived
                      ? Text()
                      : Text::tr("it had run into a wall after step %1, at its x = %2, y = %3")
                            .arg(m_moves)
                            .arg(x)
                            .arg(m_maze.grid().rows() - 1 - y);
    return hasArrived;
}

void MmsMouse::turn(int eighths)
{
    m_pose = m_pose.turned(eighths);
    m_score.addTurn();
    arrive();
}

void MmsMouse::goToStart()
{
    const CellId start = m_maze.ends().start;
    m_pose = MousePose::inCentreOf(m_maze.grid().position(start));
    for (const CellId cell : std::exchange(m_trail, {start}))
        m_isOnTrail[cell] = false;
    m_isOnTrail[start] = true;
    recordFigures();
}

void MmsMouse::enter(CellId cell)
{
    if (cell != m_trail.back()) {
        ++m_moves;
        if (!m_isOnTrail[cell])
            m_trail.push_back(cell);
        for (m_isOnTrail[cell] = true; m_trail.back() != cell; m_trail.pop_back())
            m_isOnTrail[m_trail.back()] = false;
        recordFigures();
        m_transcript.events.push_back({Transcript::Event::Kind::Enter, cell});
    }
    Solution &best = m_transcript.solution;
    if (m_maze.ends().isGoal(cell) && (!best.isFound() || m_trail.size() < best.path.size())) {
        best = {.outcome = Outcome::Found, .path = m_trail};
        m_transcript.mouse->movesToGoal = m_transcript.mouse->movesToGoal.value_or(m_moves);
    }
}

void MmsMouse::arrive()
{
    if (m_maze.ends().isGoal(location())) {
        // It may stand on the very edge of the goal, which is enough for mms.
        if (!m_transcript.solution.isFound())
            enter(location());
        m_score.finishRun();
    } else if (location() == m_maze.ends().start) {
        m_score.abandonRun();
    }
    recordFigures();
}

void MmsMouse::countOnlyToBestRun()
{
    m_score = m_score.atBestRun();
    recordFigures();
}

void MmsMouse::recordFigures()
{
    m_transcript.mouse->turns = std::int64_t(m_score.turns());
    m_transcript.mouse->score = m_score.score();
    std::vector<Transcript::Event> &events = m_transcript.events;
    // Only the last figures before a step can be seen.
    while (!events.empty() && events.back().kind == Transcript::Event::Kind::Count)
        events.pop_back();
    const auto record = [&events](Counter counter, double value) {
        events.push_back({Transcript::Event::Kind::Count, CellId(counter),
                          std::uint32_t(std::lround(std::min(value, 4e9)))});
    };
    record(Counter::Pose, m_pose.packed());
    record(Counter::Turns, m_score.turns());
    record(Counter::Score, m_score.score());
}

CellId MmsMouse::location() const
{
    return m_maze.grid().cellAt({m_pose.x / 2, (m_pose.y - 1) / 2});
}

} // namespace mazewright

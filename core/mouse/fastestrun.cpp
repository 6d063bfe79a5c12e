#include "mouse/fastestrun.h"

#include <numbers>

namespace mazewright {

double Dynamics::secondsFor(int halfSteps, bool isDiagonal) const
{
    const double length = halfSteps * cellWidth / 2 * (isDiagonal ? std::numbers::sqrt2 : 1);
    const double top = isDiagonal ? diagonalSpeed : topSpeed;
    const double slow = std::min(turnSpeed, top);
    const double peak = std::min(top, std::sqrt(slow * slow + acceleration * length));
    const double cruising = length - (peak * peak - slow * slow) / acceleration;
    return 2 * (peak - slow) / acceleration + cruising / peak;
}

FastestRunSearch::FastestRunSearch(const Maze &maze, const Dynamics &dynamics)
    : m_maze(maze)
    , m_dynamics(dynamics)
    , m_width(2 * maze.grid().columns() + 1)
    , m_labels(std::size_t(m_width) * (2 * maze.grid().rows() + 1) * MousePose::Headings)
{
    for (int halfSteps = 0; halfSteps <= std::max(m_width, 2 * maze.grid().rows()); ++halfSteps) {
        for (const bool isDiagonal : {false, true})
            m_lineSeconds[isDiagonal].push_back(dynamics.secondsFor(halfSteps, isDiagonal));
    }
    for (int heading = 0; heading < MousePose::Headings; heading += 2)
        offer(MousePose::inCentreOf(maze.grid().position(maze.ends().start), heading), 0, -1);
}

// A straight could also be driven as two in a row, which is no real way to drive. That never wins:
// each would brake at its end, and so together they take at least as long as the whole.
bool FastestRunSearch::advance()
{
    if (m_queue.empty())
        return false;
    const auto [seconds, index] = m_queue.top();
    m_queue.pop();
    if (seconds > m_labels[index].seconds)
        return true;
    const MousePose pose = poseAt(index);
    if (isAtFinish(pose)) {
        m_finish = index;
        m_queue = {};
        return false;
    }
    for (const int way : {-1, 1}) {
        offer(pose.turned(way), seconds + m_dynamics.eighthTurnSeconds, index);
        offer(pose.turned(2 * way), seconds + m_dynamics.quarterTurnSeconds, index);
    }
    int halfSteps = 0;
    for (MousePose end = pose; !isBlocked(m_maze, end);) {
        end = end.ahead();
        offer(end, seconds + m_lineSeconds[pose.isDiagonal()][++halfSteps], index);
    }
    return true;
}

FastestRun FastestRunSearch::result() const
{
    if (m_finish < 0)
        return {};
    std::vector<MousePose> stops;
    for (int index = m_finish; index >= 0; index = m_labels[index].previous)
        stops.push_back(poseAt(index));
    std::ranges::reverse(stops);
    FastestRun run{{stops.front()}, m_labels[m_finish].seconds};
    for (const MousePose stop : stops) {
        for (MousePose pose = run.poses.back(); pose.point() != stop.point();) {
            pose = MousePose{pose.x, pose.y, stop.heading}.ahead();
            run.poses.push_back(pose);
        }
    }
    return run;
}

int FastestRunSearch::indexOf(MousePose pose) const
{
    return (pose.y * m_width + pose.x) * MousePose::Headings + pose.heading;
}

MousePose FastestRunSearch::poseAt(int index) const
{
    const int place = index / MousePose::Headings;
    return {place % m_width, place / m_width, index % MousePose::Headings};
}

bool FastestRunSearch::isAtFinish(MousePose pose) const
{
    const auto isGoal = [&](bool side) {
        return m_maze.ends().isGoal(m_maze.grid().cellAt(pose.cellBeside(side)));
    };
    return isGoal(false) || isGoal(true);
}

void FastestRunSearch::offer(MousePose pose, double seconds, int previous)
{
    if (Label &label = m_labels[indexOf(pose)]; seconds < label.seconds) {
        label = {seconds, previous};
        m_queue.emplace(seconds, indexOf(pose));
    }
}

std::vector<CellId> cellsOf(const FastestRun &run, const Maze &maze)
{
    std::vector<CellId> cells{maze.ends().start};
    for (const MousePose pose : run.poses) {
        // Half a step back leads through the cell that it has come through.
        const CellId cell = maze.grid().cellAt(pose.turned(4).cellAhead());
        if (cell != cells.back())
            cells.push_back(cell);
    }
    for (const bool side : {false, true}) {
        const CellId cell = maze.grid().cellAt(run.poses.back().cellBeside(side));
        if (maze.ends().isGoal(cell) && cell != cells.back())
            cells.push_back(cell);
    }
    return cells;
}

} // namespace mazewright

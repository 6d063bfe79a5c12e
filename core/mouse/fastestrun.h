#pragma once

#include "mouse/pose.h"

#include <queue>

namespace mazewright {

/// How fast a mouse is, in metres and seconds. All are positive, but turns may take no time.
struct Dynamics
{
    double cellWidth = 0.18;
    double topSpeed = 4;
    double diagonalSpeed = 3;
    double acceleration = 10;
    /// Each straight begins and ends at this speed.
    double turnSpeed = 1;
    double eighthTurnSeconds = 0.05;
    double quarterTurnSeconds = 0.08;

    double secondsFor(int halfSteps, bool isDiagonal) const;
};

struct FastestRun
{
    /// A pose for each half step, from the start's centre to the edge of a goal. Empty if there is
    /// no way.
    std::vector<MousePose> poses;
    double seconds = 0;
};

/// Dijkstra's search over places with headings, whose edges are whole straights, whole diagonals
/// and turns. The mouse may set out in any direction. The maze must outlive the search.
class FastestRunSearch
{
public:
    FastestRunSearch(const Maze &maze, const Dynamics &dynamics);

    /// Settles one pose. False once the search is over.
    bool advance();
    /// Only then.
    FastestRun result() const;

private:
    struct Label
    {
        double seconds = std::numeric_limits<double>::infinity();
        int previous = -1;
    };
    using Entry = std::pair<double, int>;

    int indexOf(MousePose pose) const;
    MousePose poseAt(int index) const;
    bool isAtFinish(MousePose pose) const;
    void offer(MousePose pose, double seconds, int previous);

    const Maze &m_maze;
    Dynamics m_dynamics;
    int m_width;
    /// By the number of half steps, for straights and then for diagonals.
    std::array<std::vector<double>, 2> m_lineSeconds;
    std::vector<Label> m_labels;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    int m_finish = -1;
};

/// The cells of a run, from the start to the goal, with any that it passes twice listed twice.
std::vector<CellId> cellsOf(const FastestRun &run, const Maze &maze);

} // namespace mazewright

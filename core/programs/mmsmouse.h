#pragma once

#include "mouse/pose.h"
#include "programs/mmsscore.h"
#include "programs/words.h"
#include "solvers/program.h"

namespace mazewright {

/// The commands of the mms protocol that get a reply: a mouse that feels, turns and moves in the
/// transcript's maze. Its moves, its figures and its best path go into the transcript.
class MmsMouse
{
public:
    /// See Program::resetAfter.
    MmsMouse(Transcript &transcript, int resetAfter);

    /// Nothing if it is no such command, or has the wrong arguments.
    std::optional<std::string> obey(std::string_view verb, Words arguments);

    /// The cells entered.
    std::int64_t moves() const { return m_moves; }
    int runsSinceBest() const { return m_score.runsSinceBest(); }
    /// For a mouse that would go on for ever, whose score would depend on when it is stopped.
    void countOnlyToBestRun();
    /// Empty unless its last move ran into a wall.
    const Text &lastCrash() const { return m_lastCrash; }

private:
    std::optional<std::string> obeyBare(std::string_view verb);
    bool seesWall(int eighths, int halfSteps) const;
    bool move(int halfSteps);
    void turn(int eighths);
    void goToStart();
    void enter(CellId cell);
    void arrive();
    void recordFigures();
    /// Where mms says that it is: an edge belongs to the cell east or north of it.
    CellId location() const;

    Transcript &m_transcript;
    const Maze &m_maze;
    int m_resetAfter;
    MmsScore m_score;
    MousePose m_pose;
    /// From the start to the mouse, without loops.
    std::vector<CellId> m_trail;
    std::vector<bool> m_isOnTrail;
    std::int64_t m_moves = 0;
    Text m_lastCrash;
};

} // namespace mazewright

#include "run/run.h"

#include <cassert>

namespace mazewright {

Run::Run(Maze maze, std::vector<Mark> blankMarks)
    : m_board(std::move(maze), std::move(blankMarks))
{}

// The algorithm runs until one of two budgets is spent: the steps that were asked for, or the work
// that one call may do. The second keeps a window responsive when a single step is long.
//
// The worry is that the caller may copy the maze between calls, and copies share their storage. So
// the board forgets its pointer to the passages here, and unshares them again at the next write.
void Run::advance(std::uint64_t steps, Journal *journal)
{
    if (steps == 0 || isFinished())
        return;
    m_board.m_budget = steps;
    m_board.m_workLeft = WorkPerAdvance;
    m_board.m_passages = nullptr;
    m_board.setJournal(journal);
    m_board.m_recordedCounters = m_board.m_overlay.counters;
    m_board.m_recordedCurrent = m_board.m_overlay.current;
    if (!journal)
        m_board.m_changes = ChangeSet::everything();

    while (m_board.m_budget > 0 && m_board.m_workLeft > 0 && !isFinished()) {
        m_stages.front().resume();
        if (m_stages.front().isDone())
            m_stages.pop_front();
    }
    m_steps += steps - m_board.m_budget;
    m_isInMidStep = m_board.m_workLeft <= 0;

    // What follows the algorithm's last step is recorded as one more.
    if (isFinished()) {
        m_board.setCurrent(NoCell);
        if (journal)
            m_board.recordStepEnd();
    }
    m_board.setJournal(nullptr);
}

void Run::finish(const Progress &progress)
{
    constexpr std::uint64_t stepsBetweenChecks = 65'536;
    while (!isFinished()) {
        progress.checkpoint();
        advance(stepsBetweenChecks);
    }
}

ChangeSet Run::takeChanges()
{
    const CellId current = m_board.overlay().current;
    if (current != m_shownCurrent) {
        m_board.m_changes.add(std::exchange(m_shownCurrent, current));
        m_board.m_changes.add(current);
    }
    return std::exchange(m_board.m_changes, {});
}

void Run::replaceMaze(Maze maze)
{
    assert(maze.sharedGrid() == m_board.maze().sharedGrid());
    m_board.m_maze = std::move(maze);
    m_board.m_changes = ChangeSet::everything();
}

void Run::keepReadings()
{
    const CellId cells = m_board.maze().grid().cellCount();
    m_board.m_overlay.readings = withRoomFor<Reading>(cells);
    m_board.m_overlay.readings.resize(cells);
}

} // namespace mazewright

#pragma once

#include "base/progress.h"
#include "run/board.h"

namespace mazewright {

/// An algorithm in progress: one or more coroutines that work on a board, one after the other.
class Run
{
public:
    virtual ~Run() = default;

    /// How much of Board::work() one call of advance() does at most: a few milliseconds.
    static constexpr int WorkPerAdvance = 65'536;

    /// Runs this many steps, or to the end. With a journal, every write is recorded in it.
    /// On a large maze it may return sooner, in the middle of a step that is long.
    void advance(std::uint64_t steps, Journal *journal = nullptr);
    /// Runs to the end at full speed. Throws Cancelled if the progress is cancelled.
    void finish(const Progress &progress = {});
    /// Undoes or redoes one recorded write. The run may advance only once all are redone.
    void replay(const Journal::Entry &entry) { m_board.replay(entry); }

    bool isFinished() const { return m_stages.empty(); }
    /// The last advance() returned early, and the next one carries on with the same step.
    bool isInMidStep() const { return m_isInMidStep; }
    /// The steps taken, and one for each time that the run ended and went on.
    std::uint64_t steps() const { return m_steps; }

    /// What there is to see, as of the last takeChanges().
    virtual const Maze &maze() const { return m_board.maze(); }
    virtual const Overlay &overlay() const { return m_board.overlay(); }
    /// The cells of maze() that changed since the last call.
    virtual ChangeSet takeChanges();
    std::uint32_t counter(Counter which) const { return m_board.overlay().counter(which); }

    Deed deed() const { return Deed(counter(Counter::Deed)); }

protected:
    explicit Run(Maze maze, std::vector<Mark> blankMarks = {});

    Board &board() { return m_board; }
    const Board &board() const { return m_board; }
    void addStage(Steps stage) { m_stages.push_back(std::move(stage)); }
    /// Between steps, for an algorithm that only reads the maze. The grid must be the same.
    void replaceMaze(Maze maze);
    /// Before a finished run gets further stages. Its end was recorded as a step, and stays one.
    void reopen() { ++m_steps; }
    void keepReadings();
    void keepNotes() { m_board.m_overlay.notes.resize(m_board.maze().grid().cellCount()); }
    void showOnlyLearntWalls() { m_board.m_overlay.learnsWalls = true; }

private:
    Board m_board;
    std::deque<Steps> m_stages;
    std::uint64_t m_steps = 0;
    bool m_isInMidStep = false;
    CellId m_shownCurrent = NoCell;
};

} // namespace mazewright

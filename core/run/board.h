#pragma once

#include "base/largememory.h"
#include "maze/changeset.h"
#include "maze/maze.h"
#include "run/journal.h"
#include "run/overlay.h"
#include "run/steps.h"

namespace mazewright {

/// What an algorithm works on: a maze and an overlay. Every write goes through here, so every
/// algorithm can be animated and stepped back without knowing it.
class Board
{
public:
    /// It saves clearing a mark for every cell to pass those of takeBlankMarks().
    explicit Board(Maze maze, std::vector<Mark> blankMarks = {});
    Board(const Board &) = delete;
    Board &operator=(const Board &) = delete;

    const Maze &maze() const { return m_maze; }
    const Overlay &overlay() const { return m_overlay; }

    Mark mark(CellId cell) const { return m_overlay.marks[cell]; }
    MAZEWRIGHT_INLINE void setMark(CellId cell, Mark mark)
    {
        if (cell - m_firstMarked >= m_unnotedMarks) [[unlikely]]
            noteMark(cell, mark);
        m_overlay.marks[cell] = mark;
    }
    /// For another board of this size; this one is then spent. Only the stretch of cells that
    /// were marked has to be cleared.
    std::vector<Mark> takeBlankMarks();

    void setCurrent(CellId cell) { m_overlay.current = cell; }
    void setCounter(Counter counter, std::size_t value)
    {
        m_overlay.counters[std::size_t(counter)] = std::uint32_t(value);
    }
    void count(Counter counter, int change = 1)
    {
        m_overlay.counters[std::size_t(counter)] += std::uint32_t(change);
    }
    void setDeed(Deed deed) { setCounter(Counter::Deed, std::size_t(deed)); }
    /// For whoever watches. Algorithms cannot read it back, since it may be dropped.
    MAZEWRIGHT_INLINE void setReading(CellId cell, Reading reading)
    {
        if (!m_overlay.readings.empty()) [[unlikely]]
            storeReading(cell, reading);
    }

    /// The same holds for notes.
    void setNote(CellId cell, const CellNote &note);

    /// Opens a shut inner wall or shuts an open one, given by both its names.
    MAZEWRIGHT_INLINE void flipWall(Wall wall, Wall twin)
    {
        if (!m_passages) [[unlikely]]
            unsharePassages();
        if (m_journal) [[unlikely]]
            recordWall(wall, twin.cell);
        m_passages[wall.cell].flip(wall.side);
        m_passages[twin.cell].flip(twin.side);
    }
    void setSolid(CellId cell, bool solid);

    /// `co_await board.step()` ends a step.
    [[nodiscard]] Checkpoint step()
    {
        if (m_journal) [[unlikely]]
            recordStepEnd();
        return {--m_budget > 0};
    }
    /// `co_await board.work()` belongs in every loop that can be long but takes no step, so that
    /// the run can be interrupted there. One unit is about a visit to one cell.
    [[nodiscard]] Checkpoint work(int units = 1) { return {(m_workLeft -= units) > 0}; }

    /// Hints that the cell will be written soon.
    MAZEWRIGHT_INLINE void prefetchCell(CellId cell) const
    {
        prefetch(&m_overlay.marks[cell]);
        if (m_passages)
            prefetch(m_passages + cell);
    }

private:
    friend class Run;

    void setJournal(Journal *journal);
    void noteMark(CellId cell, Mark mark);
    void unsharePassages();
    void recordWall(Wall wall, CellId behind);
    void recordCell(Journal::Target target, CellId cell, std::uint32_t flipped);
    void recordStepEnd();
    void storeReading(CellId cell, Reading reading);
    template <class Value>
    void store(Journal::Target target, std::vector<Value> &values, CellId cell, const Value &value);
    void replay(const Journal::Entry &entry);

    Maze m_maze;
    Overlay m_overlay;
    std::uint64_t m_budget = 0;
    std::int64_t m_workLeft = 0;
    /// Unshared storage of the maze. Run resets it, since anyone may take a snapshot between calls.
    SideSet *m_passages = nullptr;

    /// No cell outside this stretch has been marked.
    CellId m_firstMarked = NoCell;
    CellId m_endOfMarked = 0;
    /// Its length, or 0 with a journal, so that setMark() needs one test for both.
    CellId m_unnotedMarks = 0;

    /// Null at full speed.
    Journal *m_journal = nullptr;
    ChangeSet m_changes;
    std::uint32_t m_arrivals = 0;
    // The current cell and the counters change often, so they are recorded once a step.
    CellId m_recordedCurrent = NoCell;
    decltype(Overlay::counters) m_recordedCounters{};
};

} // namespace mazewright

#pragma once

#include "changeset.h"
#include "journal.h"
#include "maze.h"
#include "overlay.h"
#include "steps.h"

namespace mazewright {

/// What an algorithm works on: a maze and an overlay. Every write goes through here, so every
/// algorithm can be animated and stepped back without knowing it.
class Board
{
public:
    explicit Board(Maze maze);
    Board(const Board &) = delete;
    Board &operator=(const Board &) = delete;

    const Maze &maze() const { return m_maze; }
    const Overlay &overlay() const { return m_overlay; }

    Mark mark(CellId cell) const { return m_overlay.marks[cell]; }
    void setMark(CellId cell, Mark mark)
    {
        if (m_journal) [[unlikely]]
            recordCell(Journal::Target::Mark, cell, unsigned(this->mark(cell)) ^ unsigned(mark));
        m_overlay.marks[cell] = mark;
    }

    void setCurrent(CellId cell) { m_overlay.current = cell; }
    void setCounter(Counter counter, std::size_t value)
    {
        m_overlay.counters[std::size_t(counter)] = std::uint32_t(value);
    }
    void count(Counter counter, int change = 1)
    {
        m_overlay.counters[std::size_t(counter)] += std::uint32_t(change);
    }
    /// For whoever hovers over the cell. Algorithms cannot read it back, since it may be dropped.
    void setReading(CellId cell, double distance, double estimate = -1)
    {
        if (!m_overlay.readings.empty()) [[unlikely]]
            storeReading(cell, {float(distance), float(estimate)});
    }

    /// Opens a shut inner wall or shuts an open one, given by both its names.
    void flipWall(Wall wall, Wall twin)
    {
        if (!m_passages) [[unlikely]]
            m_passages = m_maze.editPassages();
        if (m_journal) [[unlikely]] {
            recordCell(Journal::Target::Wall, wall.cell, SideSet::of(wall.side).bits());
            m_changes.add(twin.cell);
        }
        m_passages[wall.cell].flip(wall.side);
        m_passages[twin.cell].flip(twin.side);
    }
    void setSolid(CellId cell, bool solid);

    /// `co_await board.step()` ends a step.
    [[nodiscard]] StepEnd step()
    {
        if (m_journal) [[unlikely]]
            recordStepEnd();
        return {--m_budget > 0};
    }

private:
    friend class Run;

    void recordCell(Journal::Target target, CellId cell, std::uint32_t flipped);
    void recordStepEnd();
    void storeReading(CellId cell, Reading reading);
    void replay(const Journal::Entry &entry);

    Maze m_maze;
    Overlay m_overlay;
    std::uint64_t m_budget = 0;
    /// Unshared storage of the maze. Run resets it, since anyone may take a snapshot between calls.
    SideSet *m_passages = nullptr;

    /// Null at full speed.
    Journal *m_journal = nullptr;
    ChangeSet m_changes;
    // The current cell and the counters change often, so they are recorded once a step.
    CellId m_recordedCurrent = NoCell;
    decltype(Overlay::counters) m_recordedCounters{};
};

} // namespace mazewright

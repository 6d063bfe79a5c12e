#include "run/board.h"

namespace mazewright {
namespace {

constexpr std::uint32_t WordsPerReading = sizeof(Reading) / sizeof(std::uint32_t);
using ReadingWords = std::array<std::uint32_t, WordsPerReading>;

} // namespace

Board::Board(Maze maze)
    : m_maze(std::move(maze))
{
    m_overlay.marks = zeroedList<Mark>(m_maze.grid().cellCount());
}

void Board::setSolid(CellId cell, bool solid)
{
    const bool before = m_maze.isSolid(cell);
    m_maze.setSolid(cell, solid);
    if (m_journal)
        recordCell(Journal::Target::Solid, cell, m_maze.isSolid(cell) != before);
}

void Board::recordWall(Wall wall, CellId behind)
{
    recordCell(Journal::Target::Wall, wall.cell, SideSet::of(wall.side).bits());
    m_changes.add(behind);
}

void Board::unsharePassages()
{
    m_passages = m_maze.editPassages();
}

void Board::recordCell(Journal::Target target, CellId cell, std::uint32_t flipped)
{
    if (flipped == 0)
        return;
    m_journal->record({target, cell, flipped});
    m_changes.add(cell);
}

void Board::recordStepEnd()
{
    for (std::uint32_t index = 0; index < CounterCount; ++index) {
        if (const std::uint32_t flipped = m_overlay.counters[index] ^ m_recordedCounters[index])
            m_journal->record({Journal::Target::Counter, index, flipped});
    }
    m_journal->record({Journal::Target::Current, 0, m_overlay.current ^ m_recordedCurrent});
    m_recordedCounters = m_overlay.counters;
    m_recordedCurrent = m_overlay.current;
}

void Board::storeReading(CellId cell, Reading reading)
{
    reading.arrival = ++m_arrivals;
    const auto before =
        std::bit_cast<ReadingWords>(std::exchange(m_overlay.readings[cell], reading));
    if (!m_journal)
        return;
    const auto after = std::bit_cast<ReadingWords>(reading);
    for (std::uint32_t word = 0; word < WordsPerReading; ++word) {
        if (const std::uint32_t flipped = before[word] ^ after[word])
            m_journal->record({Journal::Target::Reading, cell * WordsPerReading + word, flipped});
    }
    m_changes.add(cell);
}

void Board::replay(const Journal::Entry &entry)
{
    const auto [target, index, flipped] = entry;
    switch (target) {
    case Journal::Target::Wall: {
        const Wall wall{index, SideSet(flipped).at(0)};
        m_maze.setOpen(wall, !m_maze.isOpen(wall));
        m_changes.add(index);
        m_changes.add(m_maze.grid().neighbour(wall));
        break;
    }
    case Journal::Target::Solid:
        m_maze.setSolid(index, !m_maze.isSolid(index));
        m_changes.add(index);
        break;
    case Journal::Target::Mark:
        m_overlay.marks[index] = Mark(unsigned(mark(index)) ^ flipped);
        m_changes.add(index);
        break;
    case Journal::Target::Reading: {
        const CellId cell = index / WordsPerReading;
        auto words = std::bit_cast<ReadingWords>(m_overlay.readings[cell]);
        words[index % WordsPerReading] ^= flipped;
        m_overlay.readings[cell] = std::bit_cast<Reading>(words);
        m_changes.add(cell);
        break;
    }
    case Journal::Target::Counter:
        m_overlay.counters[index] ^= flipped;
        break;
    case Journal::Target::Current:
        m_overlay.current ^= flipped;
        break;
    }
}

} // namespace mazewright

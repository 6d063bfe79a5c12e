#include "run/board.h"

#include <cstring>

namespace mazewright {
namespace {

template <class Value>
using WordsOf = std::array<std::uint32_t, sizeof(Value) / sizeof(std::uint32_t)>;

/// The index counts the words of all values. Gives the value's own.
template <class Value>
CellId flipWord(std::vector<Value> &values, std::uint32_t index, std::uint32_t flipped)
{
    constexpr std::uint32_t count = WordsOf<Value>().size();
    auto words = std::bit_cast<WordsOf<Value>>(values[index / count]);
    words[index % count] ^= flipped;
    values[index / count] = std::bit_cast<Value>(words);
    return index / count;
}

} // namespace

Board::Board(Maze maze, std::vector<Mark> blankMarks)
    : m_maze(std::move(maze))
{
    const CellId cells = m_maze.grid().cellCount();
    m_overlay.marks = blankMarks.size() == cells ? std::move(blankMarks) : zeroedList<Mark>(cells);
}

std::vector<Mark> Board::takeBlankMarks()
{
    // GCC fills a list of small enums byte by byte.
    static_assert(Mark::None == Mark(0));
    if (m_firstMarked < m_endOfMarked)
        std::memset(&m_overlay.marks[m_firstMarked], 0, m_endOfMarked - m_firstMarked);
    return std::move(m_overlay.marks);
}

void Board::setJournal(Journal *journal)
{
    m_journal = journal;
    m_unnotedMarks = 0;
}

void Board::noteMark(CellId cell, Mark mark)
{
    // The stretch grows by many cells at once, so that few marks come this way.
    constexpr CellId margin = 2048;
    m_firstMarked = std::min(m_firstMarked, cell - std::min(cell, margin));
    m_endOfMarked =
        std::max(m_endOfMarked, std::min(cell + margin, CellId(m_overlay.marks.size())));
    if (m_journal)
        recordCell(Journal::Target::Mark, cell, unsigned(this->mark(cell)) ^ unsigned(mark));
    else
        m_unnotedMarks = m_endOfMarked - m_firstMarked;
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

template <class Value>
void Board::store(Journal::Target target, std::vector<Value> &values, CellId cell,
                  const Value &value)
{
    const auto before = std::bit_cast<WordsOf<Value>>(std::exchange(values[cell], value));
    const auto after = std::bit_cast<WordsOf<Value>>(value);
    if (!m_journal || before == after)
        return;
    for (std::uint32_t word = 0; word < after.size(); ++word) {
        if (const std::uint32_t flipped = before[word] ^ after[word])
            m_journal->record({target, cell * std::uint32_t(after.size()) + word, flipped});
    }
    m_changes.add(cell);
}

void Board::storeReading(CellId cell, Reading reading)
{
    reading.arrival = ++m_arrivals;
    store(Journal::Target::Reading, m_overlay.readings, cell, reading);
}

void Board::setNote(CellId cell, const CellNote &note)
{
    if (!m_overlay.notes.empty())
        store(Journal::Target::Note, m_overlay.notes, cell, note);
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
    case Journal::Target::Reading:
        m_changes.add(flipWord(m_overlay.readings, index, flipped));
        break;
    case Journal::Target::Note:
        m_changes.add(flipWord(m_overlay.notes, index, flipped));
        break;
    case Journal::Target::Counter:
        m_overlay.counters[index] ^= flipped;
        break;
    case Journal::Target::Current:
        m_overlay.current ^= flipped;
        break;
    }
}

} // namespace mazewright

#pragma once

#include <cstdint>
#include <deque>

namespace mazewright {

/// A bounded record of a run's latest steps. A write is stored as the bits that it flipped, so the
/// same entry undoes and redoes it. When the record is full, the oldest steps are forgotten.
class Journal
{
public:
    enum class Target : std::uint8_t {
        Wall,
        Solid,
        Mark,
        /// The index counts the 32-bit words of all readings.
        Reading,
        /// And those of all notes.
        Note,
        Counter,
        /// Written once in every step, as its last entry.
        Current,
    };

    struct Entry
    {
        Target target;
        std::uint32_t index;
        std::uint32_t flipped;
    };

    /// The capacity is in entries.
    explicit Journal(std::size_t capacity)
        : m_capacity(capacity)
    {}

    std::size_t size() const { return m_entries.size(); }
    std::uint64_t undoableSteps() const { return m_undoable; }
    std::uint64_t redoableSteps() const { return m_redoable; }

    /// Only when there is nothing to redo.
    void record(Entry entry);
    void clear();

    /// Each hands the entries of one step to `flip`.
    template <class Flip>
    void undoStep(Flip flip)
    {
        do {
            flip(m_entries[--m_cursor]);
        } while (m_cursor > 0 && m_entries[m_cursor - 1].target != Target::Current);
        --m_undoable;
        ++m_redoable;
    }

    template <class Flip>
    void redoStep(Flip flip)
    {
        do {
            flip(m_entries[m_cursor]);
        } while (m_entries[m_cursor++].target != Target::Current);
        ++m_undoable;
        --m_redoable;
    }

private:
    void forgetOldestStep();

    std::deque<Entry> m_entries;
    std::size_t m_capacity;
    std::size_t m_cursor = 0;
    std::uint64_t m_undoable = 0;
    std::uint64_t m_redoable = 0;
    /// The step being recorded outgrew the whole journal, so the rest of it is dropped too.
    bool m_overflowed = false;
};

} // namespace mazewright

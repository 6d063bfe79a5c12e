#include "run/journal.h"

#include <cassert>

namespace mazewright {

// Only whole steps can be undone, so room is made by forgetting the oldest step entirely. A step
// that outgrows the journal by itself is dropped up to its end, and so is all before it, which
// nothing could reach any more.
void Journal::record(Entry entry)
{
    assert(m_redoable == 0);
    if (m_entries.size() == m_capacity)
        forgetOldestStep();
    const bool endsStep = entry.target == Target::Current;
    if (m_overflowed) {
        m_overflowed = !endsStep;
        return;
    }
    m_entries.push_back(entry);
    m_cursor = m_entries.size();
    if (endsStep)
        ++m_undoable;
}

void Journal::clear()
{
    *this = Journal(m_capacity);
}

void Journal::forgetOldestStep()
{
    if (m_undoable == 0) {
        clear();
        m_overflowed = true;
        return;
    }
    while (m_entries.front().target != Target::Current)
        m_entries.pop_front();
    m_entries.pop_front();
    --m_undoable;
}

} // namespace mazewright

#include "run/timeline.h"

namespace mazewright {

Timeline::Timeline(Starter start, std::size_t journalEntries)
    : m_start(std::move(start))
    , m_run(m_start())
    , m_journal(journalEntries)
{}

ChangeSet Timeline::takeChanges()
{
    ChangeSet changes = m_run->takeChanges();
    return std::exchange(m_restarted, false) ? ChangeSet::everything() : std::move(changes);
}

std::uint64_t Timeline::position() const
{
    return head() - m_journal.redoableSteps();
}

std::uint64_t Timeline::earliest() const
{
    return m_start ? 0 : position() - m_journal.undoableSteps();
}

// There are three ways to move, and the cheapest that serves comes first. The journal undoes and
// redoes recent steps. Past its newest step, the algorithm runs on. Before its oldest, a new run
// starts from step 0 and runs on from there, since a coroutine cannot be wound back.
//
// The worry is that undoing changes only the board, while the coroutine stays at head(). Resumed on
// a board of the past, it would go wrong. That cannot happen: the last loop is entered only with
// effort left and the target ahead, and then the loop before it has redone every step. And the
// journal never has a gap, because advance() clears it when a step goes unrecorded.
//
// A call that runs out of effort leaves a state like any other, so the next may name a new target.
bool Timeline::seek(std::uint64_t target, std::uint64_t effort)
{
    target = std::max(target, earliest());
    if (target < position() - m_journal.undoableSteps()) {
        m_run.reset();
        m_run = m_start();
        m_journal.clear();
        m_restarted = true;
    }

    const auto replay = [this](const Journal::Entry &entry) { m_run->replay(entry); };
    for (; effort > 0 && position() > target; --effort)
        m_journal.undoStep(replay);
    for (; effort > 0 && position() < target && m_journal.redoableSteps() > 0; --effort)
        m_journal.redoStep(replay);

    // A long jump runs at full speed, and records only the steps just before its target.
    constexpr std::uint64_t recordedSteps = 50'000;
    while (effort > 0 && position() < target && !isAtEnd()) {
        const std::uint64_t remaining = target - position();
        const bool recorded = remaining <= recordedSteps || !m_start;
        const std::uint64_t steps = std::min({recorded ? remaining : remaining - recordedSteps,
                                              effort, m_frontierSizes.nextStep() - position()});
        advance(m_run->isInMidStep() ? 1 : steps, recorded);
        effort -=
            m_run->isInMidStep() ? std::min<std::uint64_t>(effort, Run::WorkPerAdvance) : steps;
    }
    return position() == target || (position() < target && isAtEnd());
}

void Timeline::advance(std::uint64_t steps, bool recorded)
{
    // A step that was interrupted cannot be undone. The rest of it is recorded only so that its
    // changes are listed, which saves the views from going over every cell.
    const bool wasInMidStep = m_run->isInMidStep();
    m_run->advance(steps, recorded ? &m_journal : nullptr);
    if ((!recorded || wasInMidStep || m_run->isInMidStep()) && m_journal.size() > 0)
        m_journal.clear();
    m_furthest = std::max(m_furthest, head());
    if (head() == m_frontierSizes.nextStep())
        m_frontierSizes.add(m_run->counter(Counter::Frontier));
}

void Timeline::stopRerunning()
{
    seek(head());
    m_furthest = head();
    m_start = nullptr;
}

} // namespace mazewright

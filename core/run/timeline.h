#pragma once

#include "run/run.h"
#include "run/stepseries.h"

#include <functional>

namespace mazewright {

/// A run that can be moved to any of its steps, in bounded memory. Recent steps are undone from a
/// journal. Earlier ones are reached by running again from the start, which gives the same steps.
///
/// Position 0 is before the first step. The last position is one past the algorithm's last step,
/// and is where its result shows.
class Timeline
{
public:
    using Starter = std::function<std::unique_ptr<Run>()>;

    static constexpr std::uint64_t End = std::numeric_limits<std::uint64_t>::max();
    /// 12 MB.
    static constexpr std::size_t DefaultJournalEntries = 1'000'000;

    explicit Timeline(Starter start, std::size_t journalEntries = DefaultJournalEntries);

    /// Replaced when the timeline runs again from the start.
    Run &run() const { return *m_run; }
    ChangeSet takeChanges();

    std::uint64_t position() const;
    std::uint64_t earliest() const;
    std::uint64_t furthest() const { return m_furthest; }
    bool isAtEnd() const { return m_run->isFinished() && m_journal.redoableSteps() == 0; }
    /// The size of the frontier over the steps run so far.
    const StepSeries &frontierSizes() const { return m_frontierSizes; }

    /// Moves at most `effort` steps towards the target, and fewer if they are long. Returns true
    /// once it can get no nearer.
    bool seek(std::uint64_t target, std::uint64_t effort = End);

    /// Call before changing the run from outside. Moves to the newest step that the run has taken,
    /// and from then on goes back only as far as the journal does.
    void stopRerunning();

private:
    std::uint64_t head() const { return m_run->steps() + (m_run->isFinished() ? 1 : 0); }
    void advance(std::uint64_t steps, bool recorded);

    Starter m_start;
    std::unique_ptr<Run> m_run;
    Journal m_journal;
    StepSeries m_frontierSizes;
    std::uint64_t m_furthest = 0;
    bool m_restarted = false;
};

} // namespace mazewright

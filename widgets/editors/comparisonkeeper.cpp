#include "editors/comparisonkeeper.h"

#include "docks/comparisonarea.h"
#include "playback/solverlane.h"

#include <QTimer>

namespace mazewright {

ComparisonKeeper::ComparisonKeeper(Workbench &bench, ComparisonArea &area, const QWidget &inspector,
                                   QObject *parent)
    : QObject(parent)
    , m_bench(bench)
    , m_area(area)
    , m_inspector(inspector)
{
    MazeDocument &document = bench.document;
    if (const std::optional<Comparison> &saved = document.savedComparison())
        restore(*saved);
    document.setComparisonSource([this] { return comparison(); });
    connect(&bench.race, &Race::lanesChanged, this, [this] {
        if (m_bench.race.isComparing())
            m_aside.reset();
        m_bench.document.followComparison();
    });
    connect(&bench.race, &Race::captionChanged, &document, &MazeDocument::followComparison);
}

ComparisonKeeper::~ComparisonKeeper()
{
    m_bench.document.setComparisonSource(nullptr);
}

void ComparisonKeeper::setAside()
{
    if (!m_bench.race.isComparing())
        return;
    m_isTrusted = std::ranges::all_of(m_bench.race.lanes(), &SolverLane::isAllowed);
    m_wasFinished = m_bench.playback.state() == Playback::State::Finished;
    m_aside = comparison();
    m_bench.playback.clear();
}

void ComparisonKeeper::bringBack()
{
    m_bench.generation.whenSettled([this] {
        if (const std::optional<Comparison> aside = m_aside) {
            restore(*aside);
            if (m_isTrusted)
                m_bench.race.trustPrograms();
            if (m_wasFinished)
                m_bench.playback.finish();
        }
    });
}

std::optional<Comparison> ComparisonKeeper::comparison() const
{
    std::optional<Comparison> running = m_bench.race.comparison();
    if (!running)
        return m_aside;
    m_area.storeViews(*running);
    const Lane *inspected = m_inspector.isVisible() ? m_bench.inspection.lane() : nullptr;
    running->inspected = inspected ? inspected->number() : 0;
    return running;
}

void ComparisonKeeper::restore(const Comparison &comparison)
{
    m_bench.race.restore(comparison);
    // The views find their places once the tab has its size.
    QTimer::singleShot(0, this, [this, comparison] {
        for (const SolverLane *lane : m_bench.race.lanes()) {
            if (lane->number() == comparison.inspected) {
                m_bench.inspection.choose(lane);
                emit inspectorRequested();
            }
        }
        m_area.restoreViews(comparison);
    });
}

} // namespace mazewright

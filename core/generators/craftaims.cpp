#include "generators/craftaims.h"

#include <cmath>

namespace mazewright {
namespace {

constexpr int LureGradePoints = 100;
constexpr int PartPoints = 400;
constexpr int BorderCellPoints = 60;
constexpr int DeadEndPoints = 60;

int excess(int value, int limit)
{
    return std::max(0, value - limit);
}

/// By how much the best few would-be lures fall short of whole ones.
int gradesMissing(const std::array<int, Nearest + 1> &luresByGrade, int wanted)
{
    int missing = 0;
    for (int grade = Nearest; grade > 0 && wanted > 0; --grade) {
        wanted = excess(wanted, luresByGrade[grade]);
        missing += wanted;
    }
    return missing;
}

} // namespace

CraftAims::CraftAims(const CraftSurvey &survey, CraftDials dials)
{
    const int cells = int(survey.cells.size());
    m_solution = std::max(2, int(cells * dials.length / 100));
    // On squares a solution's length can change only by two.
    m_solutionSlack = std::max(1, m_solution / 40);
    m_pointsPerSolutionCell = std::max(4, 3 * ForkPoints / survey.forkDepth);

    // In a small or thin shape, most cells are on the border and the solution cannot shun it.
    const bool isThin = 5 * survey.cellsOnBorder > 2 * cells;
    m_mostOnBorder = isThin ? m_solution * survey.cellsOnBorder / cells + 2 : m_solution / 8;
    for (int part = 0; part < PartCount; ++part) {
        const auto evenShare = std::int64_t(m_solution) * survey.cellsInPart[part] / cells;
        m_leastInPart[part] = int(m_solution < 4 * PartCount ? evenShare / 3 : (evenShare + 2) / 3);
    }

    // Forks grow deeper with the maze's width, so their number grows only as that does.
    const int roomForForks = (cells - m_solution) / survey.forkDepth;
    const int usualForks = std::min(9 + int(std::sqrt(1.3 * cells)), 2 * roomForForks / 3);
    m_forks = usualForks * dials.trickiness / CraftDials().trickiness;
    const int goalLures = std::min(3, (m_forks + 5) / 15);
    m_lures = {goalLures / 2, goalLures};

    // A backtracker leaves one cell in ten. With many more the corridors turn stubby.
    m_mostDeadEnds =
        std::min(cells * 11 / 100 + 2 + 2 * m_forks / 3, std::max(4, cells * 18 / 100));
}

int CraftAims::score(const Figures &figures) const
{
    int faults = ForkPoints * std::abs(figures.forks - m_forks);
    faults +=
        m_pointsPerSolutionCell * excess(std::abs(figures.solution - m_solution), m_solutionSlack);
    faults += BorderCellPoints * excess(figures.solutionOnBorder, m_mostOnBorder);
    faults += DeadEndPoints * excess(figures.deadEnds, m_mostDeadEnds);
    for (std::size_t end = 0; end < m_lures.size(); ++end)
        faults += LureGradePoints * gradesMissing(figures.luresByGrade[end], m_lures[end]);
    for (int part = 0; part < PartCount; ++part) {
        if (const int missing = excess(m_leastInPart[part], figures.solutionInPart[part]))
            faults += std::max(1, PartPoints * missing / m_leastInPart[part]);
    }
    return -faults;
}

} // namespace mazewright

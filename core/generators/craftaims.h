#pragma once

#include "generators/swaptree.h"

namespace mazewright {

/// The options of the crafted generator.
struct CraftDials
{
    /// From 0, for no forks, to 100, for about as many as fit.
    int trickiness = 60;
    /// The percentage of the cells that lie on the solution.
    double length = 28;
};

/// The Figures that the dials ask of one maze. Scores are whole numbers, so that no rounding can
/// differ between compilers.
class CraftAims
{
public:
    /// What a missing fork costs. Every other fault is weighed against this.
    static constexpr int ForkPoints = 100;

    CraftAims(const CraftSurvey &survey, CraftDials dials);

    /// 0 if every aim is met, and the lower the more they are missed by.
    int score(const Figures &figures) const;
    int mostDeadEnds() const { return m_mostDeadEnds; }

private:
    int m_solution = 0;
    int m_solutionSlack = 0;
    int m_pointsPerSolutionCell = 0;
    int m_mostOnBorder = 0;
    std::array<int, PartCount> m_leastInPart{};
    int m_mostDeadEnds = 0;
    int m_forks = 0;
    PerEnd m_lures{};
};

} // namespace mazewright

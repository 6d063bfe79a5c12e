#pragma once

#include <optional>
#include <string_view>

namespace mazewright {

/// The statistics of the mms simulator, as its source keeps them. Distances are in half steps.
class MmsScore
{
public:
    void startRun();
    void addMove(int halfSteps);
    void addTurn();
    void finishRun();
    void abandonRun() { m_isInRun = false; }
    void reset();

    double turns() const { return m_total.turns; }
    double score() const;
    /// How many runs have reached the goal since the best one did.
    int runsSinceBest() const { return m_runsSinceBest; }
    /// As it stood at the end of the best run.
    MmsScore atBestRun() const;
    /// By the name that getStat takes: -1 while it has no value, and nothing for an unknown name.
    std::optional<double> statistic(std::string_view name) const;

private:
    struct Tally
    {
        double distance = 0;
        double effectiveDistance = 0;
        double turns = 0;

        double effort() const { return turns + effectiveDistance; }
    };

    void add(const Tally &more);

    Tally m_total;
    Tally m_current;
    std::optional<Tally> m_best;
    Tally m_totalAtBest;
    int m_runsSinceBest = 0;
    bool m_isInRun = false;
    double m_penalty = 0;
};

} // namespace mazewright

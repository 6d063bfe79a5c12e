#include "programs/mmsscore.h"

#include <array>
#include <utility>

namespace mazewright {

void MmsScore::startRun()
{
    m_current = {};
    m_isInRun = true;
    add({.effectiveDistance = std::exchange(m_penalty, 0)});
}

void MmsScore::addMove(int halfSteps)
{
    add({.distance = double(halfSteps),
         .effectiveDistance = halfSteps > 2 ? halfSteps / 2.0 + 1 : halfSteps});
}

void MmsScore::addTurn()
{
    add({.turns = 1});
}

void MmsScore::finishRun()
{
    m_runsSinceBest += int(std::exchange(m_isInRun, false));
    if (!m_best || m_current.effort() < m_best->effort()) {
        m_best = m_current;
        m_totalAtBest = m_total;
        m_runsSinceBest = 0;
    }
}

MmsScore MmsScore::atBestRun() const
{
    MmsScore then = *this;
    then.m_total = m_totalAtBest;
    return then;
}

void MmsScore::reset()
{
    m_penalty = 15;
    m_isInRun = false;
}

double MmsScore::score() const
{
    return m_best ? (10 * m_best->effort() + m_total.effort()) / 10 : 2000;
}

std::optional<double> MmsScore::statistic(std::string_view name) const
{
    if (name == "score")
        return score();
    using Part = std::pair<std::string_view, Tally>;
    for (const auto &[prefix, tally] : {Part("total-", m_total), Part("current-run-", m_current),
                                        Part("best-run-", m_best.value_or(Tally{-1, -1, -1}))}) {
        const auto figure = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
        if (figure == "distance")
            return tally.distance;
        if (figure == "effective-distance")
            return tally.effectiveDistance;
        if (figure == "turns")
            return tally.turns;
    }
    return std::nullopt;
}

void MmsScore::add(const Tally &more)
{
    for (double Tally::*figure : {&Tally::distance, &Tally::effectiveDistance, &Tally::turns}) {
        m_total.*figure += more.*figure;
        m_current.*figure += m_isInRun ? more.*figure : 0;
    }
}

} // namespace mazewright

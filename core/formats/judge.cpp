#include "formats/judge.h"

#include "formats/likeness.h"

#include <algorithm>

namespace mazewright {
namespace {

constexpr double GoodScore = 0.68;
constexpr double PassableScore = 0.15;
/// Many pieces, none of them large.
constexpr double HopelessScore = 0.003;
constexpr double ClearLead = 0.12;
constexpr std::size_t MostCandidates = 4;

} // namespace

void Judge::add(Proposal proposal)
{
    using enum Proposal::Trust;
    if (isSettled())
        return;
    // Nothing outscores a rule, so a huge file in a plain format is spared the measuring.
    const double score = proposal.trust == Rule ? 2 : proposal.fit * likenessOf(proposal.maze);
    Entry entry{std::move(proposal), score};
    const auto same = std::ranges::find_if(
        m_entries, [&](const Entry &other) { return other.proposal.maze == entry.proposal.maze; });
    if (same == m_entries.end())
        m_entries.push_back(std::move(entry));
    else
        same->score = std::max(same->score, score);
    std::ranges::stable_sort(m_entries, std::greater(), &Entry::score);

    std::size_t rank = 0;
    std::erase_if(m_entries, [&rank](const Entry &other) {
        ++rank;
        return rank > 1 && other.proposal.trust == Guess
               && (rank > MostCandidates || other.score < PassableScore);
    });
}

bool Judge::isSettled() const
{
    return std::ranges::any_of(m_entries, [](const Entry &entry) {
        return entry.proposal.trust >= Proposal::Trust::Likely && entry.score >= GoodScore;
    });
}

bool Judge::hasGoodMaze() const
{
    return !m_entries.empty() && m_entries.front().score >= GoodScore;
}

Judge::Entry *Judge::winner()
{
    using enum Proposal::Trust;
    if (m_entries.empty())
        return nullptr;
    if (m_choice > 0) {
        if (m_choice > std::ssize(m_entries))
            throw Error(Text::tr("there is no reading %1; the last is %2")
                            .arg(m_choice)
                            .arg(m_entries.size()));
        return &m_entries[m_choice - 1];
    }
    Entry &best = m_entries.front();
    const auto outdoes = [&best](const Entry &other) {
        return (best.score >= GoodScore && best.score >= other.score + ClearLead)
               || (other.score < HopelessScore && best.score >= 100 * other.score);
    };
    for (Entry &entry : m_entries) {
        const bool stands = entry.proposal.trust >= Custom
                            || (entry.proposal.trust == Likely && entry.score >= PassableScore);
        if (stands && (entry.score >= GoodScore || !outdoes(entry)))
            return &entry;
    }
    return best.score >= GoodScore && (m_entries.size() == 1 || outdoes(m_entries[1])) ? &best
                                                                                       : nullptr;
}

void Judge::refuse(const Text &noneIsGood) const
{
    if (m_failure && !m_mayOptionsHelp && !hasGoodMaze())
        throw Error(*m_failure);
    const Text cause = m_failure.value_or(
        hasGoodMaze() ? Text::tr("it can be read as a maze in more than one way") : noneIsGood);
    std::vector<Proposal> candidates;
    std::ranges::transform(m_entries, std::back_inserter(candidates), &Entry::proposal);
    if (candidates.empty())
        throw AmbiguousInput(cause);
    throw AmbiguousInput(cause,
                         std::make_shared<const std::vector<Proposal>>(std::move(candidates)));
}

Maze Judge::verdict(Notes &notes, const Text &noneIsGood)
{
    Entry *chosen = winner();
    if (!chosen)
        refuse(noneIsGood);
    std::ranges::move(chosen->proposal.notes, std::back_inserter(notes));
    return std::move(chosen->proposal.maze);
}

} // namespace mazewright

#include "formats/judging/judge.h"

#include "formats/judging/inferends.h"
#include "reshape/blocklattice.h"

#include <algorithm>
#include <ranges>

namespace mazewright {
namespace {

constexpr double GoodScore = 0.68;
constexpr double PassableScore = 0.15;
/// Many pieces, none of them large.
constexpr double ShatteredScore = 0.02;
constexpr double HopelessScore = 0.003;
constexpr double ClearLead = 0.12;
constexpr std::size_t FewestCandidates = 2;
constexpr std::size_t MostCandidates = 4;

/// Whether as lines or as blocks, and whatever their ends.
bool haveSameWalls(Maze one, Maze other)
{
    if (one.grid().hasBlocks() != other.grid().hasBlocks()) {
        Maze &thin = one.grid().hasBlocks() ? other : one;
        if (!whyNotBlocks(thin).isEmpty())
            return false;
        thin = toBlocks(thin);
    }
    one.setEnds({});
    other.setEnds({});
    return one == other;
}

/// Whether most of the tiles that are solid in one are free in the other.
bool isInsideOut(const Maze &one, const Maze &other)
{
    const CellId tiles = one.grid().cellCount();
    const auto differs = [&](CellId tile) { return one.isFree(tile) != other.isFree(tile); };
    return tiles == other.grid().cellCount()
           && 2 * std::ranges::count_if(std::views::iota(CellId(0), tiles), differs) > tiles;
}

} // namespace

bool Judge::Entry::isMeant() const
{
    const Ends &ends = proposal.maze.ends();
    return ends.start != NoCell && ends.goals.size() == 1;
}

bool Judge::Entry::isCertain() const
{
    return proposal.trust == Proposal::Trust::Rule
           || (likeness.isPerfect && proposal.fit >= Proposal::FairFit);
}

bool Judge::Entry::isBeyondDoubt() const
{
    return proposal.trust >= Proposal::Trust::Likely && score >= GoodScore
           && (likeness.isEnclosed || likeness.leadsThrough);
}

bool Judge::Entry::outdoes(const Entry &other) const
{
    return (score >= GoodScore && score >= other.score + ClearLead)
           || (other.score < HopelessScore && score >= 100 * other.score);
}

// A maze read inside out may score no worse than a broken one. What gives it away is that it lacks
// a border or a way through, so those count for more than the score does.
double Judge::Entry::weight() const
{
    return score * (likeness.leadsThrough ? 4 : 1) * (likeness.isEnclosed ? 3 : 1)
           * (score >= GoodScore ? 1.6 : 1) * (likeness.pieces <= 2 ? 1.3 : 1);
}

// Custom has the benefit of the doubt: more of it if the input is plain or has a border, and most
// if the rival would lose its ends. It has less if a way joins the marked ends both ways round.
bool Judge::Entry::topples(const Entry &custom) const
{
    const Maze &maze = custom.proposal.maze;
    const bool isPlain = custom.proposal.trust == Proposal::Trust::Plain;
    // Posts in a border are a maze however broken, and its walls then hang together all the better.
    if (isPlain && custom.likeness.isEnclosed && isInsideOut(proposal.maze, maze)
        && isWallsAsBlocks(maze))
        return false;
    const bool hasBorder = custom.likeness.isEnclosed && !(likeness.isEnclosed && outdoes(custom));
    const bool hasEnds = custom.isMeant() || (isPlain && hasBorder && endsAtGaps(maze) != Ends());
    const bool areBothSolved = isSolved() && custom.isSolved() && isInsideOut(proposal.maze, maze);
    const double forPlain = takesMore(custom) ? 3.4 : 3;
    const double benefit = (isPlain ? forPlain : 1.3) * (hasBorder ? 2.8 : 1)
                           * (hasEnds && !isMeant() ? 30 : 1) * (areBothSolved ? 0.55 : 1);
    return weight() > benefit * custom.weight();
}

// The walls of most mazes hang together, and so make a good maze themselves. It takes more than
// that to overrule a plain reading without asking.
bool Judge::Entry::overrules(const Entry &plain) const
{
    // A few tiles hang together by chance.
    const bool mayBeChance = !isSolved() && proposal.maze.grid().cellCount() <= 64;
    if (!likeness.isEnclosed && (plain.isSolved() || mayBeChance))
        return false;
    if (likeness.leadsThrough && plain.score < ShatteredScore)
        return score >= PassableScore;
    return outdoes(plain)
           && (likeness.leadsThrough
               || (likeness.isEnclosed && !plain.likeness.isEnclosed && !takesMore(plain)));
}

void Judge::add(Proposal proposal)
{
    using enum Proposal::Trust;
    if (isCertain() && isSettled())
        return;
    // Nothing outscores a rule, so a huge file in a plain format is spared the measuring.
    const Likeness likeness =
        proposal.trust == Rule ? Likeness{2, true, true} : likenessOf(proposal.maze);
    const double score = proposal.trust == Rule ? likeness.score : proposal.fit * likeness.score;
    if (isSettled() && (!likeness.isPerfect || proposal.fit <= Proposal::FairFit))
        return;
    const auto same = std::ranges::find_if(m_entries, [&](const Entry &other) {
        return haveSameWalls(other.proposal.maze, proposal.maze);
    });
    if (same == m_entries.end()) {
        m_entries.push_back({std::move(proposal), likeness, score});
    } else {
        same->score = std::max(same->score, score);
        same->proposal.fit = std::max(same->proposal.fit, proposal.fit);
        same->proposal.trust = std::max(same->proposal.trust, proposal.trust);
    }
    std::ranges::stable_sort(m_entries, std::greater(), [](const Entry &entry) {
        return std::pair(entry.isCertain(), entry.score);
    });

    std::size_t rank = 0;
    std::erase_if(m_entries, [&rank](const Entry &other) {
        ++rank;
        return rank > FewestCandidates && !other.isCertain() && other.proposal.trust == Guess
               && (rank > MostCandidates || other.score < PassableScore);
    });
}

bool Judge::isSettled() const
{
    return std::ranges::any_of(m_entries, &Entry::isBeyondDoubt);
}

bool Judge::isCertain() const
{
    return std::ranges::any_of(m_entries, &Entry::isCertain);
}

bool Judge::hasGoodMaze() const
{
    return isCertain() || (!m_entries.empty() && m_entries.front().score >= GoodScore);
}

bool Judge::stands(const Entry &entry) const
{
    using enum Proposal::Trust;
    if (entry.proposal.trust == Guess
        || (entry.proposal.trust == Likely
            && entry.score < PassableScore / (entry.isMeant() ? 2 : 1)))
        return false;
    return entry.isBeyondDoubt() || std::ranges::none_of(m_entries, [&entry](const Entry &rival) {
               return &rival != &entry && rival.topples(entry);
           });
}

// The one reading that is certain. Otherwise the best that custom vouches for, if it stands.
// Otherwise the best of all, if it beats every other.
std::optional<std::size_t> Judge::winner() const
{
    if (std::ranges::count_if(m_entries, &Entry::isCertain) == 1)
        return std::ranges::find_if(m_entries, &Entry::isCertain) - m_entries.begin();
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (stands(m_entries[index]))
            return index;
    }
    bool isGoodEnough = hasGoodMaze();
    for (const Entry &other : m_entries | std::views::drop(1)) {
        const bool isPlain = other.proposal.trust == Proposal::Trust::Plain;
        if (!(isPlain ? m_entries.front().overrules(other) : m_entries.front().outdoes(other)))
            return std::nullopt;
        isGoodEnough |= isPlain;
    }
    return isGoodEnough ? std::optional<std::size_t>(0) : std::nullopt;
}

void Judge::refuse(const Text &noneIsGood) const
{
    if (m_failure && !m_mayOptionsHelp && !hasGoodMaze())
        throw Error(*m_failure);
    const Text cause = m_failure.value_or(
        hasGoodMaze() ? Text::tr("it can be read as a maze in more than one way") : noneIsGood);
    std::vector<Proposal> candidates;
    std::ranges::transform(m_entries, std::back_inserter(candidates), &Entry::proposal);
    // A guess that lies in shreds is not worth offering.
    while (!candidates.empty() && candidates.back().trust == Proposal::Trust::Guess
           && m_entries[candidates.size() - 1].score < ShatteredScore)
        candidates.pop_back();
    if (candidates.empty())
        throw AmbiguousInput(cause);
    throw AmbiguousInput(cause,
                         std::make_shared<const std::vector<Proposal>>(std::move(candidates)));
}

Maze Judge::verdict(Notes &notes, const Text &noneIsGood)
{
    const bool isChosen = m_choice > 0 && !m_entries.empty();
    if (isChosen && m_choice > std::ssize(m_entries))
        throw Error(
            Text::tr("there is no reading %1; the last is %2").arg(m_choice).arg(m_entries.size()));
    const std::optional<std::size_t> index =
        isChosen ? std::optional<std::size_t>(m_choice - 1) : winner();
    if (!index)
        refuse(noneIsGood);
    Proposal &chosen = m_entries[*index].proposal;
    std::ranges::move(chosen.notes, std::back_inserter(notes));
    return std::move(chosen.maze);
}

} // namespace mazewright

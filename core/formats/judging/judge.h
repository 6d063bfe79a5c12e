#pragma once

#include "formats/format.h"
#include "formats/judging/likeness.h"

#include <optional>
#include <vector>

namespace mazewright {

/// One way of reading a file.
struct Proposal
{
    /// What speaks for it, besides the maze that it gives.
    enum class Trust {
        Guess,  ///< Nothing: it must be a good maze, and clearly the best.
        Likely, ///< Custom. It stands if it is passable, and no other makes a better case.
        Plain,  ///< The same, but the input is so plain that it may be a broken maze.
        Rule,   ///< The format or the user says so.
    };

    /// A fit that only a perfect maze makes up for, and only if no other reading is settled.
    static constexpr double FairFit = 0.66;
    /// One with which a fair maze is still offered.
    static constexpr double LeastFit = 0.1;

    /// What sets it apart from the others.
    Text name;
    /// With only the ends that the file marks.
    Maze maze;
    Notes notes;
    Trust trust = Trust::Guess;
    /// How well it explains the input, from 0 to 1.
    double fit = 1;
};

/// Decides among the readings of one file. Readers propose, the likeliest first, until it is
/// settled.
class Judge
{
public:
    explicit Judge(const ReadOptions &options)
        : m_choice(options.reading)
    {}

    void add(Proposal proposal);
    /// Calls the function for a proposal. An Error is kept as the cause to give if nothing is read.
    template <class Propose>
    void attempt(Propose propose)
    {
        try {
            add(propose());
        } catch (const AmbiguousInput &doubt) {
            m_failure = m_failure.value_or(doubt.text());
            m_mayOptionsHelp = true;
        } catch (const Error &error) {
            m_failure = m_failure.value_or(error.text());
        }
    }

    /// No later proposal can change the verdict, unless it is a perfect maze.
    bool isSettled() const;
    /// Not even that.
    bool isCertain() const;
    bool hasGoodMaze() const;
    bool hasWinner() const { return winner().has_value(); }

    /// The winner, whose notes are added. Throws AmbiguousInput, with the candidates, if two are
    /// close or none is good; `noneIsGood` says the latter.
    Maze verdict(Notes &notes, const Text &noneIsGood);

private:
    struct Entry
    {
        Proposal proposal;
        Likeness likeness;
        double score = 0;

        /// A margin is a wall around anything, and lines are corridors if the tiles are fine
        /// enough.
        bool takesMore(const Entry &other) const
        {
            return proposal.maze.grid().cellCount() > other.proposal.maze.grid().cellCount();
        }
        /// What has a start and a goal was meant as a maze, even if one of them is walled in.
        bool isMeant() const;
        bool isSolved() const { return proposal.maze.ends() != Ends() && likeness.leadsThrough; }
        bool isCertain() const;
        bool isBeyondDoubt() const;
        double weight() const;
        bool outdoes(const Entry &other) const;
        bool topples(const Entry &custom) const;
        bool overrules(const Entry &plain) const;
    };

    bool stands(const Entry &entry) const;
    /// An index into the entries.
    std::optional<std::size_t> winner() const;
    [[noreturn]] void refuse(const Text &noneIsGood) const;

    int m_choice;
    /// Those that are certain first, and then the best.
    std::vector<Entry> m_entries;
    std::optional<Text> m_failure;
    bool m_mayOptionsHelp = false;
};

} // namespace mazewright

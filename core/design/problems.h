#pragma once

#include "base/progress.h"
#include "maze/places.h"

namespace mazewright {

/// One reason why a maze is not a proper puzzle.
struct Problem
{
    enum class Kind : std::uint8_t {
        None,
        NoStart,
        NoGoal,
        Rule,
        NoPath,
        SecondWay,
        Unreachable,
        Loop
    };

    Kind kind = Kind::None;
    /// One of its cells. NoCell for a missing end.
    CellId cell = NoCell;
    Rect bounds;
    /// The cells of a region, or the loops that touch each other.
    std::int64_t count = 0;
    /// Of a Rule.
    Text description;

    Text describe(const Grid &grid) const;
};

struct Problems
{
    static constexpr std::size_t MostListed = 200;

    /// The gravest first.
    std::vector<Problem> listed;
    std::int64_t unlisted = 0;
    bool isContest = false;
    /// For each cell: None, SecondWay, Unreachable or Loop.
    std::vector<Problem::Kind> kindAt;
};

/// The floor of a room is no loop. `solution` is solutionOf() the maze. Without a start, the
/// largest region counts as reachable.
Problems findProblems(const Places &places, const std::vector<CellId> &solution,
                      const Progress &progress = {});

/// A contest maze is meant to have loops, so they are not listed. The rules that it breaks are.
void holdToContestRules(Problems &problems, const Maze &maze);

/// NoCell if the maze has no loop but within its rooms.
CellId cellOnLoop(const Places &places);

} // namespace mazewright

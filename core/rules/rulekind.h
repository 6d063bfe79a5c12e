#pragma once

#include "rules/draft.h"

namespace mazewright {

/// A row of the catalogue of rules.
struct RuleKind
{
    /// Also its option on the command line.
    std::string_view id;
    Text name;
    /// A plan with only this, as a click makes it.
    RulePlan example;
    /// For a kind that is asked for by a number, up to `most`. Otherwise null.
    int RulePlan::*count = nullptr;
    int most = 0;
    Text help;
    bool (*isAsked)(const RulePlan &) = nullptr;
    /// It leaves no room in the cells for any other kind.
    bool standsAlone = false;
    /// The fewest cells that it can do with.
    int (*cellsNeeded)(const RulePlan &) = nullptr;

    // Every kind shapes the maze before any places its pieces. Each may be null, and may throw
    // NoRoom.
    void (*shape)(Draft &) = nullptr;
    void (*place)(Draft &) = nullptr;
    /// What must hold of the finished maze, beyond having a solution and no ruleProblems().
    bool (*holds)(const Maze &, const std::vector<CellId> &solution) = nullptr;
};

/// In the order in which they go to work.
const std::vector<RuleKind> &ruleKinds();
std::vector<const RuleKind *> kindsAskedBy(const RulePlan &plan);

} // namespace mazewright

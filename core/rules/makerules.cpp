#include "rules/makerules.h"

#include "maze/distances.h"
#include "rules/rulekind.h"
#include "rules/ruleproblems.h"

namespace mazewright {

namespace {

void addRules(Draft &draft)
{
    const Ends &ends = draft.maze.ends();
    const Text tooSmall =
        Text::tr("at this size there is no room for these rules; use more cells or fewer rules");
    draft.maze.setRules({});
    if (ends.start == NoCell || ends.goals.empty() || Tree(draft.maze).way.size() < 2)
        throw NoRoom(tooSmall);
    const std::vector<const RuleKind *> kinds = kindsAskedBy(draft.plan);
    for (const auto step : {&RuleKind::shape, &RuleKind::place}) {
        for (const RuleKind *kind : kinds) {
            draft.progress.checkpoint();
            if (kind->*step)
                (kind->*step)(draft);
        }
    }
    const std::vector<CellId> solution = solutionOf(draft.maze);
    const auto holds = [&](const RuleKind *kind) {
        return !kind->holds || kind->holds(draft.maze, solution);
    };
    if (solution.empty() || !std::ranges::all_of(kinds, holds)
        || !ruleProblems(draft.maze, solution, draft.progress).empty())
        throw NoRoom(tooSmall);
}

} // namespace

Text whyNotPlan(const RulePlan &plan, const GridType &type, std::int64_t cells)
{
    constexpr int mostCellsToRead = 2500;
    const std::vector<const RuleKind *> kinds = kindsAskedBy(plan);
    if (kinds.empty())
        return {};
    if (type.hasBlocks)
        return Text::tr("rules need a grid with thin walls");
    if (plan.floors > 1 && plan.starts > 1)
        return Text::tr("several starts cannot be combined with floors");
    if (plan.letterCount() > RulePlan::LongestMessage)
        return Text::tr("a message is limited to 500 letters");
    int needed = 0;
    for (const RuleKind *kind : kinds) {
        if (kind->standsAlone && kinds.size() > 1)
            return Text::tr("%1 and %2 cannot be combined, since the cells have no room for both")
                .arg(kind->name)
                .arg((kind == kinds[0] ? kinds[1] : kinds[0])->name);
        needed += kind->cellsNeeded(plan);
    }
    const std::int64_t all = cells * std::max(1, plan.floors);
    if (cells > 0 && all < needed) {
        return plan.message.empty()
                   ? Text::tr("these rules need at least %1 cells, and the maze has %2; use more "
                              "cells or fewer rules")
                         .arg(needed)
                         .arg(all)
                   : Text::tr("a message of %1 letters needs at least %2 cells here, and the maze "
                              "has %3; use more cells or a shorter message")
                         .arg(plan.letterCount())
                         .arg(needed)
                         .arg(all);
    }
    if (plan.fillsCells() && all > mostCellsToRead)
        return Text::tr("trails and questions are limited to 2,500 cells");
    if (all > MaxMeshCells)
        return Text::tr("rules are made for at most 1,000,000 cells");
    return whyTooManyStates(all, plan.keys, plan.checkpoints);
}

bool movesWalls(const RulePlan &plan)
{
    return plan.floors > 1 || plan.starts > 1 || plan.portals > 0 || plan.arrows > 0
           || plan.asksQuestions() || (plan.trail && plan.hasNoWalls);
}

int usualCellsFor(const RulePlan &plan)
{
    if (plan.fillsCells())
        return plan.questions.empty() ? 110 : std::clamp(14 * int(plan.questions.size()), 56, 400);
    const int floors = std::max(1, plan.floors);
    const int forMessage = plan.message.empty() ? 0 : std::max(170, 7 * plan.letterCount());
    const int pieces = plan.keys + plan.checkpoints + plan.portals + plan.arrows + 2 * plan.starts;
    const int forPieces = pieces == 0 ? 0 : std::max(300, 30 * pieces);
    return std::max(std::max(forMessage, forPieces) / floors, floors > 1 ? 100 : 0);
}

RuledMaze withRules(const Maze &maze, const RulePlan &plan, const MazeOrigin &origin,
                    const Progress &progress)
{
    const Grid &grid = maze.grid();
    const std::int64_t cells =
        grid.isMasked() ? std::ranges::count(grid.mask(), true) : grid.cellCount();
    if (const Text reason = whyNotPlan(plan, grid.type(), cells); !reason.isEmpty())
        throw Error(reason);
    // A stream of its own, so that the rules say nothing of the first passages.
    Random seeds = Random::at(origin.seed, -2, -2);
    const auto mostTries = std::clamp<std::int64_t>(20'000 / cells, 4, 60);
    for (int tries = 1;; ++tries) {
        Draft draft{plan,
                    tries == 1 ? maze : origin.carve(seeds.next()),
                    Random(seeds.next()),
                    origin.carve,
                    origin.keepsWalls,
                    progress};
        try {
            addRules(draft);
            return {std::move(draft.maze), std::move(draft.notes)};
        } catch (const NoRoom &) {
            if (tries == mostTries)
                throw;
        }
    }
}

} // namespace mazewright

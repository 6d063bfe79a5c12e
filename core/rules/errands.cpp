#include "maze/distances.h"
#include "rules/rulekind.h"

// Keys and checkpoints: things to fetch from deep in the false branches, spread along the solution.

namespace mazewright {

namespace {

/// Deep enough to be out of sight, and not so deep that the walk back is a bore.
int bestDepthIn(const Tree &tree)
{
    return int(std::sqrt(double(tree.cells.size())));
}

/// Each stretch of the solution gets a deep branch, and the solution is long enough to have
/// stretches.
void spreadBranches(Draft &draft)
{
    if (draft.keepsWalls || !draft.maze.rules().links.empty())
        return;
    const int stretches = draft.plan.keys + draft.plan.checkpoints;
    draft.rewire([stretches](const Tree &tree) {
        const int length = int(tree.way.size());
        std::vector<int> deepest(stretches + 1);
        for (const CellId cell : tree.cells) {
            int &depth =
                deepest[std::min(stretches, tree.junction[cell] * stretches * 10 / 9 / length)];
            depth = std::max(depth, tree.depthInBranch(cell));
        }
        int cost =
            std::max(0, std::min(int(tree.cells.size()) / 4, 8 * bestDepthIn(tree)) - length);
        for (int stretch = 0; stretch < stretches; ++stretch)
            cost += std::max(0, std::min(bestDepthIn(tree), int(tree.cells.size()) / 3 / stretches)
                                    - deepest[stretch]);
        return cost;
    });
}

/// The bare cell, in a branch that leaves the way at `last` or before, that makes the best errand:
/// deep, past `first`, and in a branch that has none yet. NoCell if there is none.
CellId errandCell(const Draft &draft, const Tree &tree, int first, int last)
{
    std::set<int> taken;
    for (const auto &[cell, number] : draft.maze.rules().keys)
        taken.insert(tree.junction[cell]);
    for (const CellId cell : draft.maze.rules().checkpoints)
        taken.insert(tree.junction[cell]);
    CellId best = NoCell;
    int bestMerit = 0;
    const int ideal = bestDepthIn(tree) * 5 / 4;
    for (const CellId cell : tree.cells) {
        const int junction = tree.junction[cell];
        const int depth = tree.depthInBranch(cell);
        const int fitness =
            depth == 0 ? 0 : 1 + 100 * std::min(depth, ideal) / std::max(depth, ideal);
        const int merit =
            fitness * (junction >= first ? 6 : 1) * (taken.contains(junction) ? 1 : 8);
        if (merit > bestMerit && tree.children[cell] == 0 && junction <= last
            && draft.isBare(cell)) {
            best = cell;
            bestMerit = merit;
        }
    }
    return best;
}

void addKeys(Draft &draft)
{
    const Tree tree(draft.maze);
    const int moves = int(tree.way.size()) - 1;
    int door = -1;
    for (int number = 1; number <= draft.plan.keys; ++number) {
        const int first = door + 1;
        CellId key = NoCell;
        for (door = std::max(first, moves * 9 / 10 * number / draft.plan.keys); door < moves;
             ++door) {
            key = draft.isBare(Passage{tree.way[door], tree.way[door + 1]})
                      ? errandCell(draft, tree, first, door)
                      : NoCell;
            if (key != NoCell)
                break;
        }
        if (key == NoCell)
            throw NoRoom(
                Text::tr("there are too few dead ends for %1 keys; use more cells or fewer keys")
                    .arg(draft.plan.keys));
        draft.maze.editRules().keys[key] = number;
        draft.maze.editRules().doors[Passage{tree.way[door], tree.way[door + 1]}.eitherWay()] =
            number;
    }
}

void addCheckpoints(Draft &draft)
{
    const Tree tree(draft.maze);
    const int count = draft.plan.checkpoints;
    // No errand lies beyond the goal, or one would have to walk through that.
    const int last = int(tree.way.size()) - 2;
    for (int index = 0; index < count; ++index) {
        CellId cell = errandCell(draft, tree, last * index / count, last * (index + 1) / count);
        cell = cell == NoCell ? errandCell(draft, tree, 0, last) : cell;
        if (cell == NoCell)
            throw NoRoom(Text::tr("there are too few dead ends for %1 checkpoints; use more cells "
                                  "or fewer checkpoints")
                             .arg(count));
        draft.maze.editRules().checkpoints.push_back(cell);
    }
    std::ranges::stable_sort(draft.maze.editRules().checkpoints, {},
                             [&tree](CellId cell) { return tree.junction[cell]; });
}

bool isLongerForCheckpoints(const Maze &maze, const std::vector<CellId> &solution)
{
    Maze direct = maze;
    direct.editRules().checkpoints.clear();
    return solutionOf(direct).size() < solution.size();
}

} // namespace

RuleKind keysRule()
{
    return {.id = "keys",
            .name = Text::tr("Keys and doors"),
            .example = {.keys = 3},
            .count = &RulePlan::keys,
            .most = Rules::MostKeys,
            .help = Text::tr("So many doors on the solution, each with a key to fetch."),
            .isAsked = [](const RulePlan &plan) { return plan.keys > 0; },
            .cellsNeeded = [](const RulePlan &plan) { return 2 + 4 * plan.keys; },
            .shape = spreadBranches,
            .place = addKeys};
}

RuleKind checkpointsRule()
{
    return {.id = "checkpoints",
            .name = Text::tr("Checkpoints"),
            .example = {.checkpoints = 4},
            .count = &RulePlan::checkpoints,
            .most = Rules::MostCheckpoints,
            .help = Text::tr("So many stops to visit in order."),
            .isAsked = [](const RulePlan &plan) { return plan.checkpoints > 0; },
            .cellsNeeded = [](const RulePlan &plan) { return 2 + 4 * plan.checkpoints; },
            .shape = spreadBranches,
            .place = addCheckpoints,
            .holds = isLongerForCheckpoints};
}

} // namespace mazewright

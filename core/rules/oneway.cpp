#include "maze/distances.h"
#include "rules/rulekind.h"

// One-way arrows. Most stand in new openings that would be short cuts, and point backwards. The
// rest stand on the solution and point along it, or every arrow could be read as a wall.

namespace mazewright {

namespace {

/// Takes the first that are clear of every arrow so far, and then of the same cells only.
void addSpread(Draft &draft, const std::vector<Passage> &places, std::size_t total)
{
    const Geometry &geometry = draft.maze.grid().geometry();
    for (const double apart : {3.5, 1.5, 0.1}) {
        for (const Passage place : places) {
            const std::set<Passage> &arrows = draft.maze.rules().arrows;
            const auto isNear = [&](Passage arrow) {
                return arrow == place
                       || distance(geometry.centre(arrow.from), geometry.centre(place.from))
                              < apart;
            };
            if (arrows.size() < total && std::ranges::none_of(arrows, isNear)) {
                draft.maze.editRules().arrows.insert(place);
                draft.maze.setPassage(place, true);
            }
        }
    }
}

void addShortCuts(Draft &draft)
{
    const Tree tree(draft.maze);
    const Grid &grid = draft.maze.grid();
    std::vector<Passage> places;
    // What a walker would save by going against the arrow.
    const auto saving = [&tree](Passage arrow) {
        return tree.junction[arrow.from] - tree.depthInBranch(arrow.from) - tree.depth[arrow.to]
               - 1;
    };
    for (const CellId cell : tree.cells) {
        for (const Side side : grid.innerSides(cell) - draft.maze.passages(cell)) {
            const Passage arrow{cell, grid.neighbour({cell, side})};
            if (tree.has(arrow.to) && !grid.isTunnel({cell, side}) && draft.isBare(cell)
                && draft.isBare(arrow.to) && saving(arrow) > 0)
                places.push_back(arrow);
        }
    }
    draft.random.shuffle(places);
    std::ranges::stable_partition(
        places, [&](Passage arrow) { return saving(arrow) > std::ssize(tree.way) / 12; });
    addSpread(draft, places, draft.plan.arrows - draft.plan.arrows / 3);
}

void addArrowsOnSolution(Draft &draft)
{
    const std::vector<CellId> solution = solutionOf(draft.maze);
    std::set<Passage> walked;
    for (std::size_t index = 1; index < solution.size(); ++index)
        walked.insert({solution[index - 1], solution[index]});
    std::vector<Passage> places;
    std::ranges::copy_if(walked, std::back_inserter(places), [&](Passage passage) {
        return draft.isBare(passage) && !walked.contains(passage.reversed());
    });
    draft.random.shuffle(places);
    addSpread(draft, places, draft.plan.arrows);
    if (std::ssize(draft.maze.rules().arrows) < draft.plan.arrows)
        throw NoRoom(Text::tr("there is no room for %1 arrows; use more cells or fewer arrows")
                         .arg(draft.plan.arrows));
}

bool isShorterAgainstArrows(const Maze &maze, const std::vector<CellId> &solution)
{
    Maze free = maze;
    free.editRules().arrows.clear();
    return solutionOf(free).size() < solution.size();
}

} // namespace

RuleKind oneWayRule()
{
    return {.id = "one-way",
            .name = Text::tr("One-way arrows"),
            .example = {.arrows = 9},
            .count = &RulePlan::arrows,
            .most = 200,
            .help = Text::tr("So many arrows that cannot be walked backwards."),
            .isAsked = [](const RulePlan &plan) { return plan.arrows > 0; },
            .cellsNeeded = [](const RulePlan &plan) { return 6 + 2 * plan.arrows; },
            .shape = addShortCuts,
            .place = addArrowsOnSolution,
            .holds = isShorterAgainstArrows};
}

} // namespace mazewright

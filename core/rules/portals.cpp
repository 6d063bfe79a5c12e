#include "rules/rulekind.h"

// Pairs of portals. Each opens a loop, and a passage of that is shut again, so the maze stays
// perfect.

namespace mazewright {

namespace {

int linksTaken(const Maze &maze, const std::vector<CellId> &way, bool countsStairs)
{
    int taken = 0;
    for (const Link &link : maze.rules().links) {
        const auto isLink = [&link](CellId one, CellId other) {
            return Passage{one, other}.eitherWay() == Passage{link.one, link.other}.eitherWay();
        };
        taken += int(link.isStair == countsStairs
                     && std::ranges::adjacent_find(way, isLink) != way.end());
    }
    return taken;
}

/// Far apart on one floor, and in dead ends if two are drawn soon enough.
std::optional<Link> anyPortal(Draft &draft, const Tree &tree)
{
    const Grid &grid = draft.maze.grid();
    const double farEnough =
        std::max(1.6, std::sqrt(double(tree.cells.size()) / grid.floors()) / 3);
    for (int tries = 0; tries < 600; ++tries) {
        const Link portal{draft.anyOf(tree.cells), draft.anyOf(tree.cells)};
        if ((tries >= 500 || tree.children[portal.one] + tree.children[portal.other] == 0)
            && draft.isBare(portal.one) && draft.isBare(portal.other)
            && grid.floorOf(portal.one) == grid.floorOf(portal.other)
            && !grid.sideTowards(portal.one, portal.other)
            && distance(grid.geometry().centre(portal.one), grid.geometry().centre(portal.other))
                   > farEnough)
            return portal;
    }
    return std::nullopt;
}

/// The solution should take about every other portal, keep its stairs, and be long.
void addPortal(Draft &draft, int number)
{
    const Maze before = draft.maze;
    const Tree tree(before);
    const int stairs = linksTaken(before, tree.way, true);
    std::optional<Maze> best;
    std::pair<int, std::size_t> bestMerit;
    for (int tries = std::max(6, draft.triesFor(40 * draft.plan.portals) / draft.plan.portals);
         tries > 0; --tries) {
        draft.progress.checkpoint();
        draft.maze = before;
        const std::optional<Link> portal = anyPortal(draft, tree);
        if (!portal || !draft.cutBetween(tree, portal->one, portal->other))
            continue;
        draft.maze.editRules().links.push_back(*portal);
        const std::vector<CellId> way = Tree(draft.maze).way;
        const std::pair merit(std::min(linksTaken(draft.maze, way, false), number / 2 + 1),
                              way.size());
        if (merit > bestMerit && linksTaken(draft.maze, way, true) >= stairs) {
            best = draft.maze;
            bestMerit = merit;
        }
    }
    if (!best)
        throw NoRoom(
            Text::tr("there is no room for so many portals; use more cells or fewer portals"));
    draft.maze = *best;
}

} // namespace

RuleKind portalsRule()
{
    return {.id = "portals",
            .name = Text::tr("Portals"),
            .example = {.portals = 3},
            .count = &RulePlan::portals,
            .most = 20,
            .help = Text::tr("So many pairs of portals."),
            .isAsked = [](const RulePlan &plan) { return plan.portals > 0; },
            .cellsNeeded = [](const RulePlan &plan) { return 4 + 5 * plan.portals; },
            .shape =
                [](Draft &draft) {
                    for (int number = 0; number < draft.plan.portals; ++number)
                        addPortal(draft, number);
                },
            .holds =
                [](const Maze &maze, const std::vector<CellId> &solution) {
                    return linksTaken(maze, solution, false) > 0;
                }};
}

} // namespace mazewright

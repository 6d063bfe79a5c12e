#include "rules/rulekind.h"

// Floors joined by stairs. One stair between each two floors makes them one perfect maze. Pairs of
// further stairs, each paid for with a passage, then send the solution up, down and up again.

namespace mazewright {

namespace {

Maze stacked(const std::vector<Maze> &floors)
{
    const Grid &one = floors.front().grid();
    const auto cellOn = [&one](std::size_t floor, CellId cell) {
        return CellId(floor) * one.cellCount() + cell;
    };
    GridSpec spec = one.spec();
    spec.floors = int(floors.size());
    std::vector<Crossing> crossings;
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        for (const Crossing &crossing : floors[floor].grid().crossings())
            crossings.push_back({cellOn(floor, crossing.cell), crossing.over});
    }
    Maze all(Grid::create(spec)->withCrossings(crossings), Maze::Fill::Full);
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        for (CellId cell = 0; cell < one.cellCount(); ++cell)
            all.editPassages()[cellOn(floor, cell)] = floors[floor].passages(cell);
    }
    const std::size_t top = floors.size() - 1;
    all.setEnds({floors.front().ends().start, {cellOn(top, floors.back().ends().goals.front())}});
    for (const std::size_t floor : {std::size_t(0), top}) {
        for (const Wall opening : floors[floor].openings()) {
            if (all.ends().contains(cellOn(floor, opening.cell)))
                all.setOpen({cellOn(floor, opening.cell), opening.side}, true);
        }
    }
    return all;
}

int changesOfFloor(const Grid &grid, const std::vector<CellId> &way)
{
    int changes = 0;
    for (std::size_t index = 1; index < way.size(); ++index)
        changes += int(grid.floorOf(way[index]) != grid.floorOf(way[index - 1]));
    return changes;
}

Text noRoomForStairs()
{
    return Text::tr("the floors are too small for their stairs; use more cells");
}

/// Straight up from a bare cell of this floor.
Link anyStair(Draft &draft, int floor)
{
    const CellId cells = draft.maze.grid().cellsPerFloor();
    for (int tries = 0; tries < 100; ++tries) {
        const CellId foot = floor * cells + draft.random.below(cells);
        if (draft.isBare(foot) && draft.isBare(foot + cells))
            return {foot, foot + cells, true};
    }
    throw NoRoom(noRoomForStairs());
}

bool addSpareStair(Draft &draft, int floor)
{
    const Link stair = anyStair(draft, floor);
    const bool isCut = draft.cutBetween(Tree(draft.maze), stair.one, stair.other).has_value();
    draft.maze.editRules().links.push_back(stair);
    return isCut;
}

/// Of the first few that work, the one with the longest solution.
void addZigzag(Draft &draft, int floor)
{
    const Maze before = draft.maze;
    const int changes = changesOfFloor(before.grid(), Tree(before).way);
    std::optional<Maze> best;
    std::size_t longest = 0;
    for (int tries = draft.triesFor(400), wanted = draft.triesFor(400) < 400 ? 1 : 4;
         tries > 0 && wanted > 0; --tries) {
        draft.progress.checkpoint();
        draft.maze = before;
        const bool hasFirst = addSpareStair(draft, floor);
        if (!hasFirst || !addSpareStair(draft, floor))
            continue;
        if (const std::vector<CellId> way = Tree(draft.maze).way;
            changesOfFloor(before.grid(), way) > changes) {
            --wanted;
            if (way.size() > longest)
                best = draft.maze;
            longest = std::max(longest, way.size());
        }
    }
    draft.maze = best.value_or(before);
}

void addFloors(Draft &draft)
{
    std::vector<Maze> floors{draft.maze};
    while (std::ssize(floors) < draft.plan.floors)
        floors.push_back(draft.carve(draft.random.next()));
    draft.maze = stacked(floors);
    for (int floor = 0; floor + 1 < draft.plan.floors; ++floor) {
        const Link stair = anyStair(draft, floor);
        draft.maze.editRules().links.push_back(stair);
    }
    for (int floor = 0; floor + 1 < draft.plan.floors; floor += draft.plan.floors > 3 ? 2 : 1)
        addZigzag(draft, floor);
    // Their letters should not tell the order in which to take them.
    draft.random.shuffle(draft.maze.editRules().links);
}

} // namespace

RuleKind floorsRule()
{
    return {.id = "floors",
            .name = Text::tr("Floors"),
            .example = {.floors = 2},
            .count = &RulePlan::floors,
            .most = MostFloors,
            .help = Text::tr("So many floors of this size, joined by stairs."),
            .isAsked = [](const RulePlan &plan) { return plan.floors > 1; },
            .cellsNeeded = [](const RulePlan &plan) { return 9 * plan.floors; },
            .shape = addFloors,
            // Stairs climb one floor, so a way from the lowest to the highest visits them all.
            .holds =
                [](const Maze &maze, const std::vector<CellId> &solution) {
                    return changesOfFloor(maze.grid(), solution) >= maze.grid().floors();
                }};
}

} // namespace mazewright

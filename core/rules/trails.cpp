#include "maze/distances.h"
#include "rules/rulekind.h"

// Trails of values: those on the solution obey the rule, and no other does.

namespace mazewright {

namespace {

/// In a maze with no walls, the shortest way is blocked cell by cell for as long as another is
/// left. What remains winds, and being a shortest way it never touches itself.
std::vector<CellId> windingWay(Draft &draft)
{
    Maze field = draft.maze;
    std::vector<CellId> way = shortestPath(field);
    std::set<CellId> needed{way.front(), way.back()};
    for (;;) {
        draft.progress.checkpoint();
        std::vector<CellId> open;
        std::ranges::copy_if(way, std::back_inserter(open),
                             [&needed](CellId cell) { return !needed.contains(cell); });
        if (open.empty())
            return way;
        const CellId cell = draft.anyOf(open);
        Maze blocked = field;
        for (const Side side : field.passages(cell))
            blocked.setOpen({cell, side}, false);
        if (std::vector<CellId> detour = shortestPath(blocked); detour.empty()) {
            needed.insert(cell);
        } else {
            field = std::move(blocked);
            way = std::move(detour);
        }
    }
}

std::vector<CellId> longestWindingWay(Draft &draft)
{
    std::vector<CellId> longest;
    for (int tries = std::clamp(3000 / int(draft.maze.grid().cellCount()), 2, 16); tries > 0;
         --tries) {
        if (std::vector<CellId> way = windingWay(draft); way.size() > longest.size())
            longest = std::move(way);
    }
    return longest;
}

void removeWalls(Draft &draft)
{
    const Grid &grid = draft.maze.grid();
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : grid.innerSides(cell))
            draft.maze.setOpen({cell, side}, true);
    }
}

/// A number up to twelve times the step, or to 60, that obeys or does not.
std::string anyValue(const ValueTrail &trail, bool obeys, Random &random,
                     std::string_view unlike = {})
{
    for (;;) {
        if (std::string value =
                std::to_string(1 + random.below(trail.hasStep() ? 12 * trail.step : 60));
            trail.allows({}, value) == obeys && value != unlike)
            return value;
    }
}

/// Near the value after so many moves. It follows from no neighbour, and leads to none.
std::string decoyNear(Draft &draft, CellId cell, int moves)
{
    const ValueTrail &trail = *draft.plan.trail;
    const Rules &rules = draft.maze.rules();
    for (int spread = 3;; ++spread) {
        const int near = std::max(0, moves + int(draft.random.below(2 * spread + 1)) - spread);
        std::string value =
            trail.step == 1
                ? trail.valueAt(near)
                : std::to_string(trail.step * near + 1 + draft.random.below(trail.step - 1));
        bool isMisleading = false;
        draft.maze.forEachJoined(cell, [&](CellId next) {
            isMisleading |=
                trail.allows(rules.textAt(next), value) || trail.allows(value, rules.textAt(next));
        });
        if (!isMisleading)
            return value;
    }
}

void addValues(Draft &draft)
{
    const ValueTrail &trail = *draft.plan.trail;
    if (draft.plan.hasNoWalls)
        removeWalls(draft);
    const std::vector<CellId> way =
        draft.plan.hasNoWalls ? longestWindingWay(draft) : solutionOf(draft.maze);
    const Geometry &geometry = draft.maze.grid().geometry();
    for (int moves = 0; moves < std::ssize(way); ++moves)
        draft.maze.editRules().texts[way[moves]] =
            trail.isOrdered() ? trail.valueAt(moves)
                              : anyValue(trail, true, draft.random,
                                         draft.maze.rules().textAt(way[std::max(0, moves - 1)]));
    for (CellId cell = 0; cell < draft.maze.grid().cellCount(); ++cell) {
        if (!draft.maze.isFree(cell) || draft.maze.rules().texts.contains(cell))
            continue;
        const auto nearest = std::ranges::min_element(way, {}, [&](CellId other) {
            return std::round(16 * distance(geometry.centre(cell), geometry.centre(other)));
        });
        std::string value = trail.isOrdered() ? decoyNear(draft, cell, int(nearest - way.begin()))
                                              : anyValue(trail, false, draft.random);
        draft.maze.editRules().texts[cell] = std::move(value);
    }
    draft.maze.editRules().trail = trail;
}

} // namespace

RuleKind trailRule()
{
    return {.id = "trail",
            .name = Text::tr("Trail of values"),
            .example = {.trail = ValueTrail{ValueTrail::Kind::Multiples, 3}, .hasNoWalls = true},
            .isAsked = [](const RulePlan &plan) { return plan.trail.has_value(); },
            .standsAlone = true,
            .cellsNeeded = [](const RulePlan &) { return 4; },
            .place = addValues};
}

} // namespace mazewright

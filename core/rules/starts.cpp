#include "grid/disjointsets.h"
#include "grid/polygons.h"
#include "reshape/gates.h"
#include "rules/rulekind.h"

#include <queue>

// Several starts, of which one succeeds. Each claims a strip from its entrance to as near the goal
// as it can get, and then a share of the rest. Passages between two shares are shut and each share
// is mended, so the generator's texture stays.

namespace mazewright {

namespace {

constexpr int Unclaimed = -1;

/// Far from the goal, and then as far from each other as can be.
std::vector<Wall> spreadEntrances(Draft &draft)
{
    const Geometry &geometry = draft.maze.grid().geometry();
    const CellId goal = draft.maze.ends().goals.front();
    const auto gap = [&geometry](CellId one, CellId other) {
        return distance(geometry.centre(one), geometry.centre(other));
    };
    std::vector<Wall> places;
    for (const Gate &gate : LargestPiece(draft.maze).gates()) {
        if (gate.wall.cell != goal)
            places.push_back(gate.wall);
    }
    draft.random.shuffle(places);
    std::ranges::stable_sort(places, std::greater(),
                             [&](Wall wall) { return std::round(gap(wall.cell, goal)); });
    places.resize(
        std::min(places.size(),
                 std::max<std::size_t>(places.size() / 4, 3 * std::size_t(draft.plan.starts))));
    std::vector<Wall> chosen;
    const auto roomAt = [&](Wall place) {
        double room = std::numeric_limits<double>::max();
        for (const Wall other : chosen)
            room = std::min(room, gap(place.cell, other.cell));
        return room;
    };
    while (std::ssize(chosen) < draft.plan.starts) {
        const auto best = std::ranges::max_element(places, {}, roomAt);
        if (best == places.end() || roomAt(*best) == 0)
            throw NoRoom(Text::tr(
                "the border has no room for so many starts; use more cells or fewer starts"));
        chosen.push_back(*best);
    }
    draft.random.shuffle(chosen);
    return chosen;
}

/// Along the straight line to the goal, as far as the cells are free.
void claimStrip(const Maze &maze, CellId start, std::vector<int> &owner)
{
    const Grid &grid = maze.grid();
    const Segment line{grid.geometry().centre(start),
                       grid.geometry().centre(maze.ends().goals.front())};
    const auto fromGoal = [&](CellId cell) {
        return distance(grid.geometry().centre(cell), line.to);
    };
    std::vector<CellId> before(owner.size(), NoCell);
    using Entry = std::pair<double, CellId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    CellId nearest = start;
    for (waiting.emplace(0, start); !waiting.empty();) {
        const auto [cost, cell] = waiting.top();
        waiting.pop();
        nearest = fromGoal(cell) < fromGoal(nearest) ? cell : nearest;
        for (const Side side : grid.innerSides(cell)) {
            if (const CellId next = grid.neighbour({cell, side});
                owner[next] == Unclaimed && before[next] == NoCell) {
                before[next] = cell;
                waiting.emplace(cost + 1 + distance(line, grid.geometry().centre(next)), next);
            }
        }
    }
    for (; nearest != start; nearest = before[nearest])
        owner[nearest] = owner[start];
}

/// The shares grow along the passages first, which keeps their edges ragged.
void claimRest(Draft &draft, std::vector<int> &owner)
{
    const Grid &grid = draft.maze.grid();
    std::vector<CellId> edge;
    for (CellId cell = 0; cell < owner.size(); ++cell) {
        if (owner[cell] != Unclaimed)
            edge.push_back(cell);
    }
    while (!edge.empty()) {
        std::swap(edge[draft.random.below(std::uint32_t(edge.size()))], edge.back());
        const CellId cell = edge.back();
        const bool goesThroughWalls = draft.random.chance(12);
        if (goesThroughWalls)
            edge.pop_back();
        for (const Side side :
             goesThroughWalls ? grid.innerSides(cell) : draft.maze.passages(cell)) {
            if (const CellId next = grid.neighbour({cell, side}); owner[next] == Unclaimed) {
                owner[next] = owner[cell];
                edge.push_back(next);
            }
        }
    }
}

void separate(Draft &draft, const std::vector<int> &owner)
{
    const Grid &grid = draft.maze.grid();
    DisjointSets joined(grid.cellCount());
    std::vector<Passage> shut;
    for (CellId cell = 0; cell < owner.size(); ++cell) {
        for (const Side side : grid.innerSides(cell)) {
            const CellId next = grid.neighbour({cell, side});
            if (owner[next] != owner[cell])
                draft.maze.setOpen({cell, side}, false);
            else if (draft.maze.isOpen({cell, side}))
                joined.join(cell, next);
            else if (next > cell)
                shut.push_back({cell, next});
        }
    }
    draft.random.shuffle(shut);
    for (const Passage passage : shut)
        draft.maze.setPassage(passage, joined.join(passage.from, passage.to));
}

void addStarts(Draft &draft)
{
    Maze &maze = draft.maze;
    const std::vector<Wall> entrances = spreadEntrances(draft);
    shutGatesOf(maze, maze.ends().start);
    maze.setEnds({entrances.front().cell, maze.ends().goals});
    std::vector<int> owner(maze.grid().cellCount(), Unclaimed);
    for (int index = 0; index < std::ssize(entrances); ++index) {
        owner[entrances[index].cell] = index;
        maze.setOpen(entrances[index], true);
        if (index > 0)
            maze.editRules().falseStarts.insert(entrances[index].cell);
    }
    for (const Wall entrance : entrances)
        claimStrip(maze, entrance.cell, owner);
    claimRest(draft, owner);
    separate(draft, owner);
    // The other rules need a solution to work on.
    if (Tree(maze).way.empty())
        throw NoRoom(
            Text::tr("the border has no room for so many starts; use more cells or fewer starts"));
    // Its share is a wedge, which would let it run straight to the goal.
    draft.rewire([](const Tree &tree) {
        return std::max(0, int(std::min(tree.cells.size() / 2,
                                        std::size_t(14 * std::sqrt(double(tree.cells.size())))))
                               - int(tree.way.size()));
    });
}

} // namespace

RuleKind startsRule()
{
    return {.id = "starts",
            .name = Text::tr("Starts"),
            .example = {.starts = 3},
            .count = &RulePlan::starts,
            .most = Rules::MostStarts,
            .help = Text::tr("So many entrances, of which one leads to the goal."),
            .isAsked = [](const RulePlan &plan) { return plan.starts > 1; },
            .cellsNeeded = [](const RulePlan &plan) { return 6 * plan.starts; },
            .shape = addStarts};
}

} // namespace mazewright

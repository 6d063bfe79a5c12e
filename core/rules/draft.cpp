#include "rules/draft.h"

namespace mazewright {

bool Draft::isBare(CellId cell) const
{
    return !maze.ends().contains(cell) && !maze.grid().isCrossing(cell)
           && !maze.rules().occupies(cell);
}

bool Draft::isBare(Passage passage) const
{
    const Grid &grid = maze.grid();
    const Rules &rules = maze.rules();
    const std::optional<Side> side = grid.sideTowards(passage.from, passage.to);
    return side && maze.passages(passage.from).has(*side) && !grid.isTunnel({passage.from, *side})
           && !grid.isCrossing(passage.from) && !grid.isCrossing(passage.to)
           && !rules.doors.contains(passage.eitherWay()) && !rules.arrows.contains(passage)
           && !rules.arrows.contains(passage.reversed());
}

int Draft::triesFor(int most) const
{
    constexpr std::int64_t cellsToRead = 40'000'000;
    return int(std::min<std::int64_t>(
        most, std::max<std::int64_t>(1, cellsToRead / maze.grid().cellCount())));
}

std::optional<Passage> Draft::cutBetween(const Tree &tree, CellId one, CellId other)
{
    const std::vector<CellId> path = tree.pathBetween(one, other);
    const std::uint32_t index = random.below(std::uint32_t(path.size() - 1));
    const Passage cut{path[index], path[index + 1]};
    if (!isBare(cut))
        return std::nullopt;
    maze.setPassage(cut, false);
    return cut;
}

void Draft::rewire(const std::function<int(const Tree &)> &costOf)
{
    // Changes that gain nothing wear the generator's texture down, so they wait until it is stuck.
    constexpr int patience = 300;
    Tree tree(maze);
    int cost = costOf(tree);
    int sinceGain = 0;
    for (int tries = triesFor(2000 + 12 * int(tree.cells.size())); tries > 0 && cost > 0; --tries) {
        progress.checkpoint();
        const CellId cell = anyOf(tree.cells);
        const SideSet shut = maze.grid().innerSides(cell) - maze.passages(cell);
        if (shut.isEmpty())
            continue;
        const Passage opened{
            cell, maze.grid().neighbour({cell, shut.at(int(random.below(shut.size())))})};
        const std::optional<Passage> cut =
            tree.has(opened.to) ? cutBetween(tree, opened.from, opened.to) : std::nullopt;
        if (!cut)
            continue;
        maze.setPassage(opened, true);
        Tree changed(maze);
        if (const int newCost = costOf(changed); newCost < cost + int(++sinceGain > patience)) {
            sinceGain = newCost < cost ? 0 : sinceGain;
            cost = newCost;
            tree = std::move(changed);
        } else {
            maze.setPassage(opened, false);
            maze.setPassage(*cut, true);
        }
    }
}

} // namespace mazewright

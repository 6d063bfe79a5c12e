// Tries the walls in random order, and opens each one that parts two sets of cells. Many short dead
// ends and no favoured direction. At most one step per wall; memory for every wall and cell.

#include "generator.h"
#include "regions.h"
#include "stages.h"

namespace mazewright {
namespace {

template <class Adjacency>
std::vector<PackedWall> wallsBetweenSets(const Carver<Adjacency> &carver, DisjointSets &sets)
{
    std::vector<PackedWall> walls;
    walls.reserve(2 * std::size_t(carver.grid().cellCount()));
    for (CellId cell = 0; cell < carver.grid().cellCount(); ++cell) {
        for (const Side side : carver.sides(cell)) {
            const CellId next = carver.neighbour(cell, side);
            if (next > cell && sets.leader(cell) != sets.leader(next))
                walls.emplace_back(cell, side);
        }
    }
    return walls;
}

template <class Adjacency>
Steps mergeSets(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    Regions regions(board.maze());
    std::vector<PackedWall> walls = wallsBetweenSets(carver, regions.sets);
    carver.random.shuffle(walls);
    board.setCounter(Counter::Sets, regions.count);

    for (std::size_t index = 0; index < walls.size() && regions.count > 1; ++index) {
        const Wall wall = walls[index].unpacked();
        const CellId next = carver.neighbour(wall.cell, wall.side);
        if (regions.sets.join(wall.cell, next)) {
            for (const CellId cell : {wall.cell, next}) {
                if (board.mark(cell) == Mark::None)
                    carver.claim(cell, Mark::Visited);
            }
            carver.carve(wall.cell, wall.side);
            board.setCounter(Counter::Sets, --regions.count);
        }
        board.setCurrent(wall.cell);
        co_await board.step();
    }
    // What is left is a piece with no wall to open.
    for (CellId root = carver.nextRoot(); root != NoCell; root = carver.nextRoot())
        carver.claim(root, Mark::Visited);
}

} // namespace

Steps joinRegions(const Site &site)
{
    return withCarver(site, [](auto carver) { return mergeSets(carver); });
}

Generator kruskalGenerator()
{
    return {
        .id = "kruskal",
        .name = Text::tr("Kruskal"),
        .explanation =
            {
                .idea = Text::tr("Tries the walls in random order, and opens each one that parts "
                                 "two sets of cells."),
                .bias = Text::tr("Many short dead ends, evenly spread."),
                .cost = Text::tr("At most one step per wall. Keeps a list of all walls and a set "
                                 "for every cell."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
            },
        .counters = {Counter::Carved, Counter::Sets},
        .marks = {Mark::Visited},
        .start = [](const Site &site, const OptionValues &) { return joinRegions(site); },
    };
}

} // namespace mazewright

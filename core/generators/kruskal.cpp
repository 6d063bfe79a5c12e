// Tries the walls in random order, and opens each one that parts two sets of cells. Many short dead
// ends and no favoured direction. At most one step per wall; memory for every wall and cell.

#include "generators/generator.h"
#include "generators/regions.h"
#include "generators/stages.h"
#include "run/longlists.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps listWallsBetweenSets(const Carver<Adjacency> &carver, DisjointSets &sets,
                           std::vector<PackedWall> &walls)
{
    const CellId cells = carver.grid().cellCount();
    walls = withRoomFor<PackedWall>(std::size_t(carver.grid().isLattice() ? 2 : 3) * cells);
    for (CellId cell = 0; cell < cells; ++cell) {
        for (const Side side : carver.ownSides(cell)) {
            if (sets.leader(cell) != sets.leader(carver.neighbour(cell, side)))
                walls.emplace_back(cell, side);
        }
        co_await carver.board.work();
    }
}

/// Each wall is far from the last, so without this the run would spend its time waiting for memory.
template <class Adjacency>
MAZEWRIGHT_INLINE void prefetchWallsAfter(std::size_t index, const std::vector<PackedWall> &walls,
                                          const Carver<Adjacency> &carver, const DisjointSets &sets)
{
    constexpr std::size_t lead = 16;
    if (index + lead >= walls.size())
        return;
    const Wall later = walls[index + lead].unpacked();
    for (const CellId cell : {later.cell, carver.neighbour(later.cell, later.side)}) {
        sets.prefetchCell(cell);
        carver.board.prefetchCell(cell);
    }
    const Wall sooner = walls[index + lead / 2].unpacked();
    sets.prefetchParentOf(sooner.cell);
    sets.prefetchParentOf(carver.neighbour(sooner.cell, sooner.side));
}

template <class Adjacency>
Steps mergeSets(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    Regions regions(carver.grid().cellCount());
    std::vector<PackedWall> walls;
    co_await regions.find(board);
    co_await listWallsBetweenSets(carver, regions.sets, walls);
    co_await shuffleList(board, walls, carver.random);
    board.setCounter(Counter::Sets, regions.count);

    for (std::size_t index = 0; index < walls.size() && regions.count > 1; ++index) {
        prefetchWallsAfter(index, walls, carver, regions.sets);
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

Steps joinRegions(const GeneratorContext &context)
{
    return withCarver(context, [](auto carver) { return mergeSets(carver); });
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
        .pace = {.nanoseconds = 130},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return joinRegions(context); },
    };
}

} // namespace mazewright

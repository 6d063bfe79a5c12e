#include "design/repair.h"

#include "base/error.h"
#include "design/blocktree.h"
#include "design/problems.h"
#include "design/treesearch.h"
#include "generators/packedwall.h"
#include "generators/regions.h"
#include "maze/distances.h"
#include "maze/openareas.h"
#include "maze/pieces.h"
#include "reshape/ends.h"
#include "rules/labels.h"

namespace mazewright {
namespace {

[[noreturn]] void failForLocks(const Grid &grid, CellId cell)
{
    throw Error(
        Text::tr("the repair would have to change a locked cell near %1,%2; unlock it first")
            .arg(grid.position(cell).x)
            .arg(grid.position(cell).y));
}

/// The order in which walls should be open.
enum Rank { LockedOpen, OnSolution, AtCrossing, Open, WithArrow, Shut, LockedShut, RankCount };
using RankedWalls = std::array<std::vector<PackedWall>, RankCount>;

RankedWalls rankedWalls(const Maze &maze, const Sketch &sketch, const Progress &progress)
{
    const Grid &grid = maze.grid();
    Mask isOnSolution(grid.cellCount());
    for (const CellId cell : solutionOf(maze))
        isOnSolution[cell] = true;
    const auto rankOf = [&](Wall wall, CellId next) {
        const bool isLocked = sketch.isLocked(wall.cell) || sketch.isLocked(next);
        if (!maze.isOpen(wall))
            return isLocked ? LockedShut : Shut;
        if (isLocked || (isOnSolution[wall.cell] && isOnSolution[next]))
            return isLocked ? LockedOpen : OnSolution;
        const bool crosses =
            grid.isTunnel(wall) || grid.isCrossing(wall.cell) || grid.isCrossing(next);
        const bool hasArrow = maze.rules().arrows.contains({wall.cell, next})
                              || maze.rules().arrows.contains({next, wall.cell});
        if (hasArrow)
            return WithArrow;
        return crosses ? AtCrossing : Open;
    };
    RankedWalls ranks;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        progress.checkpoint();
        for (const Side side : grid.innerSides(cell)) {
            if (const CellId next = grid.neighbour({cell, side}); next > cell)
                ranks[rankOf({cell, side}, next)].emplace_back(cell, side);
        }
    }
    return ranks;
}

// Kruskal's algorithm, rank by rank. Every open wall comes before any shut one, so a passage is
// shut only if it closes a loop, and a wall is opened only if it joins two regions. No repair
// changes fewer. The solution comes early and so survives, and a locked wall changes only if no
// other could, which is an error.
Maze repairedWalls(const Maze &maze, Repair repair, const Sketch &sketch, const Progress &progress)
{
    const Grid &grid = maze.grid();
    RankedWalls ranks = rankedWalls(maze, sketch, progress);
    Maze result = maze;
    DisjointSets sets(grid.cellCount());
    const Places rooms = roomsOf(maze, sketch.locked(), progress);
    // Links cannot be shut, and the regions of several starts are meant to stay apart.
    for (const Link &link : maze.rules().links)
        sets.join(rooms.of(link.one), rooms.of(link.other));
    for (const CellId start : allStartsOf(maze))
        sets.join(rooms.of(start), rooms.of(allStartsOf(maze).front()));
    Random random(0);
    for (int rank = 0; rank < RankCount; ++rank) {
        random.shuffle(ranks[rank]);
        for (const PackedWall packed : ranks[rank]) {
            progress.checkpoint();
            const Wall wall = packed.unpacked();
            const CellId one = rooms.of(wall.cell);
            const CellId other = rooms.of(grid.neighbour(wall));
            if (one == other)
                continue;
            const bool isNeeded = sets.join(one, other);
            const bool open =
                isNeeded || rank == WithArrow || (rank < Shut && repair == Repair::JoinRegions);
            if ((rank == LockedOpen && !open) || (rank == LockedShut && open))
                failForLocks(grid, wall.cell);
            result.setOpen(wall, open);
        }
    }
    return result;
}

/// As much of the solution as the tree takes, and a free tile in each other piece of the outline.
std::vector<CellId> rootsAmongBlocks(const Maze &maze, const std::function<bool(CellId)> &take)
{
    std::vector<CellId> roots = solutionOf(maze);
    if (roots.empty() && maze.isFree(maze.ends().start))
        roots.push_back(maze.ends().start);
    roots.erase(std::ranges::find_if_not(roots, take), roots.end());
    const Pieces pieces(maze.sharedGrid());
    std::vector<bool> hasRoot(pieces.count());
    if (!roots.empty())
        hasRoot[pieces.of(roots.front())] = true;
    for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
        if (maze.isFree(tile) && !hasRoot[pieces.of(tile)] && take(tile)) {
            hasRoot[pieces.of(tile)] = true;
            roots.push_back(tile);
        }
    }
    return roots;
}

// Freeing one tile can join up to four others, so Kruskal's algorithm does not serve. Instead a
// tree grows from the solution over the free tiles, and digs where it must. For a perfect maze a
// tile may join only if it touches the tree once, which can never close a loop. What the tree does
// not take becomes solid.
Maze repairedBlocks(const Maze &maze, Repair repair, const Sketch &sketch, const Progress &progress)
{
    const Grid &grid = maze.grid();
    Mask free(grid.cellCount());
    for (CellId tile = 0; tile < grid.cellCount(); ++tile)
        free[tile] = maze.isFree(tile);
    const Places rooms = roomsOf(maze, sketch.locked(), progress);
    BlockTree tree(rooms, sketch);
    const auto take = [&](CellId tile) {
        return (free[tile] || !sketch.isLocked(tile))
               && (repair == Repair::JoinRegions || tree.take(tile));
    };
    const auto allows = [&](Wall move, const Mask & /*taken*/) {
        return take(grid.neighbour(move));
    };
    // Cells before walls before posts, which keeps a maze on the lattice of thin walls. The border
    // is dug through last.
    const auto rankOf = [&](CellId tile) {
        const Position at = grid.position(tile);
        return free[tile] || grid.borderSides(tile).isEmpty() ? 2 - at.x % 2 - at.y % 2 : 3;
    };

    const std::vector<CellId> roots = rootsAmongBlocks(maze, take);
    Random random(0);
    std::vector<bool> solid(grid.cellCount(), true);
    for (const CellId root : roots)
        solid[root] = false;
    for (const Wall move : TreeSearch{grid, free, allows, rankOf}.from(roots, random, progress))
        solid[grid.neighbour(move)] = false;

    Maze result = maze;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        if (free[tile] && solid[tile] && (sketch.isLocked(tile) || repair == Repair::JoinRegions))
            failForLocks(grid, tile);
        result.setSolid(tile, solid[tile]);
    }
    if (repair == Repair::MakePerfect && rooms.hasAreas()) {
        if (const CellId tile = cellOnLoop(roomsOf(result, sketch.locked())); tile != NoCell)
            failForLocks(grid, tile);
    }
    result.setEnds(maze.ends().mapped([&](CellId end) {
        return result.isFree(end) ? end : nearestFreeCell(result, grid.geometry().centre(end));
    }));
    return result;
}

} // namespace

Maze repaired(const Maze &maze, Repair repair, const Sketch &sketch, const Progress &progress)
{
    return maze.grid().hasBlocks() ? repairedBlocks(maze, repair, sketch, progress)
                                   : repairedWalls(maze, repair, sketch, progress);
}

} // namespace mazewright

#include "referee.h"

#include <map>
#include <numbers>

namespace mazewright {
namespace {

/// The cells that are one move from this one, each with the length of that move.
std::map<CellId, double> legalMoves(const Maze &maze, bool diagonal, CellId cell)
{
    const Grid &grid = maze.grid();
    std::map<CellId, double> moves;
    for (const Side side : maze.passages(cell)) {
        moves[grid.neighbour({cell, side})] = grid.withAdjacency(
            [&](const auto &adjacency) { return adjacency.moveLength(cell, side); });
    }
    if (!diagonal)
        return moves;
    const Position at = grid.position(cell);
    const auto isFree = [&](int x, int y) { return maze.isFree(grid.cellAt({x, y})); };
    for (const int y : {at.y - 1, at.y + 1}) {
        for (const int x : {at.x - 1, at.x + 1}) {
            if (isFree(x, y) && isFree(x, at.y) && isFree(at.x, y))
                moves[grid.cellAt({x, y})] = std::numbers::sqrt2;
        }
    }
    return moves;
}

} // namespace

// Corrects its labels until none improves, so that it depends on no order of expansion.
std::optional<double> bestPossible(const Maze &maze, bool diagonal, Measure measure)
{
    if (!maze.isFree(maze.ends().start))
        return std::nullopt;
    std::map<CellId, double> best{{maze.ends().start, 0}};
    std::vector<CellId> improved{maze.ends().start};
    for (std::size_t index = 0; index < improved.size(); ++index) {
        const CellId cell = improved[index];
        for (const auto &[next, length] : legalMoves(maze, diagonal, cell)) {
            const double total =
                best[cell] + (measure == Measure::Cost ? length * maze.cost(next) : 1);
            if (!best.contains(next) || total < best[next]) {
                best[next] = total;
                improved.push_back(next);
            }
        }
    }
    std::optional<double> least;
    for (const CellId goal : maze.ends().goals) {
        if (best.contains(goal))
            least = std::min(least.value_or(best[goal]), best[goal]);
    }
    return least;
}

std::optional<double> costIfLegal(const Maze &maze, bool diagonal, const std::vector<CellId> &path)
{
    if (path.empty() || path.front() != maze.ends().start || !maze.isFree(path.front())
        || !maze.ends().isGoal(path.back())
        || std::set(path.begin(), path.end()).size() != path.size())
        return std::nullopt;
    double cost = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const std::map<CellId, double> moves = legalMoves(maze, diagonal, path[index - 1]);
        if (!moves.contains(path[index]))
            return std::nullopt;
        cost += moves.at(path[index]) * maze.cost(path[index]);
    }
    return cost;
}

} // namespace mazewright

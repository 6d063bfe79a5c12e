#include "solution.h"

namespace mazewright {

std::string_view idOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Found:
        return "found";
    case Outcome::NoPath:
        return "no-path";
    case Outcome::GaveUp:
        return "gave-up";
    }
    return {};
}

Text nameOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Found:
        return Text::tr("Found");
    case Outcome::NoPath:
        return Text::tr("No path");
    case Outcome::GaveUp:
        return Text::tr("Gave up");
    }
    return {};
}

double costOfPath(const Maze &maze, const std::vector<CellId> &path)
{
    return maze.grid().withAdjacency([&](const auto &adjacency) {
        double cost = 0;
        for (std::size_t move = 1; move < path.size(); ++move) {
            const CellId from = path[move - 1];
            const Side side =
                maze.grid().sideTowards(from, path[move]).value_or(SquareAdjacency::FirstDiagonal);
            cost += adjacency.moveLength(from, side) * maze.cost(path[move]);
        }
        return cost;
    });
}

} // namespace mazewright

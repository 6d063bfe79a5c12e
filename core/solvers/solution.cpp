#include "solvers/solution.h"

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
    case Outcome::Invalid:
        return "invalid";
    case Outcome::Crashed:
        return "crashed";
    case Outcome::TimedOut:
        return "timed-out";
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
    case Outcome::Invalid:
        return Text::tr("Invalid");
    case Outcome::Crashed:
        return Text::tr("Crashed");
    case Outcome::TimedOut:
        return Text::tr("Timed out");
    }
    return {};
}

double costOfMove(const Maze &maze, CellId from, CellId to)
{
    if (maze.rules().linkedTo(from) == to)
        return maze.cost(to);
    return maze.grid().withAdjacency([&](const auto &adjacency) {
        const SideSet way = adjacency.sidesWhere(from, maze.grid().innerSides(from),
                                                 [to](CellId next) { return next == to; });
        const Side side = way.isEmpty() ? SquareAdjacency::FirstDiagonal : way.at(0);
        return adjacency.moveLength(from, side) * maze.cost(to);
    });
}

double costAfter(const Maze &maze, std::span<const CellId> cells, double cost)
{
    // Looking up each move's side would take longer than a jump point search. On blocks the ids
    // tell, unless the rows are so short that a diagonal also changes them by 1.
    const auto columns = CellId(maze.grid().columns());
    const bool idsTell = maze.grid().hasBlocks() && maze.grid().isLattice() && columns > 2
                         && !maze.hasRules() && !maze.hasCosts();
    if (!idsTell) {
        for (std::size_t move = 1; move < cells.size(); ++move)
            cost += costOfMove(maze, cells[move - 1], cells[move]);
        return cost;
    }
    static constexpr std::array lengths{std::numbers::sqrt2, 1.0};
    for (std::size_t move = 1; move < cells.size(); ++move) {
        const auto gap = CellId(std::abs(int(cells[move] - cells[move - 1])));
        cost += lengths[std::size_t(gap == 1) + std::size_t(gap == columns)];
    }
    return cost;
}

} // namespace mazewright

// A cellular automaton on blocks: scatters rock, then for some rounds gives each tile the state of
// the majority of the nine around it, and last digs the shortest tunnels that join the caves. Wide
// rounded caverns. One step per row in each round, and one per tile of a tunnel.

#include "generator.h"
#include "regions.h"

namespace mazewright {
namespace {

/// Tiles on the border, or on the edge of the mask, are always rock.
bool canBeCave(const SquareCarver &carver, CellId tile)
{
    return carver.sides(tile) == SideSet::all(4);
}

bool isMostlyRock(const SquareCarver &carver, const Maze &maze, CellId tile)
{
    int rock = int(maze.isSolid(tile));
    for (const Side side : SideSet::all(8))
        rock += int(!maze.isFree(carver.neighbour(tile, side)));
    return rock >= 5;
}

/// On a small grid the border's rock spreads inwards with every round, until no cave is left.
bool wouldSiltUp(const SquareCarver &carver, const Maze &maze)
{
    std::int64_t tiles = 0;
    std::int64_t left = 0;
    for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
        if (canBeCave(carver, tile)) {
            ++tiles;
            left += int(!isMostlyRock(carver, maze, tile));
        }
    }
    return 3 * left < tiles;
}

/// Round 0 scatters the rock, and the others smooth it.
Steps erodeRock(SquareCarver carver, int rockPercent, int rounds)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    for (int round = 0; round <= rounds; ++round) {
        board.setCounter(Counter::Phase, round == 0 ? 1 : 2);
        const Maze before = board.maze();
        if (round > 0 && wouldSiltUp(carver, before))
            break;
        for (int y = 0; y < carver.grid().rows(); ++y) {
            for (int x = 0; x < columns; ++x) {
                const CellId tile = y * columns + x;
                if (!canBeCave(carver, tile))
                    board.setSolid(tile, true);
                else if (round == 0)
                    board.setSolid(tile, carver.random.chance(rockPercent));
                else
                    board.setSolid(tile, isMostlyRock(carver, before, tile));
            }
            board.setCounter(Counter::Row, y);
            board.setCurrent(y * columns);
            co_await board.step();
        }
    }
}

/// Smoothing can fill a small grid entirely. This frees the first tile from its middle on.
void hollowOutOneTile(SquareCarver &carver)
{
    const Grid &grid = carver.grid();
    const CellId middle = grid.cellAt({grid.columns() / 2, grid.rows() / 2});
    for (CellId offset = 0; offset < grid.cellCount(); ++offset) {
        if (const CellId tile = (middle + offset) % grid.cellCount(); canBeCave(carver, tile)) {
            carver.board.setSolid(tile, false);
            return;
        }
    }
}

/// Floods the rock from all caves at once. Where the floods of two that are not yet joined meet,
/// the ways back to both make a tunnel. Returns the tiles to dig, tunnel by tunnel.
std::vector<std::vector<CellId>> planTunnels(const SquareCarver &carver, Regions caves)
{
    const Maze &maze = carver.board.maze();
    std::vector<SideSet> wayBack(maze.grid().cellCount());
    const auto appendWayBack = [&](std::vector<CellId> &tunnel, CellId tile) {
        for (; maze.isSolid(tile); tile = carver.neighbour(tile, wayBack[tile].at(0)))
            tunnel.push_back(tile);
    };

    std::deque<CellId> flood;
    for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
        if (maze.isFree(tile) && maze.passages(tile) != carver.sides(tile))
            flood.push_back(tile);
    }
    std::vector<std::vector<CellId>> tunnels;
    for (; !flood.empty() && tunnels.size() + 1 < caves.count; flood.pop_front()) {
        const CellId tile = flood.front();
        for (const Side side : carver.sides(tile)) {
            const CellId next = carver.neighbour(tile, side);
            if (!canBeCave(carver, next) || !caves.sets.join(tile, next))
                continue;
            if (maze.isSolid(next) && wayBack[next].isEmpty()) {
                wayBack[next] = SideSet::of(carver.backSide(tile, side));
                flood.push_back(next);
            } else {
                std::vector<CellId> &tunnel = tunnels.emplace_back();
                appendWayBack(tunnel, tile);
                std::ranges::reverse(tunnel);
                appendWayBack(tunnel, next);
            }
        }
    }
    return tunnels;
}

Steps joinCaves(SquareCarver carver)
{
    Board &board = carver.board;
    Regions caves(board.maze());
    if (caves.count == 0)
        hollowOutOneTile(carver);
    board.setCounter(Counter::Phase, 3);
    board.setCounter(Counter::Sets, std::max(caves.count, 1U));

    const std::vector<std::vector<CellId>> tunnels = planTunnels(carver, std::move(caves));
    for (const std::vector<CellId> &tunnel : tunnels) {
        for (const CellId tile : tunnel) {
            board.setSolid(tile, false);
            board.setMark(tile, Mark::Trail);
            board.setCurrent(tile);
            co_await board.step();
        }
        board.count(Counter::Sets, -1);
    }
    for (const std::vector<CellId> &tunnel : tunnels) {
        for (const CellId tile : tunnel)
            board.setMark(tile, Mark::None);
    }
}

} // namespace

Generator cavesGenerator()
{
    return {
        .id = "caves",
        .name = Text::tr("Caves"),
        .explanation =
            {
                .idea = Text::tr("Scatters rock, smooths it by letting each tile follow the "
                                 "majority around it, and digs tunnels between the caves."),
                .bias = Text::tr(
                    "Wide rounded caverns with islands of rock, and no corridors but the tunnels."),
                .cost = Text::tr("One pass over the tiles for each round of smoothing."),
                .guarantees = Text::tr("Every free tile can be reached."),
            },
        .perfect = false,
        .braids = false,
        .needs = Generator::Needs::SquareCells,
        .options =
            {
                {"rock", Text::tr("Rock at the start (%)"), Option::Range{0, 100, 45}},
                {"rounds", Text::tr("Rounds of smoothing"), Option::Range{0, 20, 4}},
            },
        .counters = {Counter::Phase, Counter::Row, Counter::Sets},
        .marks = {Mark::Trail},
        .startOnTiles =
            [](const Site &site, const OptionValues &options) {
                const SquareCarver carver = squareCarver(site);
                return inSequence(erodeRock(carver, options.whole("rock"), options.whole("rounds")),
                                  joinCaves(carver));
            },
    };
}

} // namespace mazewright

// A cellular automaton on blocks: scatters rock, then for some rounds gives each tile the state of
// the majority of the nine around it, and last digs the shortest tunnels that join the caves. Wide
// rounded caverns. One step per row in each round, and one per tile of a tunnel.

#include "generators/generator.h"
#include "generators/regions.h"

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

/// What one round makes of the tiles that can be cave.
struct Round
{
    ZeroedArray<bool> isCave;
    std::int64_t tiles = 0;
    std::int64_t caveTiles = 0;

    /// On a small grid the border's rock spreads inwards with every round, until no cave is left.
    bool leavesTooLittleCave() const { return 3 * caveTiles < tiles; }
};

template <class IsRock>
Steps planRound(const SquareCarver &carver, Round &round, IsRock isRock)
{
    for (CellId tile = 0; tile < carver.grid().cellCount(); ++tile) {
        if (canBeCave(carver, tile)) {
            round.isCave[tile] = !isRock(tile);
            ++round.tiles;
            round.caveTiles += int(round.isCave[tile]);
        }
        co_await carver.board.work();
    }
}

/// Round 0 scatters the rock, and the others smooth it.
Steps erodeRock(SquareCarver carver, int rockPercent, int rounds)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    for (int number = 0; number <= rounds; ++number) {
        board.setCounter(Counter::Phase, number == 0 ? 1 : 2);
        board.setDeed(number == 0 ? Deed::Scatter : Deed::Smooth);
        const auto isRock = [&](CellId tile) {
            return number == 0 ? carver.random.chance(rockPercent)
                               : isMostlyRock(carver, board.maze(), tile);
        };
        Round round{ZeroedArray<bool>(carver.grid().cellCount())};
        co_await planRound(carver, round, isRock);
        if (number > 0 && round.leavesTooLittleCave())
            break;
        for (int y = 0; y < carver.grid().rows(); ++y) {
            for (int x = 0; x < columns; ++x)
                board.setSolid(y * columns + x, !round.isCave[y * columns + x]);
            co_await board.work(columns);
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
/// the ways back to both make a tunnel. Lists the tiles to dig, tunnel by tunnel.
///
/// A flooded tile joins the set of its cave, and a tunnel joins two sets. So no tunnel is dug
/// between caves that are joined already, and n caves get at most n - 1. The floods spread at one
/// speed, so near caves meet first.
Steps planTunnels(const SquareCarver &carver, Regions &caves,
                  std::deque<std::vector<CellId>> &tunnels)
{
    const Maze &maze = carver.board.maze();
    ZeroedArray<SideSet> wayBack(maze.grid().cellCount());
    const auto appendWayBack = [&](std::vector<CellId> &tunnel, CellId tile) {
        for (; maze.isSolid(tile); tile = carver.neighbour(tile, wayBack[tile].at(0)))
            tunnel.push_back(tile);
    };

    std::deque<CellId> flood;
    for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
        if (maze.isFree(tile) && maze.passages(tile) != carver.sides(tile))
            flood.push_back(tile);
        co_await carver.board.work();
    }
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
        co_await carver.board.work(2);
    }
}

Steps joinCaves(SquareCarver carver)
{
    Board &board = carver.board;
    Regions caves(carver.grid().cellCount());
    co_await caves.find(board);
    if (caves.count == 0)
        hollowOutOneTile(carver);
    board.setCounter(Counter::Phase, 3);
    board.setDeed(Deed::Dig);
    board.setCounter(Counter::Sets, std::max(caves.count, 1U));

    std::deque<std::vector<CellId>> tunnels;
    co_await planTunnels(carver, caves, tunnels);
    for (const std::vector<CellId> &tunnel : tunnels) {
        for (const CellId tile : tunnel) {
            board.setSolid(tile, false);
            board.setMark(tile, Mark::Trail);
            board.setCurrent(tile);
            co_await board.step();
        }
        board.count(Counter::Sets, -1);
    }
    for (; !tunnels.empty(); tunnels.pop_front()) {
        for (const CellId tile : tunnels.front())
            board.setMark(tile, Mark::None);
        co_await board.work(int(tunnels.front().size()));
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
                .pseudocode =
                    {
                        {0, Text::tr("scatter rock"), Deed::Scatter},
                        {0, Text::tr("for each round:")},
                        {1, Text::tr("each tile follows the majority of its nine"), Deed::Smooth},
                        {0, Text::tr("dig tunnels between the caves"), Deed::Dig},
                    },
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
        .pace = {.nanoseconds = 240},
        .startOnTiles =
            [](const GeneratorContext &context, const OptionValues &options) {
                const SquareCarver carver = squareCarver(context);
                return inSequence(erodeRock(carver, options.whole("rock"), options.whole("rounds")),
                                  joinCaves(carver));
            },
    };
}

} // namespace mazewright

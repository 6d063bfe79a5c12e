// Keeps a list of active cells, carves from one of them, and retires it when it has no unvisited
// neighbour. Always the newest is the backtracker, always a random one is much like Prim, and a mix
// lies between them. Two steps per cell.

#include "generators/activecells.h"
#include "generators/generator.h"
#include "generators/stages.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps growFromActiveCells(Carver<Adjacency> carver, GrowthPolicy policy, int trees)
{
    Board &board = carver.board;
    ActiveCells active(carver.grid().cellCount());
    const auto activate = [&active](CellId cell) { active.add(cell); };
    const auto plant = [&](CellId root) {
        if (root == NoCell)
            return;
        carver.claim(root, Mark::Frontier, activate);
        board.count(Counter::Sets);
        board.setDeed(Deed::Plant);
    };

    for (int tree = 0; tree < trees; ++tree)
        plant(carver.randomRoot());
    while (active.size() > 0) {
        const std::size_t place = active.choose(policy, carver);
        const CellId cell = active.at(place);
        board.setCurrent(cell);
        board.setCounter(Counter::Frontier, active.size());
        co_await board.step();

        if (const SideSet unvisited = carver.sidesTo(cell, Mark::None); unvisited.isEmpty()) {
            board.setMark(cell, Mark::Visited);
            active.retire(place);
            board.setDeed(Deed::Retire);
            if (active.size() == 0)
                plant(carver.nextRoot());
        } else {
            const Side side = carver.pick(cell, unvisited);
            carver.claim(carver.neighbour(cell, side), Mark::Frontier, activate);
            carver.carve(cell, side);
            board.setDeed(Deed::Carve);
        }
    }
    board.setCounter(Counter::Frontier, 0);
}

GrowthPolicy growthPolicyOf(const OptionValues &options)
{
    const std::string_view policy = options.choice("policy");
    if (policy == "mix")
        return {.newestPercent = options.whole("mix")};
    return {.newestPercent = policy == "newest" ? 100 : 0, .otherwiseOldest = policy == "oldest"};
}

} // namespace

Steps growTrees(const GeneratorContext &context, GrowthPolicy policy, int trees)
{
    return withCarver(context,
                      [&](auto carver) { return growFromActiveCells(carver, policy, trees); });
}

Generator growingTreeGenerator()
{
    return {
        .id = "growing-tree",
        .name = Text::tr("Growing tree"),
        .explanation =
            {
                .idea = Text::tr("Keeps a list of active cells and carves from one of them, chosen "
                                 "by a policy."),
                .bias = Text::tr("The newest cell gives long corridors, a random one many dead "
                                 "ends, and the oldest straight spokes."),
                .cost = Text::tr("Two steps per cell."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("make a random cell active"), Deed::Plant},
                        {0, Text::tr("while cells are active, choose one:")},
                        {1, Text::tr("carve into a new neighbour, make it active"), Deed::Carve},
                        {1, Text::tr("if there is none, retire the cell"), Deed::Retire},
                    },
            },
        .options =
            {
                {"policy", Text::tr("Grow from"),
                 Option::Choices{
                     {"mix", Text::tr("Newest or random")},
                     {"newest", Text::tr("Newest cell")},
                     {"oldest", Text::tr("Oldest cell")},
                     {"random", Text::tr("Random cell")},
                 }},
                {"mix", Text::tr("Newest in the mix (%)"), Option::Range{0, 100, 50}},
            },
        .counters = {Counter::Carved, Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 70},
        .start =
            [](const GeneratorContext &context, const OptionValues &options) {
                return growTrees(context, growthPolicyOf(options), 1);
            },
    };
}

} // namespace mazewright

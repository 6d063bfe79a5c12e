// Keeps a list of active cells, carves from one of them, and retires it when it has no unvisited
// neighbour. Always the newest is the backtracker, always a random one is much like Prim, and a mix
// lies between them. Two steps per cell.

#include "generators/generator.h"
#include "generators/stages.h"

namespace mazewright {
namespace {

/// Uniform places in a list that changes size, drawn a few turns early so that what lies there can
/// be fetched meanwhile.
class EarlyDraws
{
public:
    static constexpr unsigned Lead = 4;

    /// Where the draw after this many more will most likely fall. It may be past the end.
    std::uint32_t peek(unsigned turns) const { return m_draws[(m_turn + turns) % Lead].place; }

    MAZEWRIGHT_INLINE std::uint32_t next(std::uint32_t size, Random &random)
    {
        const Draw early = std::exchange(m_draws[m_turn++ % Lead], {random.below(size), size});
        // A second draw gives newer places their share, and stands in for a place that is gone.
        const std::uint32_t late = random.below(size);
        return late < early.size && early.place < size ? early.place : late;
    }

private:
    struct Draw
    {
        std::uint32_t place = 0;
        std::uint32_t size = 0;
    };

    std::array<Draw, Lead> m_draws;
    unsigned m_turn = 0;
};

/// Cells in order of age. A retired cell leaves a gap, and gaps are squeezed out once they are a
/// quarter of the list, so every operation takes constant time on average.
class ActiveCells
{
public:
    explicit ActiveCells(CellId cellCount)
        : m_cells(withRoomFor<CellId>(cellCount))
    {}

    std::size_t size() const { return m_size; }
    CellId at(std::size_t place) const { return m_cells[place]; }

    void add(CellId cell)
    {
        m_cells.push_back(cell);
        ++m_size;
    }

    /// The place of the cell to grow from. There must be one.
    template <class Adjacency>
    MAZEWRIGHT_INLINE std::size_t choose(GrowthPolicy policy, Carver<Adjacency> &carver)
    {
        const auto last = std::uint32_t(m_cells.size() - 1);
        if (carver.random.chance(policy.newestPercent))
            return last;
        if (policy.otherwiseOldest)
            return m_oldest;
        for (;;) {
            const std::uint32_t place = m_draws.next(last + 1, carver.random);
            prefetch(&m_cells[std::min(m_draws.peek(EarlyDraws::Lead - 1), last)]);
            if (const CellId soon = m_cells[std::min(m_draws.peek(1), last)]; soon != NoCell)
                carver.prefetchAround(soon);
            if (m_cells[place] != NoCell)
                return place;
        }
    }

    void retire(std::size_t place)
    {
        m_cells[place] = NoCell;
        if (4 * --m_size < 3 * m_cells.size()) {
            std::erase(m_cells, NoCell);
            m_oldest = 0;
            return;
        }
        while (m_cells.back() == NoCell)
            m_cells.pop_back();
        while (m_cells[m_oldest] == NoCell)
            ++m_oldest;
    }

private:
    std::vector<CellId> m_cells;
    EarlyDraws m_draws;
    std::size_t m_oldest = 0;
    std::size_t m_size = 0;
};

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
            if (active.size() == 0)
                plant(carver.nextRoot());
        } else {
            const Side side = carver.pick(unvisited);
            carver.claim(carver.neighbour(cell, side), Mark::Frontier, activate);
            carver.carve(cell, side);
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

// True Prim: every wall has a random weight, and the tree always grows through the lightest wall on
// its edge. The same mazes as Kruskal's, grown from one place. One step per cell.

#include "generators/generator.h"

namespace mazewright {
namespace {

/// Walls in one bucket for each weight, with two levels of bits that tell which buckets hold any.
/// Unlike a heap, it takes constant time however long the frontier is.
class WallsByWeight
{
public:
    static constexpr unsigned WordBits = 64;
    /// So many that two walls of one cell very seldom weigh the same.
    static constexpr unsigned Weights = WordBits * WordBits;

    std::size_t size() const { return m_size; }

    void add(PackedWall wall, unsigned weight)
    {
        m_buckets[weight].push_back(wall);
        m_usedBuckets[weight / WordBits] |= std::uint64_t(1) << weight % WordBits;
        m_usedWords |= std::uint64_t(1) << weight / WordBits;
        ++m_size;
    }

    /// There must be one.
    Wall takeLightest()
    {
        const unsigned word = std::countr_zero(m_usedWords);
        std::uint64_t &used = m_usedBuckets[word];
        std::vector<PackedWall> &bucket = m_buckets[word * WordBits + std::countr_zero(used)];
        const PackedWall wall = bucket.back();
        bucket.pop_back();
        --m_size;
        // Subtracting one and masking clears the lowest bit.
        used &= used - std::uint64_t(bucket.empty());
        m_usedWords &= m_usedWords - std::uint64_t(used == 0);
        return wall.unpacked();
    }

private:
    std::vector<std::vector<PackedWall>> m_buckets{Weights};
    std::array<std::uint64_t, WordBits> m_usedBuckets{};
    std::uint64_t m_usedWords = 0;
    std::size_t m_size = 0;
};

template <class Adjacency>
Steps growByLightestWall(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    WallsByWeight walls;
    // A wall is met only once, so its weight can be drawn then.
    const auto weighWalls = [&](CellId cell) {
        for (const Side side : carver.sides(cell) - carver.sidesTo(cell, Mark::Visited)) {
            board.setMark(carver.neighbour(cell, side), Mark::Frontier);
            walls.add({cell, side}, carver.random.below(WallsByWeight::Weights));
        }
    };

    for (CellId root = carver.randomRoot(); root != NoCell; root = carver.nextRoot()) {
        carver.claim(root, Mark::Visited, weighWalls);
        while (walls.size() > 0) {
            const Wall wall = walls.takeLightest();
            const CellId next = carver.neighbour(wall.cell, wall.side);
            if (board.mark(next) == Mark::Visited) {
                co_await board.work();
                continue;
            }
            carver.claim(next, Mark::Visited, weighWalls);
            board.setCurrent(carver.carve(wall.cell, wall.side));
            board.setCounter(Counter::Frontier, walls.size());
            co_await board.step();
        }
    }
    board.setCounter(Counter::Frontier, 0);
}

} // namespace

Generator primGenerator()
{
    return {
        .id = "prim",
        .name = Text::tr("Prim"),
        .explanation =
            {
                .idea = Text::tr("Gives every wall a random weight, and always grows through the "
                                 "lightest wall on the edge of the maze."),
                .bias = Text::tr("Many short dead ends, the same texture as Kruskal's."),
                .cost = Text::tr("One step per cell. Keeps the walls of the frontier by weight."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
            },
        .counters = {Counter::Carved, Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 110},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return growByLightestWall(carver); });
            },
    };
}

} // namespace mazewright

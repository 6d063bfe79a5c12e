// Walks at random into unvisited cells until it is stuck, then hunts in reading order for the first
// visited cell that has an unvisited neighbour, and walks on from there. Long corridors, like the
// backtracker's. The hunt never rescans a cell, so it takes little more than one step per cell.

#include "generators/generator.h"

#include <queue>

namespace mazewright {
namespace {

/// Offers, in reading order, every cell of the maze from which a walk might still set out.
class HuntOrder
{
public:
    explicit HuntOrder(CellId cellCount)
        : m_end(cellCount)
    {}

    void noteClaimed(CellId cell)
    {
        if (cell < m_scan)
            m_behind.push(cell);
    }

    /// NoCell once all have been passed over.
    CellId candidate() const
    {
        if (!m_behind.empty())
            return m_behind.top();
        return m_scan < m_end ? m_scan : NoCell;
    }

    void passOver()
    {
        if (m_behind.empty())
            ++m_scan;
        else
            m_behind.pop();
    }

private:
    CellId m_end;
    CellId m_scan = 0;
    /// Cells that were claimed after the scan had passed them, as happens under a mask.
    std::priority_queue<CellId, std::vector<CellId>, std::greater<>> m_behind;
};

template <class Adjacency>
bool canSetOutFrom(const Carver<Adjacency> &carver, CellId cell)
{
    return carver.board.mark(cell) != Mark::None && !carver.sidesTo(cell, Mark::None).isEmpty();
}

template <class Adjacency>
Steps huntAndKill(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    HuntOrder hunt(carver.grid().cellCount());
    std::vector<CellId> walk;
    const auto extendWalk = [&](CellId cell) {
        walk.push_back(cell);
        hunt.noteClaimed(cell);
    };

    for (CellId root = carver.nextRoot(); root != NoCell; root = carver.nextRoot()) {
        carver.claim(root, Mark::Trail, extendWalk);
        board.setDeed(Deed::Plant);
        for (CellId cell = root; cell != NoCell;) {
            board.setCurrent(cell);
            board.setCounter(Counter::WalkLength, walk.size());
            co_await board.step();

            if (const SideSet unvisited = carver.sidesTo(cell, Mark::None); unvisited.isEmpty()) {
                for (const CellId walked : walk)
                    board.setMark(walked, Mark::Visited);
                walk.clear();
                board.setDeed(Deed::Hunt);
                cell = hunt.candidate();
                while (cell != NoCell && !canSetOutFrom(carver, cell)) {
                    co_await board.work();
                    hunt.passOver();
                    cell = hunt.candidate();
                }
            } else {
                const Side side = carver.pick(cell, unvisited);
                carver.claim(carver.neighbour(cell, side), Mark::Trail, extendWalk);
                cell = carver.carve(cell, side);
                board.setDeed(Deed::Carve);
            }
        }
    }
    board.setCounter(Counter::WalkLength, 0);
}

} // namespace

Generator huntAndKillGenerator()
{
    return {
        .id = "hunt-and-kill",
        .name = Text::tr("Hunt and kill"),
        .explanation =
            {
                .idea = Text::tr("Carves a random walk until it is stuck, then hunts row by row "
                                 "for a cell to set out from again."),
                .bias = Text::tr("Long winding corridors with few dead ends."),
                .cost = Text::tr(
                    "A little over one step per cell. The hunt does not rescan finished rows."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("start at any cell"), Deed::Plant},
                        {0, Text::tr("until every cell is in the maze:")},
                        {1, Text::tr("carve into a random new neighbour"), Deed::Carve},
                        {1, Text::tr("if there is none, hunt for a cell that has one"), Deed::Hunt},
                    },
            },
        .counters = {Counter::Carved, Counter::WalkLength},
        .marks = {Mark::Trail, Mark::Visited},
        .pace = {.nanoseconds = 27},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return huntAndKill(carver); });
            },
    };
}

} // namespace mazewright

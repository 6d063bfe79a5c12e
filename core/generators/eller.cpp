// Works row by row, knowing only which cells of the current row are already connected. It joins
// neighbours of different sets at random and carries every set down at least once; the last row
// joins all that remain. One step per cell, and memory for one row.

#include "generators/generator.h"

#include <numeric>

namespace mazewright {
namespace {

/// The sets of one row, each a ring of its columns from left to right. Passages cannot cross, so
/// two neighbouring columns are in the same set exactly when one follows the other in a ring.
class RowSets
{
public:
    explicit RowSets(int columns)
        : m_left(columns)
        , m_right(columns)
        , m_count(columns)
    {
        std::iota(m_left.begin(), m_left.end(), 0);
        std::iota(m_right.begin(), m_right.end(), 0);
    }

    int count() const { return m_count; }
    bool isAlone(int x) const { return m_right[x] == x; }
    bool isJoinedToNext(int x) const { return m_right[x] == x + 1; }

    void joinToNext(int x)
    {
        link(m_left[x + 1], m_right[x]);
        link(x, x + 1);
        --m_count;
    }

    void separate(int x)
    {
        link(m_left[x], m_right[x]);
        link(x, x);
        ++m_count;
    }

private:
    void link(int left, int right)
    {
        m_right[left] = right;
        m_left[right] = left;
    }

    std::vector<int> m_left;
    std::vector<int> m_right;
    int m_count;
};

/// As `coin && isAllowed`, where the coin is a bit. Neither can be predicted, and this leaves one
/// branch to mispredict in place of two.
MAZEWRIGHT_INLINE bool both(unsigned coin, bool isAllowed)
{
    return (coin & unsigned(isAllowed)) != 0;
}

Steps carveRowByRow(SquareCarver carver)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    const int rows = carver.grid().rows();
    RowSets sets(columns);

    for (int y = 0; y < rows; ++y) {
        board.setCounter(Counter::Row, y);
        const bool isLastRow = y + 1 == rows;
        board.setDeed(isLastRow ? Deed::Join : Deed::Carve);
        for (int x = 0; x < columns; ++x) {
            const CellId cell = y * columns + x;
            carver.claim(cell, Mark::Visited);
            const unsigned coins = isLastRow ? 1 : carver.random.below(4);
            const unsigned wantsToJoin = coins % 2;
            const unsigned wantsWallBelow = coins / 2;
            if (x + 1 < columns && both(wantsToJoin, !sets.isJoinedToNext(x))) {
                sets.joinToNext(x);
                board.setMark(carver.carve(cell, East), Mark::Frontier);
            }
            if (!isLastRow) {
                if (both(wantsWallBelow, !sets.isAlone(x)))
                    sets.separate(x);
                else
                    board.setMark(carver.carve(cell, South), Mark::Frontier);
            }
            board.setCurrent(cell);
            board.setCounter(Counter::Sets, sets.count());
            co_await board.step();
        }
    }
}

} // namespace

Generator ellerGenerator()
{
    return {
        .id = "eller",
        .name = Text::tr("Eller"),
        .explanation =
            {
                .idea = Text::tr("Finishes one row at a time: joins neighbouring sets at random, "
                                 "and carries every set down to the next row."),
                .bias = Text::tr("Slight. The last row has long corridors, since it must join "
                                 "whatever is left."),
                .cost = Text::tr("One step per cell. Remembers only one row."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("for each cell, row by row:")},
                        {1, Text::tr("by chance, join its set to the next and open south"),
                         Deed::Carve},
                        {1, Text::tr("the last cell of a set always opens south")},
                        {1, Text::tr("in the last row, join all sets that are left"), Deed::Join},
                    },
            },
        .needs = Generator::Needs::WholeRectangle,
        .counters = {Counter::Carved, Counter::Row, Counter::Sets},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 17},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return carveRowByRow(squareCarver(context)); },
    };
}

} // namespace mazewright

#include "formats/walls/wallbits.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace mazewright {
namespace {

/// The bit of each side, clockwise from north.
using BitOrder = std::array<unsigned, 4>;

constexpr BitOrder ClockwiseBits{1, 2, 4, 8};
/// Chance makes half of all neighbours agree, and a slip of the author's a few disagree.
constexpr double LeastAgreement = 0.95;

/// How often each value stands beside and above each other.
class NeighbourCounts
{
public:
    explicit NeighbourCounts(const WallBits &bits)
    {
        for (int y = 0; y < bits.rows; ++y) {
            for (int x = 0; x < bits.columns; ++x) {
                const unsigned own = bits.at(x, y) % Values;
                if (x + 1 < bits.columns)
                    ++m_beside[own][bits.at(x + 1, y) % Values];
                if (y + 1 < bits.rows)
                    ++m_above[own][bits.at(x, y + 1) % Values];
            }
        }
    }

    /// The share of the inner walls on which both cells agree.
    double agreement(const BitOrder &order) const
    {
        double agreeing = 0;
        double all = 0;
        for (unsigned one = 0; one < Values; ++one) {
            for (unsigned other = 0; other < Values; ++other) {
                const auto agree = [&](Side near, Side far) {
                    return int(((one & order[near]) != 0) == ((other & order[far]) != 0));
                };
                agreeing += m_beside[one][other] * agree(East, West)
                            + m_above[one][other] * agree(South, North);
                all += m_beside[one][other] + m_above[one][other];
            }
        }
        return all == 0 ? 1 : agreeing / all;
    }

private:
    static constexpr unsigned Values = 16;

    std::array<std::array<double, Values>, Values> m_beside{};
    std::array<std::array<double, Values>, Values> m_above{};
};

Proposal proposalOfBits(const WallBits &bits, const BitOrder &order, bool isSetOpen,
                        const Text &name)
{
    CellWalls walls(bits.columns, bits.rows);
    for (int y = 0; y < bits.rows; ++y) {
        for (int x = 0; x < bits.columns; ++x) {
            SideSet shut;
            for (const Side side : SideSet::all(4))
                shut.set(side, ((bits.at(x, y) & order[side]) != 0) != isSetOpen);
            walls.add({x, y}, shut);
        }
    }
    Notes notes{Text::tr("took %1").arg(name)};
    Maze maze = walls.toMaze(notes);
    return {name, std::move(maze), std::move(notes)};
}

/// The border tells walls from ways, even in a maze that is broken. And no other reading explains
/// why all neighbours agree.
Text nameOf(const BitOrder &order, bool isSetOpen)
{
    Text name = isSetOpen ? Text::tr("the bits as open sides: north %1, east %2, south %3, west %4")
                          : Text::tr("the bits as walls: north %1, east %2, south %3, west %4");
    for (const unsigned bit : order)
        name = name.arg(bit);
    return name;
}

/// A square whose first cell has one way out, and whose middle is a room.
bool isContestMaze(const WallBits &bits, const Maze &maze)
{
    const int half = bits.columns / 2;
    const auto isOpenAt = [&maze](int place, Side one, Side other) {
        const SideSet ways = maze.passages(maze.grid().cellAt({place, place}));
        return ways.has(one) && ways.has(other);
    };
    return bits.columns == bits.rows && bits.at(0, 0) == 1 && isOpenAt(half - 1, East, South)
           && isOpenAt(half, North, West);
}

/// If inner walls are given on one side only, a closed border still has a bit for each side.
std::optional<BitOrder> orderOfBorder(const WallBits &bits)
{
    BitOrder order{15, 15, 15, 15};
    for (int x = 0; x < bits.columns; ++x) {
        order[North] &= bits.at(x, 0);
        order[South] &= bits.at(x, bits.rows - 1);
    }
    for (int y = 0; y < bits.rows; ++y) {
        order[West] &= bits.at(0, y);
        order[East] &= bits.at(bits.columns - 1, y);
    }
    return std::ranges::is_permutation(order, ClockwiseBits) ? std::optional(order) : std::nullopt;
}

Proposal trustedIfEnclosed(Proposal proposal, double agreement)
{
    const Grid &grid = proposal.maze.grid();
    if (agreement >= LeastAgreement
        && 2 * std::ssize(proposal.maze.openings()) <= grid.columns() + grid.rows())
        proposal.trust = agreement == 1 ? Proposal::Trust::Rule : Proposal::Trust::Plain;
    return proposal;
}

WallBits reoriented(const WallBits &bits, bool isTransposed, bool isFlipped)
{
    WallBits turned{isTransposed ? bits.rows : bits.columns,
                    isTransposed ? bits.columns : bits.rows};
    for (int row = 0; row < turned.rows; ++row) {
        const int y = isFlipped ? turned.rows - 1 - row : row;
        for (int x = 0; x < turned.columns; ++x)
            turned.values.push_back(std::uint8_t(isTransposed ? bits.at(y, x) : bits.at(x, y)));
    }
    return turned;
}

/// A flag that many cells have means something else.
Ends endsMarkedIn(const WallBits &bits)
{
    const auto cellsWith = [&bits](std::uint8_t mark, std::size_t most) {
        std::vector<CellId> cells;
        for (CellId cell = 0; cell < bits.values.size(); ++cell) {
            if ((bits.values[cell] & mark) != 0)
                cells.push_back(cell);
        }
        return cells.size() <= most ? cells : std::vector<CellId>();
    };
    const std::vector<CellId> starts = cellsWith(WallBits::Start, 1);
    return {starts.empty() ? NoCell : starts.front(), cellsWith(WallBits::Goal, 4)};
}

/// `fit` is the share of the two borders that the bits tell of, and that they say is shut.
Proposal proposalOfTwoBits(const WallBits &bits, unsigned uprightBit, bool isSetOpen, Side upright,
                           Side level)
{
    Maze maze(Grid::create({"square", bits.columns, bits.rows}), Maze::Fill::Full);
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        maze.setOpen({cell, upright}, ((bits.values[cell] & uprightBit) != 0) == isSetOpen);
        maze.setOpen({cell, level}, ((bits.values[cell] & (3 - uprightBit)) != 0) == isSetOpen);
    }
    const Text name = upright == East ? Text::tr("each cell as its east and south walls")
                                      : Text::tr("each cell as its west and north walls");
    const double gaps = std::max(0.0, double(maze.openings().size()) - 1);
    return {.name = name,
            .maze = std::move(maze),
            .notes = {Text::tr("took %1").arg(name)},
            .fit = std::max(0.0, 1 - 2 * gaps / (bits.columns + bits.rows))};
}

/// A table lists the lines between the cells, and both borders, or one, or none.
Maze mazeOfTables(const WallBits &upright, const WallBits &level, bool isSetOpen,
                  bool listsNearBorder)
{
    Maze maze(Grid::create({"square", level.columns, upright.rows}), Maze::Fill::Full);
    const auto addLines = [&](const WallBits &table, Side near, Side far, int lines, int cells) {
        const int first = lines > cells || (lines == cells && listsNearBorder) ? 0 : 1;
        for (int y = 0; y < table.rows; ++y) {
            for (int x = 0; x < table.columns; ++x) {
                Position at{x, y};
                int &index = near == West ? at.x : at.y;
                const int line = index + first;
                index = std::min(line, cells - 1);
                maze.setOpen({maze.grid().cellAt(at), line < cells ? near : far},
                             (table.at(x, y) != 0) == isSetOpen);
            }
        }
    };
    addLines(upright, West, East, upright.columns, level.columns);
    addLines(level, North, South, level.rows, upright.rows);
    return maze;
}

/// Where each value has the west and north walls, a last column and row may close the border.
std::optional<Maze> mazeWithClosingLines(const WallBits &bits, unsigned uprightBit)
{
    const auto only = [&bits](unsigned bit, int columns, int rows) {
        WallBits table{columns, rows};
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x)
                table.values.push_back(std::uint8_t(bits.at(x, y) & bit));
        }
        return table;
    };
    const auto isAll = [&bits](const WallBits &table, unsigned bit) {
        return std::ranges::count(table.values, bit)
               == std::ranges::count_if(bits.values,
                                        [bit](unsigned value) { return (value & bit) != 0; });
    };
    const WallBits upright = only(uprightBit, bits.columns, bits.rows - 1);
    const WallBits level = only(3 - uprightBit, bits.columns - 1, bits.rows);
    if (!isAll(upright, uprightBit) || !isAll(level, 3 - uprightBit))
        return std::nullopt;
    Maze maze = mazeOfTables(upright, level, false, true);
    return maze.openings().size() <= 2 ? std::optional(std::move(maze)) : std::nullopt;
}

} // namespace

WallBits bitsOf(const CellWalls &walls)
{
    WallBits bits{walls.grid().columns(), walls.grid().rows()};
    for (CellId cell = 0; cell < walls.grid().cellCount(); ++cell)
        bits.values.push_back(std::uint8_t(walls.at(cell).bits()));
    return bits;
}

bool doNeighboursAgree(const WallBits &bits)
{
    return NeighbourCounts(bits).agreement(ClockwiseBits) >= LeastAgreement;
}

void proposeFourSides(Judge &judge, const WallBits &bits)
{
    const NeighbourCounts counts(bits);
    BitOrder best = ClockwiseBits;
    for (BitOrder order = best; std::ranges::next_permutation(order).found;) {
        if (counts.agreement(order) > counts.agreement(best))
            best = order;
    }
    if (counts.agreement(best) < LeastAgreement) {
        if (const std::optional<BitOrder> order = orderOfBorder(bits)) {
            Proposal proposal = proposalOfBits(bits, *order, false, nameOf(*order, false));
            proposal.trust = Proposal::Trust::Rule;
            judge.add(std::move(proposal));
        }
        return;
    }
    for (const bool isSetOpen : {false, true}) {
        Proposal proposal = proposalOfBits(bits, best, isSetOpen, nameOf(best, isSetOpen));
        // This odd order is the usual one, if the maze is listed column by column from the bottom.
        if (isSetOpen && best == BitOrder{8, 1, 2, 4} && isContestMaze(bits, proposal.maze))
            proposal = proposalOfBits(reoriented(bits, true, true), ClockwiseBits, true,
                                      Text::tr("each line as a column, from the bottom up"));
        else if (const Ends ends = endsMarkedIn(bits);
                 ends.start != NoCell && ends.goals.size() == 1)
            proposal.maze.setEnds(ends);
        judge.add(trustedIfEnclosed(std::move(proposal), counts.agreement(best)));
    }
}

void proposeNamedSides(Judge &judge, const WallBits &bits)
{
    WallBits best = bits;
    double agreement = 0;
    // Every way to turn and to mirror it, the usual ones first.
    for (unsigned way = 0; way < 8 && agreement < 1; ++way) {
        WallBits turned =
            reoriented(reoriented(bits, false, (way & 4U) != 0), (way & 2U) != 0, (way & 1U) != 0);
        if (const double own = NeighbourCounts(turned).agreement(ClockwiseBits); own > agreement) {
            agreement = own;
            best = std::move(turned);
        }
    }
    for (const bool isSetOpen : {false, true}) {
        Proposal proposal =
            proposalOfBits(best, ClockwiseBits, isSetOpen,
                           isSetOpen ? Text::tr("the sides that are true or listed as open")
                                     : Text::tr("the sides that are true or listed as walls"));
        proposal.fit = agreement;
        proposal.maze.setEnds(endsMarkedIn(best));
        judge.add(trustedIfEnclosed(std::move(proposal), agreement));
    }
}

void proposeTwoSides(Judge &judge, const WallBits &bits)
{
    for (const unsigned uprightBit : {1U, 2U}) {
        const Text name = Text::tr("each cell as its west and north walls");
        if (std::optional<Maze> maze = mazeWithClosingLines(bits, uprightBit))
            judge.add(
                {name, std::move(*maze), {Text::tr("took %1").arg(name)}, Proposal::Trust::Rule});
    }
    for (const auto &[upright, level] : {std::pair(East, South), {West, North}}) {
        for (const unsigned uprightBit : {1U, 2U}) {
            for (const bool isSetOpen : {false, true}) {
                if (Proposal proposal =
                        proposalOfTwoBits(bits, uprightBit, isSetOpen, upright, level);
                    proposal.fit > 0.7 && likenessOf(proposal.maze).score > 0.5)
                    judge.add(std::move(proposal));
            }
        }
    }
}

// Tables of columns fit as well as tables of rows, and give the mirror image. Nothing in them tells
// which was meant, so the two tie and the user is asked.
void proposeWallTables(Judge &judge, const WallBits &one, const WallBits &other)
{
    if (std::abs(one.columns - other.columns) > 1 || std::abs(one.rows - other.rows) > 1)
        return;
    for (const bool areColumns : {false, true}) {
        const WallBits first = reoriented(one, areColumns, false);
        const WallBits second = reoriented(other, areColumns, false);
        const Text name = areColumns ? Text::tr("two tables of walls, column by column")
                                     : Text::tr("two tables of walls, row by row");
        for (const unsigned choice : std::views::iota(0U, 8U)) {
            const bool swaps = (choice & 1U) != 0;
            Maze maze = mazeOfTables(swaps ? second : first, swaps ? first : second,
                                     (choice & 2U) != 0, (choice & 4U) != 0);
            if (maze.openings().size() <= 2)
                judge.add({name, std::move(maze), {Text::tr("took %1").arg(name)}});
        }
    }
}

} // namespace mazewright

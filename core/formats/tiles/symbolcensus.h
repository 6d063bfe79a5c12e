#pragma once

#include "formats/symbols/symbolgrid.h"

namespace mazewright {

/// Where a grid's symbols stand. A symbol is its index in the grid, and None stands for none.
class SymbolCensus
{
public:
    static constexpr int None = -1;

    /// The grid must outlive this.
    explicit SymbolCensus(const SymbolGrid &grid);

    int size() const { return int(m_onBorder.size()); }
    const QString &text(int symbol) const { return m_grid.symbols()[symbol].text; }
    /// 0 for None.
    qsizetype count(int symbol) const
    {
        return symbol == None ? 0 : m_grid.symbols()[symbol].count;
    }
    double share(int symbol) const { return double(count(symbol)) / double(m_grid.tileCount()); }
    bool isRare(int symbol) const { return count(symbol) <= 4; }
    bool isNumber(int symbol) const { return symbol != None && wholeNumberIn(text(symbol)); }
    /// Among drawn blocks, or two common symbols, one # is a mark and no wall.
    bool isLoneHash(int symbol) const;
    /// Whether it is a little # inside a maze whose border and walls are of something else.
    bool isStrayHash(int symbol) const;
    double shareOfBorder(int symbol) const;
    /// Whether it is on a tile with two odd coordinates, where a maze on the lattice has its cells.
    bool isOnCells(int symbol) const { return symbol != None && m_isOnCells[symbol]; }
    /// The same for two even coordinates, where such a maze has its posts. The border is left out.
    bool isOnPosts(int symbol) const { return symbol != None && m_isOnPosts[symbol]; }
    /// The share of its tiles that its largest connected group holds.
    double cohesion(int symbol) const;

    /// Whether the tiles are the costs of crossing them, with -1 for none. In a table from Tiled,
    /// -1 is empty and commoner.
    bool holdsCosts() const;
    /// Whether it is such a table, whose tiles enclose the empty places.
    bool holdsIds() const;

    int find(QStringView wanted) const;
    int commonestOnBorder() const;
    /// All symbols, the commonest first.
    std::vector<int> byCount() const;
    /// Those that are on more than a fifth of the tiles.
    std::vector<int> common() const;

    /// Among the symbols that pass the test.
    template <class Test>
    int commonest(Test passes) const
    {
        int best = None;
        for (int symbol = 0; symbol < size(); ++symbol) {
            if (count(symbol) > count(best) && passes(symbol))
                best = symbol;
        }
        return best;
    }

private:
    const SymbolGrid &m_grid;
    std::vector<qsizetype> m_onBorder;
    std::vector<bool> m_isOnCells;
    std::vector<bool> m_isOnPosts;
    qsizetype m_borderLength = 0;
};

} // namespace mazewright

#include "formats/tiles/symbolcensus.h"

#include "formats/symbols/customs.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace mazewright {

SymbolCensus::SymbolCensus(const SymbolGrid &grid)
    : m_grid(grid)
    , m_onBorder(grid.symbols().size())
    , m_isOnCells(grid.symbols().size())
    , m_isOnPosts(grid.symbols().size())
{
    qsizetype tile = 0;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x, ++tile) {
            if (x == 0 || y == 0 || x == grid.columns() - 1 || y == grid.rows() - 1) {
                ++m_onBorder[grid[tile]];
                ++m_borderLength;
            } else if (x % 2 == y % 2) {
                (x % 2 == 1 ? m_isOnCells : m_isOnPosts)[grid[tile]] = true;
            }
        }
    }
}

bool SymbolCensus::isLoneHash(int symbol) const
{
    return text(symbol) == u"#" && count(symbol) == 1
           && commonest([&](int other) {
                  return other != symbol
                         && (isAmong(text(other), SolidTiles)
                             || (share(other) > 0.2 && count(other) > 9 && common().size() > 1));
              }) != None;
}

bool SymbolCensus::isStrayHash(int symbol) const
{
    const int border = commonestOnBorder();
    return text(symbol) == u"#" && m_onBorder[symbol] == 0 && shareOfBorder(border) > 0.8
           && isAmong(text(border), WallTiles)
           && count(border) - m_onBorder[border] > 2 * count(symbol);
}

double SymbolCensus::shareOfBorder(int symbol) const
{
    return symbol == None ? 0 : double(m_onBorder[symbol]) / double(m_borderLength);
}

double SymbolCensus::cohesion(int symbol) const
{
    const qsizetype columns = m_grid.columns();
    std::vector<bool> isSeen(m_grid.tileCount());
    std::queue<qsizetype> frontier;
    const auto reach = [&](qsizetype tile) {
        if (tile >= 0 && tile < m_grid.tileCount() && m_grid[tile] == symbol && !isSeen[tile]) {
            isSeen[tile] = true;
            frontier.push(tile);
        }
    };
    qsizetype largest = 0;
    for (qsizetype first = 0; first < m_grid.tileCount(); ++first) {
        qsizetype group = 0;
        for (reach(first); !frontier.empty(); frontier.pop(), ++group) {
            const qsizetype tile = frontier.front();
            reach(tile - columns);
            reach(tile + columns);
            reach(tile % columns > 0 ? tile - 1 : -1);
            reach(tile % columns < columns - 1 ? tile + 1 : -1);
        }
        largest = std::max(largest, group);
    }
    return largest == 0 ? 0 : double(largest) / double(count(symbol));
}

bool SymbolCensus::holdsCosts() const
{
    const int blocked = find(u"-1");
    return size() > 3 && count(blocked) > 1 && share(blocked) < 0.5 && !holdsIds()
           && commonest([&](int symbol) {
                  return symbol != blocked && !(wholeNumberIn(text(symbol)) > 0);
              }) == None;
}

bool SymbolCensus::holdsIds() const
{
    const int empty = find(u"-1");
    return share(empty) >= 0.3 && shareOfBorder(empty) < 0.11
           && commonest([this](int symbol) { return !isNumber(symbol); }) == None;
}

int SymbolCensus::find(QStringView wanted) const
{
    return commonest([&](int symbol) { return text(symbol) == wanted; });
}

int SymbolCensus::commonestOnBorder() const
{
    return int(std::ranges::max_element(m_onBorder) - m_onBorder.begin());
}

std::vector<int> SymbolCensus::byCount() const
{
    std::vector<int> symbols(size());
    std::iota(symbols.begin(), symbols.end(), 0);
    std::ranges::stable_sort(symbols, std::greater(), [this](int symbol) { return count(symbol); });
    return symbols;
}

std::vector<int> SymbolCensus::common() const
{
    std::vector<int> symbols = byCount();
    std::erase_if(symbols, [this](int symbol) { return share(symbol) <= 0.2; });
    return symbols;
}

} // namespace mazewright

#include "formats/tiles/bitreadings.h"

#include "formats/symbols/tilewords.h"
#include "formats/walls/wallbits.h"

namespace mazewright {
namespace {

WallBits bitsOfTiles(const SymbolGrid &grid, const std::vector<std::uint8_t> &valueOfSymbol)
{
    WallBits bits{grid.columns(), grid.rows()};
    for (qsizetype tile = 0; tile < grid.tileCount(); ++tile)
        bits.values.push_back(valueOfSymbol[grid[tile]]);
    return bits;
}

/// Nothing unless every symbol, less `first`, is a number or a hex digit below `end`.
std::optional<WallBits> bitsOfSymbols(const SymbolGrid &grid, int first, int end)
{
    // Beside 1a, 10 is sixteen.
    const bool hasHexPairs =
        std::ranges::any_of(grid.symbols(), [](const SymbolGrid::Symbol &symbol) {
            return symbol.text.size() == 2 && !wholeNumberIn(symbol.text);
        });
    std::vector<std::uint8_t> values;
    for (const SymbolGrid::Symbol &symbol : grid.symbols()) {
        bool isHex = false;
        const int hex = symbol.text.toInt(&isHex, 16);
        const std::optional<int> decimal = hasHexPairs ? std::nullopt : wholeNumberIn(symbol.text);
        const int value = decimal.value_or(isHex ? hex : -1) - first;
        if (value < 0 || value >= end)
            return std::nullopt;
        values.push_back(std::uint8_t(value));
    }
    return bitsOfTiles(grid, values);
}

std::optional<WallBits> bitsOfInitials(const SymbolGrid &grid)
{
    std::vector<std::uint8_t> values;
    for (const SymbolGrid::Symbol &symbol : grid.symbols()) {
        const std::optional<SideSet> sides = sidesIn(QStringView(symbol.text).trimmed());
        if (!sides)
            return std::nullopt;
        values.push_back(std::uint8_t(sides->bits()));
    }
    return bitsOfTiles(grid, values);
}

} // namespace

void proposeBitMasks(Judge &judge, const SymbolGrid &grid, int first)
{
    // Fewer kinds agree by chance. Higher bits are often flags, such as "visited".
    constexpr std::size_t fewestKinds = 5;
    if (grid.symbols().size() < fewestKinds || std::min(grid.columns(), grid.rows()) < 3)
        return;
    if (const std::optional<WallBits> bits = bitsOfSymbols(grid, first, 256))
        proposeFourSides(judge, *bits);
    else if (const std::optional<WallBits> named = bitsOfInitials(grid))
        proposeNamedSides(judge, *named);
}

void proposeHalfMasks(Judge &judge, const SymbolGrid &grid)
{
    std::optional<WallBits> bits = bitsOfSymbols(grid, 0, 4);
    if (bits && grid.symbols().size() == 2 && std::ranges::max(bits->values) == 1
        && grid.rows() % 2 == 0) {
        bits->rows /= 2;
        const std::size_t cells = bits->values.size() / 2;
        for (std::size_t cell = 0; cell < cells; ++cell)
            bits->values[cell] += 2 * bits->values[cells + cell];
        bits->values.resize(cells);
    } else if (grid.symbols().size() < 3) {
        return;
    }
    if (bits && std::min(bits->columns, bits->rows) >= 4)
        proposeTwoSides(judge, *bits);
}

void proposeTwinTables(Judge &judge, const SymbolGrid &one, const SymbolGrid &other)
{
    const std::optional<WallBits> first = bitsOfSymbols(one, 0, 2);
    const std::optional<WallBits> second = bitsOfSymbols(other, 0, 2);
    if (first && second)
        proposeWallTables(judge, *first, *second);
}

} // namespace mazewright

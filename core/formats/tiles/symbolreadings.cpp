#include "formats/tiles/symbolreadings.h"

#include "formats/likeness.h"
#include "formats/tiles/customs.h"
#include "formats/tiles/insideout.h"
#include "formats/tiles/legend.h"
#include "formats/tiles/symbolcensus.h"
#include "formats/walls/wallbits.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace mazewright {
namespace {

/// Other readings of a larger grid would take many seconds.
constexpr qsizetype MostTilesToGuess = 4'500'000;

Proposal proposalOfLegend(const SymbolGrid &grid, const Legend &legend, Proposal::Trust trust)
{
    const Text name = describe(grid, legend);
    return {name, blocksOf(grid, legend), {Text::tr("took %1").arg(name)}, trust};
}

bool hasOnly(const SymbolGrid &grid, QStringView characters)
{
    return std::ranges::all_of(grid.symbols(), [characters](const SymbolGrid::Symbol &symbol) {
        return isAmong(symbol.text, characters);
    });
}

bool isOfBitsAndMarks(const SymbolGrid &grid)
{
    return std::ranges::all_of(grid.symbols(), [](const SymbolGrid::Symbol &symbol) {
        return isAmong(symbol.text, u"01SG") || (symbol.count == 1 && !wholeNumberIn(symbol.text));
    });
}

/// Such as a list of coordinates.
bool isHandfulOfNumbers(const SymbolGrid &grid)
{
    const auto isNumberPastOne = [](const SymbolGrid::Symbol &symbol) {
        return wholeNumberIn(symbol.text) > 1;
    };
    return std::min(grid.columns(), grid.rows()) < 5
           && std::ranges::count_if(grid.symbols(), isNumberPastOne) > 1
           && std::ranges::none_of(grid.symbols(), [](const SymbolGrid::Symbol &symbol) {
                  return isAmong(symbol.text, FloorTiles) || isAmong(symbol.text, SolidTiles);
              });
}

/// Whether it has a post and a cell on every second tile. The inside out of a perfect maze with no
/// border has too, but there the walls are a tree.
bool isWallsAsBlocks(const Maze &maze)
{
    const Grid &grid = maze.grid();
    if (grid.columns() % 2 == 0 || grid.rows() % 2 == 0)
        return false;
    int postsLessWalls = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        if (x % 2 == y % 2 && maze.isSolid(tile) != (x % 2 == 0))
            return false;
        if (maze.isSolid(tile))
            postsLessWalls += x % 2 == y % 2 ? 1 : -1;
    }
    return postsLessWalls != 1;
}

/// Nothing unless every symbol, less `first`, is a number or a hex digit below `end`.
std::optional<WallBits> bitsOfSymbols(const SymbolGrid &grid, int first, int end)
{
    std::vector<std::uint8_t> values;
    for (const SymbolGrid::Symbol &symbol : grid.symbols()) {
        bool isHex = false;
        const int hex = symbol.text.toInt(&isHex, 16);
        const int value = wholeNumberIn(symbol.text).value_or(isHex ? hex : -1) - first;
        if (value < 0 || value >= end)
            return std::nullopt;
        values.push_back(std::uint8_t(value));
    }
    WallBits bits{grid.columns(), grid.rows()};
    for (qsizetype tile = 0; tile < grid.tileCount(); ++tile)
        bits.values.push_back(values[grid[tile]]);
    return bits;
}

void proposeBitMasks(Judge &judge, const SymbolGrid &grid, int first)
{
    // Fewer kinds agree by chance. Higher bits are often flags, such as "visited".
    constexpr std::size_t fewestKinds = 5;
    if (grid.symbols().size() < fewestKinds || std::min(grid.columns(), grid.rows()) < 3)
        return;
    if (const std::optional<WallBits> bits = bitsOfSymbols(grid, first, 256))
        proposeFourSides(judge, *bits);
}

/// Two bits in each number, or two tables of one bit, the one above the other.
void proposeHalfMasks(Judge &judge, const SymbolGrid &grid)
{
    std::optional<WallBits> bits = bitsOfSymbols(grid, 0, 4);
    if (bits && grid.symbols().size() == 2 && hasOnly(grid, u"01") && grid.rows() % 2 == 0) {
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

/// The few commonest that pass the test.
template <class Test>
std::vector<int> commonestSymbols(const SymbolGrid &grid, Test passes)
{
    constexpr std::size_t most = 5;
    std::vector<int> symbols(grid.symbols().size());
    std::iota(symbols.begin(), symbols.end(), 0);
    std::erase_if(symbols, [&](int symbol) { return !passes(grid.symbols()[symbol]); });
    std::ranges::stable_sort(symbols, std::greater(),
                             [&](int symbol) { return grid.symbols()[symbol].count; });
    symbols.resize(std::min(symbols.size(), most));
    return symbols;
}

std::vector<int> commonSymbols(const SymbolGrid &grid)
{
    return commonestSymbols(grid, [&](const SymbolGrid::Symbol &symbol) {
        return 5 * symbol.count > grid.tileCount();
    });
}

/// Tries each choice of walls among the symbols whose meaning is open, up to `mostWalls` at once.
void proposeOtherLegends(Judge &judge, const SymbolGrid &grid, int mostWalls, Proposal::Trust trust)
{
    Legend certain;
    for (const SymbolGrid::Symbol &symbol : grid.symbols())
        certain.push_back(isAmong(symbol.text, SolidTiles) ? Role::Wall : Role::Floor);
    mostWalls -= int(std::ranges::count(certain, Role::Wall));
    // Even a dot may be the wall, if the border is made of it.
    const SymbolCensus census(grid);
    const int border = census.commonestOnBorder();
    const QString rim = census.shareOfBorder(border) > 0.8 ? census.text(border).trimmed() : "";
    const std::vector<int> open = commonestSymbols(grid, [&](const SymbolGrid::Symbol &symbol) {
        const bool isEnd = symbol.count <= 4
                           && (isAmong(symbol.text, StartTiles) || isAmong(symbol.text, GoalTiles));
        const bool isFloor =
            isAmong(symbol.text, FloorTiles) && !isAmong(symbol.text, u"0oO") && symbol.text != rim;
        return !isEnd && !isFloor && !isAmong(symbol.text, SolidTiles);
    });
    for (unsigned choice = 0; choice < 1U << open.size(); ++choice) {
        Legend legend = certain;
        qsizetype walls = 0;
        for (std::size_t index = 0; index < open.size(); ++index)
            legend[open[index]] = (choice >> index & 1U) != 0 ? Role::Wall : Role::Floor;
        for (std::size_t symbol = 0; symbol < legend.size(); ++symbol)
            walls += legend[symbol] == Role::Wall ? grid.symbols()[symbol].count : 0;
        if (std::popcount(choice) <= mostWalls && 5 * walls > grid.tileCount())
            judge.attempt(
                [&] { return proposalOfLegend(grid, withCustomaryEnds(grid, legend), trust); });
    }
}

} // namespace

Maze interpretSymbols(const SymbolGrid &grid, const Source &source, const ReadOptions &options,
                      Notes &notes)
{
    using enum Proposal::Trust;
    if (!options.wallCharacters.isEmpty())
        return blocksOf(grid, withCustomaryEnds(grid, givenLegend(grid, options.wallCharacters)));
    const bool hasSolid = std::ranges::count(grid.symbols(), "#", &SymbolGrid::Symbol::text) > 0;
    if (hasOnly(grid, hasSolid ? u"# .SG" : u" SG") || hasOnly(grid, u".SG"))
        return blocksOf(grid, customaryLegend(grid));

    Judge judge(options);
    proposeBitMasks(judge, grid, 0);
    bool hasCustom = false;
    Proposal::Trust trustOfOthers = Guess;
    judge.attempt([&] {
        const bool isPlain = hasSolid || isOfBitsAndMarks(grid);
        const Legend legend = customaryLegend(grid);
        Proposal proposal = proposalOfLegend(grid, legend, isPlain ? Custom : Likely);
        hasCustom = true;
        if (isPlain && isWallsAsBlocks(proposal.maze)) {
            proposal.trust = Rule;
        } else if (std::ranges::count(legend, Role::Wall) == 0 ? commonSymbols(grid).size() > 1
                                                               : isHandfulOfNumbers(grid)) {
            proposal.trust = Doubted;
        } else if (!hasSolid && mayBeInsideOut(proposal.maze, source)) {
            constexpr double shattered = 0.02;
            proposal.trust = Doubted;
            trustOfOthers = isPlain && likenessOf(proposal.maze) < shattered ? Likely : Guess;
        }
        return proposal;
    });
    if (!judge.isSettled() && grid.tileCount() <= MostTilesToGuess) {
        proposeHalfMasks(judge, grid);
        // Where custom explains every symbol, it can only have taken the wrong one for the wall.
        proposeOtherLegends(judge, grid, hasCustom ? 1 : std::numeric_limits<int>::max(),
                            trustOfOthers);
    }
    return judge.verdict(notes, noLegendIsGood());
}

void proposeTileIds(Judge &judge, const SymbolGrid &grid, Proposal::Trust trust, const Notes &notes)
{
    const SymbolCensus census(grid);
    const int empty = census.find(u"0");
    const auto proposalOf = [&](const Legend &legend, Proposal::Trust own) {
        Proposal proposal = proposalOfLegend(grid, legend, own);
        proposal.notes.insert(proposal.notes.begin(), notes.begin(), notes.end());
        // Among several layers, one that is empty where the walls are may only hold things.
        if (!notes.empty() && empty != SymbolCensus::None && legend[empty] == Role::Wall)
            proposal.fit = 0.65;
        return proposal;
    };
    const auto allBut = [&](int symbol, Role role) {
        Legend legend(census.size(), role == Role::Wall ? Role::Floor : Role::Wall);
        legend[symbol] = role;
        return legend;
    };
    proposeBitMasks(judge, grid, 1);
    // The rarer ids may as well be kinds of floor as kinds of wall.
    Proposal usual = proposalOf(inferLegendOfIds(grid), trust);
    if (empty == SymbolCensus::None && census.size() > 2
        && likenessOf(blocksOf(grid, allBut(census.commonestOnBorder(), Role::Wall)))
               > likenessOf(usual.maze))
        usual.trust = Proposal::Trust::Doubted;
    judge.add(std::move(usual));
    if (grid.tileCount() > MostTilesToGuess)
        return;
    for (const int symbol : commonSymbols(grid)) {
        for (const Role role : {Role::Floor, Role::Wall})
            judge.add(proposalOf(allBut(symbol, role), Proposal::Trust::Guess));
    }
}

Text noLegendIsGood()
{
    return Text::tr("whichever tiles are taken as walls, it is not clearly a maze");
}

} // namespace mazewright

#include "formats/tiles/idreadings.h"

#include "formats/tiles/legendtrust.h"
#include "formats/tiles/symbolcensus.h"
#include "formats/tiles/symbolreadings.h"

#include <algorithm>

namespace mazewright {
namespace {

/// For numbers with no custom at all, such as a map's tile ids, where 0 is empty.
Legend inferLegendOfIds(const SymbolGrid &grid)
{
    const SymbolCensus census(grid);
    int floor = census.find(u"0");
    if (floor == SymbolCensus::None)
        floor = census.commonest([&](int symbol) { return symbol != census.commonestOnBorder(); });
    Legend legend(census.size(), Role::Wall);
    legend[std::max(floor, 0)] = Role::Floor;
    return legend;
}

double scoreOf(const SymbolGrid &grid, const Legend &legend)
{
    return likenessOf(blocksOf(grid, legend)).score;
}

bool hasManyPieces(const SymbolGrid &grid)
{
    return grid.symbols().size() > 8;
}

/// Where walls are put together from many pieces, each of those that face the floor runs one way.
/// A common id that faces it and fills an area, or often bends, may be ground.
bool mayBeGround(const SymbolGrid &grid, const Legend &legend, int symbol)
{
    if (!hasManyPieces(grid))
        return false;
    const qsizetype columns = grid.columns();
    int squares = 0;
    int bends = 0;
    int meetings = 0;
    for (qsizetype tile = 0; tile + columns + 1 < grid.tileCount(); ++tile) {
        const std::array around{grid[tile], grid[tile + 1], grid[tile + columns],
                                grid[tile + columns + 1]};
        squares += int(std::ranges::count(around, symbol) == 4);
        bends += int(std::ranges::count(around, symbol) == 3);
        for (const int next : {around[1], around[2]})
            meetings += int((around[0] == symbol && legend[next] == Role::Floor)
                            || (next == symbol && legend[around[0]] == Role::Floor));
    }
    return (squares > 0 || bends > columns) && meetings > 0;
}

/// A rare id that meets nothing but the floor may as well be painted on it.
bool standsApart(const SymbolGrid &grid, const Legend &legend, int symbol)
{
    const qsizetype columns = grid.columns();
    for (qsizetype tile = 0; tile < grid.tileCount(); ++tile) {
        if (grid[tile] != symbol)
            continue;
        for (const qsizetype next : {tile - columns, tile - 1, tile + 1, tile + columns}) {
            if (next < 0 || next >= grid.tileCount()
                || (grid[next] != symbol && legend[grid[next]] == Role::Wall))
                return false;
        }
    }
    return true;
}

/// Opening a kind of wall makes halls. If corridors come of it, it may as well be a floor.
std::optional<Legend> withSecondFloor(const SymbolGrid &grid, const Legend &legend)
{
    const SymbolCensus census(grid);
    const double score = scoreOf(grid, legend);
    for (const int symbol : census.byCount()) {
        if (legend[symbol] != Role::Wall)
            continue;
        Legend wider = legend;
        wider[symbol] = Role::Floor;
        if (census.share(symbol) < 0.02
                ? standsApart(grid, legend, symbol)
                : (symbol != census.commonestOnBorder() && scoreOf(grid, wider) >= score)
                      || mayBeGround(grid, legend, symbol))
            return wider;
    }
    return std::nullopt;
}

/// A map with a closed border may have one id for the way out. It stands once, in the border and
/// beside the floor, which a corner or a joint of walls does not.
Legend withExitTile(const SymbolGrid &grid, Legend legend)
{
    const Maze maze = blocksOf(grid, legend);
    const Grid &tiles = maze.grid();
    std::vector<int> exits;
    for (CellId tile = 0; tile < tiles.cellCount(); ++tile) {
        for (const Side side : tiles.borderSides(tile)) {
            if (maze.isFree(tile))
                return legend;
            if (grid.symbols()[grid[tile]].count == 1 && tiles.borderSides(tile).size() == 1
                && maze.isFree(tiles.neighbour({tile, Side((side + 2) % 4)})))
                exits.push_back(grid[tile]);
        }
    }
    if (exits.size() == 1)
        legend[exits.front()] = Role::Goal;
    return legend;
}

/// Of a few kinds of wall and of floor, only a perfect maze tells which is which.
void addPerfectReadings(std::vector<Proposal> &readings, const SymbolGrid &grid)
{
    constexpr std::size_t mostKinds = 6;
    const std::size_t kinds = grid.symbols().size();
    if (kinds > mostKinds || grid.tileCount() > MostTilesToCheck)
        return;
    for (unsigned walls = 1; walls + 1 < 1U << kinds; ++walls) {
        Legend legend;
        for (std::size_t symbol = 0; symbol < kinds; ++symbol)
            legend.push_back((walls >> symbol & 1U) != 0 ? Role::Wall : Role::Floor);
        if (likenessOf(blocksOf(grid, legend)).isPerfect)
            readings.push_back(proposalOfLegend(grid, legend, Proposal::Trust::Guess));
    }
}

} // namespace

std::vector<Proposal> readingsOfTileIds(const SymbolGrid &grid, bool isOnlyLayer)
{
    using enum Proposal::Trust;
    const SymbolCensus census(grid);
    const int empty = census.find(u"0");
    const auto allBut = [&](int symbol, Role role) {
        Legend legend(census.size(), role == Role::Wall ? Role::Floor : Role::Wall);
        legend[symbol] = role;
        return legend;
    };
    // With no empty tile, the rarer ids may as well be kinds of floor as kinds of wall.
    const bool isFull = empty == SymbolCensus::None;
    const Legend usual = withExitTile(grid, inferLegendOfIds(grid));
    const bool mayGuess = grid.tileCount() <= MostTilesToGuess;
    // The only layer has to draw the ground too, which then is common, and spoils the maze.
    const bool hasGround =
        isFull
        || (isOnlyLayer && mayGuess && hasManyPieces(grid)
            && census.share(census.byCount()[1]) > 0.15 && scoreOf(grid, usual) < 0.7);
    const std::optional<Legend> wider =
        hasGround && mayGuess ? withSecondFloor(grid, usual) : std::nullopt;
    // Among so many ids, some are bridges or doors. So little floor may be walls in a field.
    const bool mustHangTogether =
        hasManyPieces(grid) || census.share(census.byCount().front()) > 0.875;
    const bool isUnsure =
        wider || (isFull && mustHangTogether && likenessOf(blocksOf(grid, usual)).pieces > 1);
    const bool isInDoubt = census.size() < 2 || isUnsure
                           || (isFull && census.size() > 2
                               && scoreOf(grid, allBut(census.commonestOnBorder(), Role::Wall))
                                      > scoreOf(grid, usual));

    std::vector<Proposal> readings;
    const auto propose = [&](const Legend &legend, Proposal::Trust trust) {
        // Among several layers, one that is empty where the walls are may only hold things.
        const bool mayHoldThings = !isOnlyLayer && !isFull && legend[empty] == Role::Wall;
        readings.emplace_back(proposalOfLegend(grid, legend, trust)).fit =
            isUnsure ? Proposal::FairFit : (mayHoldThings ? 0.65 : 1) * fitOfFloors(grid, legend);
    };
    if (wider)
        propose(*wider, Guess);
    propose(usual, isInDoubt ? Guess : Likely);
    for (const int symbol : mayGuess ? census.common() : std::vector<int>()) {
        for (const Role role : {Role::Floor, Role::Wall})
            propose(allBut(symbol, role), Guess);
    }
    if (isFull)
        addPerfectReadings(readings, grid);
    return readings;
}

} // namespace mazewright

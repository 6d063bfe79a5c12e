#include "formats/tiles/legendtrust.h"

#include "formats/judging/likeness.h"
#include "formats/judging/outskirts.h"
#include "formats/symbols/customs.h"
#include "formats/tiles/symbolcensus.h"
#include "maze/pieces.h"

#include <ranges>
#include <set>

namespace mazewright {
namespace {

/// Those who number their marks also use 0 for walls, which a border of 0 gives away.
bool isOfBitsAndMarks(const SymbolGrid &grid)
{
    const SymbolCensus census(grid);
    const bool mayNumberMarks =
        grid.tileCount() > 25 && census.shareOfBorder(census.find(u"0")) < 0.7;
    return std::ranges::all_of(grid.symbols(), [mayNumberMarks](const SymbolGrid::Symbol &symbol) {
        const bool mayBeMark =
            !wholeNumberIn(symbol.text) || (isAmong(symbol.text, u"23") && mayNumberMarks);
        return isAmong(symbol.text, u"01SG") || (symbol.count == 1 && mayBeMark);
    });
}

/// Where nothing else is a wall, one of them would be. Mazewright's own dots are a solution.
bool hasTwoFloors(const SymbolGrid &grid, const SymbolCensus &census)
{
    const std::vector<int> symbols = census.byCount();
    return census.common().size() > 1
           || (symbols.size() > 1 && !census.isRare(symbols[1]) && census.share(symbols[1]) > 0.05
               && !grid.hasOnly(OwnTiles));
}

/// Such as a few coordinates.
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

/// Spaces among bits part them into words, such as one for each cell.
bool isOfBinaryWords(const SymbolGrid &grid)
{
    const SymbolCensus census(grid);
    return census.size() == 3
           && std::ranges::all_of(std::array{u"0", u"1", u" "}, [&](const char16_t *text) {
                  return census.count(census.find(text)) >= grid.rows();
              });
}

/// So many short lines of numbers are more likely a record for each cell.
bool isList(const SymbolGrid &grid)
{
    return grid.columns() <= 8 && grid.rows() > 8 * grid.columns() && grid.has(u"0");
}

/// Custom points two ways: a few # stand among other walls, or much X is left as floor.
bool hasRivalWall(const SymbolCensus &census, const Legend &legend)
{
    const int hash = census.find(u"#");
    const int cross = census.find(u"X");
    return (hash != SymbolCensus::None && census.isStrayHash(hash))
           || (census.share(cross) > 0.2 && legend[cross] != Role::Wall);
}

/// Nothing tells which of a tileset's many numbers are walls.
bool areTileIds(const SymbolGrid &grid, const Legend &legend)
{
    int highFloors = 0;
    bool isWallAnId = false;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const int number = wholeNumberIn(grid.symbols()[index].text).value_or(0);
        highFloors += int(legend[index] == Role::Floor && number > 9);
        isWallAnId |= legend[index] == Role::Wall && number > 0;
    }
    return isWallAnId && highFloors > 7;
}

/// As where a comment stands above a table of numbers.
bool hasWallsOnlyOnTop(const Maze &maze)
{
    return std::ranges::none_of(
        std::views::iota(CellId(maze.grid().columns()), maze.grid().cellCount()),
        [&maze](CellId tile) { return maze.isSolid(tile); });
}

/// Whether its walls hang together, though its border has many gaps. They are then more likely the
/// ways of a maze that has loops and no border.
bool mayBeInsideOut(const Maze &maze)
{
    if (freeTilesInBorder(maze) <= 4)
        return false;
    std::vector<bool> free(maze.grid().cellCount());
    for (CellId tile = 0; tile < free.size(); ++tile)
        free[tile] = maze.isFree(tile);
    return Pieces(Maze(maze.sharedGrid(), std::move(free))).count() == 1;
}

/// Whether its walls keep off the border as a floor would: they wind from one door to another, with
/// diagonal steps, or they fill most of the inside and lie around several islands.
bool mayBeEnclosedFloor(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const Pieces pieces(maze);
    std::set<std::uint32_t> outerPieces;
    int walls = 0;
    int doors = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        walls += int(maze.isSolid(tile));
        if (!grid.borderSides(tile).isEmpty()) {
            doors += int(maze.isSolid(tile));
            outerPieces.insert(pieces.of(tile));
        }
    }
    outerPieces.erase(Pieces::None);
    if (doors == 0)
        return pieces.count() > 2 && 2 * walls > (grid.columns() - 2) * (grid.rows() - 2);
    return doors == 2 && outerPieces.size() == 2 && walls > grid.columns() + grid.rows();
}

} // namespace

double fitOfFloors(const SymbolGrid &grid, const Legend &legend)
{
    if (const SymbolCensus census(grid);
        census.holdsCosts() && legend[census.find(u"-1")] == Role::Wall)
        return 1;
    qsizetype commonest = 0;
    qsizetype strange = 0;
    bool hasCustomary = false;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const SymbolGrid::Symbol &symbol = grid.symbols()[index];
        const qsizetype floors = legend[index] == Role::Floor ? symbol.count : 0;
        hasCustomary |= floors > 0 && isAmong(symbol.text, FloorTiles);
        strange += isAmong(symbol.text, FloorTiles) ? 0 : floors;
        commonest = std::max(commonest, floors);
    }
    return std::max(
        0.35,
        1 - 3.5 * double(strange - (hasCustomary ? 0 : commonest)) / double(grid.tileCount()));
}

Proposal::Trust trustInCustom(const SymbolGrid &grid, const Legend &legend, const Maze &maze)
{
    using enum Proposal::Trust;
    const SymbolCensus census(grid);
    const int wall = census.commonest([&](int symbol) { return legend[symbol] == Role::Wall; });
    if (wall == SymbolCensus::None || census.isLoneHash(wall) ? hasTwoFloors(grid, census)
                                                              : isHandfulOfNumbers(grid))
        return Guess;
    const bool mayBeNarrowMaze = grid.hasOnly(u"01SG") && census.shareOfBorder(wall) > 0.5;
    if ((fitOfFloors(grid, legend) < 0.5 && hasWallsOnlyOnTop(maze)) || areTileIds(grid, legend)
        || isOfBinaryWords(grid) || (isList(grid) && !mayBeNarrowMaze)
        || hasRivalWall(census, legend)
        || (grid.hasOnly(u"01") && maze.ends() == Ends() && mayBeEnclosedFloor(maze)))
        return Guess;
    const auto areAll = [&](Role role, QStringView characters) {
        return std::ranges::all_of(
            std::views::iota(std::size_t(0), legend.size()), [&](std::size_t symbol) {
                return legend[symbol] != role || isAmong(grid.symbols()[symbol].text, characters);
            });
    };
    const auto kindsOfWall = std::ranges::count(legend, Role::Wall);
    const bool areWallsSolid = kindsOfWall > 0 && areAll(Role::Wall, SolidTiles);
    if (isWallsAsBlocks(maze)
        && (areWallsSolid || (isOfBitsAndMarks(grid) && !mayBeInsideOut(maze))))
        return Rule;
    const bool isByCustom =
        isOfBitsAndMarks(grid)
            ? !isList(grid)
            : kindsOfWall == 1 && areAll(Role::Wall, u"%Xx*W") && areAll(Role::Floor, FloorTiles)
                  && (legend[census.commonestOnBorder()] == Role::Wall
                      || (areAll(Role::Wall, u"XW") && areAll(Role::Floor, u"._"))
                      || (maze.ends().start != NoCell && !maze.ends().goals.empty()));
    return areWallsSolid || isByCustom ? Plain : Likely;
}

} // namespace mazewright

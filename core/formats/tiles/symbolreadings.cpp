#include "formats/tiles/symbolreadings.h"

#include "formats/judging/inferends.h"
#include "formats/judging/listedends.h"
#include "formats/symbols/customs.h"
#include "formats/tiles/bitreadings.h"
#include "formats/tiles/legend.h"
#include "formats/tiles/legendtrust.h"
#include "formats/tiles/otherlegends.h"

#include <algorithm>

namespace mazewright {
namespace {

bool isListOfNumbers(const SymbolGrid &grid)
{
    const bool isOneLine = std::min(grid.columns(), grid.rows()) == 1 && grid.tileCount() > 200;
    const bool isNarrow = grid.columns() <= 4 && grid.rows() >= 2 * grid.columns()
                          && std::ssize(grid.symbols()) > (grid.columns() == 2 ? 2 : 6);
    return (isOneLine || isNarrow)
           && std::ranges::all_of(grid.symbols(), [](const SymbolGrid::Symbol &symbol) {
                  return wholeNumberIn(symbol.text).has_value();
              });
}

/// So long a row is all the rows, run together.
void checkSeveralRows(const SymbolGrid &grid)
{
    if (grid.rows() == 1 && grid.columns() > 24)
        throw Error(Text::tr("all the tiles stand in one row; give each row a line of its own"));
}

/// In Spanish, Portuguese and French, E is the way in and S the way out. The way in mostly comes
/// first.
bool isEntranceInDoubt(const SymbolGrid &grid, const Ends &ends)
{
    return ends.start != NoCell && ends.goals.size() == 1 && ends.goals.front() < ends.start
           && isAmong(grid.symbols()[grid[ends.start]].text, u"Ss")
           && isAmong(grid.symbols()[grid[ends.goals.front()]].text, u"Ee");
}

/// One number may mark both doors. The first is then the way in.
Ends withDoorsTold(const SymbolGrid &grid, const Maze &maze)
{
    const Ends &ends = maze.ends();
    const auto isDoor = [&](CellId tile) {
        return !maze.grid().borderSides(tile).isEmpty()
               && wholeNumberIn(grid.symbols()[grid[tile]].text);
    };
    if (ends.start == NoCell && ends.goals.size() == 2 && std::ranges::all_of(ends.goals, isDoor))
        return {ends.goals.front(), {ends.goals.back()}};
    return ends;
}

/// With the ends that the grid marks or the file lists.
Proposal proposalWithEnds(const SymbolGrid &grid, const Legend &legend, const Source &source)
{
    Proposal proposal = proposalOfLegend(grid, legend, Proposal::Trust::Guess);
    if (isEntranceInDoubt(grid, proposal.maze.ends()))
        proposal.notes.push_back(Text::tr("if E is the entrance and S the way out, swap the ends"));
    // Ends that do not fit are reported once the reading is chosen.
    Notes onEnds;
    takeListedEnds(proposal.maze, source, onEnds);
    if (proposal.maze.ends().start != NoCell)
        std::ranges::move(onEnds, std::back_inserter(proposal.notes));
    proposal.maze.setEnds(withDoorsTold(grid, proposal.maze));
    return proposal;
}

/// Ends that are cut off in rock, with no border, may stand in an open field.
bool mayBeField(const SymbolGrid &grid, const Maze &custom)
{
    return grid.tileCount() <= MostTilesToGuess && grid.hasOnly(u"01SGE") && canSwapEnds(custom)
           && !joinsItsEnds(custom) && !likenessOf(custom).isEnclosed;
}

void proposeOtherLegends(Judge &judge, const SymbolGrid &grid, const Source &source,
                         LegendDoubt doubt, const Legend &custom)
{
    const auto keepsFloor = [](Role usual, Role own) {
        return usual == Role::Wall || own != Role::Wall;
    };
    for (const OtherLegend &other : otherLegendsOf(grid, doubt)) {
        judge.attempt([&] {
            Proposal proposal =
                proposalWithEnds(grid, withCustomaryEnds(grid, other.legend), source);
            // Fewer walls explain no more of the floors than custom does.
            const bool hasFewerWalls = std::ranges::count(custom, Role::Wall) > 1
                                       && std::ranges::equal(custom, other.legend, keepsFloor);
            proposal.fit = std::min(other.fit, hasFewerWalls ? fitOfFloors(grid, custom) : 1);
            return proposal;
        });
    }
}

} // namespace

Proposal proposalOfLegend(const SymbolGrid &grid, const Legend &legend, Proposal::Trust trust)
{
    const Text name = describe(grid, legend);
    return {name, blocksOf(grid, legend), {Text::tr("took %1").arg(name)}, trust};
}

Maze interpretSymbols(const SymbolGrid &grid, const Source &source, const ReadOptions &options,
                      Notes &notes, const SymbolGrid *twin)
{
    const bool isGiven = !options.wallCharacters.isEmpty();
    if (isGiven || (grid.has(u"#") && grid.hasOnly(OwnTiles)) || grid.hasOnly(u" SG")
        || grid.hasOnly(u".SG")) {
        checkSeveralRows(grid);
        return blocksOf(grid,
                        isGiven ? withCustomaryEnds(grid, givenLegend(grid, options.wallCharacters))
                                : customaryLegend(grid));
    }

    Judge judge(options);
    proposeBitMasks(judge, grid, 0);
    if (!judge.isSettled()) {
        if (isListOfNumbers(grid))
            failAsListOfNumbers();
        checkSeveralRows(grid);
    }
    LegendDoubt doubt = LegendDoubt::Anything;
    Legend legend;
    judge.attempt([&] {
        legend = customaryLegend(grid);
        Proposal proposal = proposalWithEnds(grid, legend, source);
        proposal.trust = trustInCustom(grid, legend, proposal.maze);
        proposal.fit = fitOfFloors(grid, legend);
        const bool hasNoWalls = std::ranges::count(legend, Role::Wall) == 0;
        doubt = hasNoWalls || mayBeField(grid, proposal.maze) ? LegendDoubt::SparseWall
                                                              : LegendDoubt::WhichWall;
        return proposal;
    });
    if (judge.isSettled() ? !judge.isCertain() && grid.tileCount() <= MostTilesToCheck
                          : grid.tileCount() <= MostTilesToGuess) {
        proposeHalfMasks(judge, grid);
        if (twin)
            proposeTwinTables(judge, grid, *twin);
        proposeOtherLegends(judge, grid, source, doubt, legend);
    }
    return judge.verdict(notes, noLegendIsGood());
}

Text noLegendIsGood()
{
    return Text::tr("whichever tiles are taken as walls, it is not clearly a maze");
}

} // namespace mazewright

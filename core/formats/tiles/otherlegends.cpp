#include "formats/tiles/otherlegends.h"

#include "formats/judging/judge.h"
#include "formats/symbols/customs.h"
#include "formats/tiles/symbolcensus.h"

#include <bit>

namespace mazewright {
namespace {

/// Where bars are walls, so are the other strokes of a drawing.
bool isDrawnInStrokes(const SymbolCensus &census)
{
    return !census.isRare(census.find(u"|")) && !census.isRare(census.find(u" "))
           && census.shareOfBorder(census.find(u"#")) < 0.5;
}

/// Whether the border is of a symbol that stands hardly anywhere else.
bool hasOwnBorder(const SymbolGrid &grid, const SymbolCensus &census)
{
    const int border = census.commonestOnBorder();
    return census.shareOfBorder(border) > 0.8
           && census.count(border) <= 2 * qsizetype(grid.columns() + grid.rows());
}

Legend certainWalls(const SymbolCensus &census)
{
    const QString solid = SolidTiles.toString() + (isDrawnInStrokes(census) ? "|-_+=" : "");
    Legend legend;
    for (int symbol = 0; symbol < census.size(); ++symbol) {
        const bool isSolid = isAmong(census.text(symbol), solid) && !census.isLoneHash(symbol)
                             && !census.isStrayHash(symbol);
        legend.push_back(isSolid ? Role::Wall : Role::Floor);
    }
    return legend;
}

/// The commonest few that may be walls or floors.
std::vector<int> openSymbols(const SymbolCensus &census, const Legend &certain)
{
    // Even a dot may be the wall, if the border is made of it or nothing else can be. Many P are a
    // path.
    const int border = census.commonestOnBorder();
    const QString rim = census.shareOfBorder(border) > 0.8 ? census.text(border).trimmed() : "";
    const bool hasOnlyFloors = std::ranges::all_of(census.common(), [&](int symbol) {
        return isAmong(census.text(symbol), FloorTiles) || isAmong(census.text(symbol), StartTiles);
    });
    std::vector<int> open = census.byCount();
    std::erase_if(open, [&](int symbol) {
        const QString &text = census.text(symbol);
        const bool isEnd =
            census.isRare(symbol) && (isAmong(text, StartTiles) || isAmong(text, GoalTiles));
        const bool isFloor = isAmong(text, FloorTiles) && !isAmong(text, u"0oO") && text != rim
                             && !(hasOnlyFloors && text != u" ");
        return isEnd || isFloor || certain[symbol] == Role::Wall || census.isLoneHash(symbol);
    });
    constexpr std::size_t most = 5;
    open.resize(std::min(open.size(), most));
    return open;
}

/// Walls that are put together from many pieces, around a commoner floor. Some pieces may be
/// things.
std::optional<OtherLegend> legendOfPieces(const SymbolCensus &census)
{
    const std::vector<int> symbols = census.byCount();
    const auto isInBorder = [&census](int symbol) {
        return census.isNumber(symbol) && census.shareOfBorder(symbol) > 0;
    };
    if (std::ranges::count_if(symbols, isInBorder) < 6 || census.share(symbols.front()) < 0.3
        || census.shareOfBorder(symbols.front()) >= 0.11)
        return std::nullopt;
    Legend legend(census.size(), Role::Wall);
    legend[symbols.front()] = Role::Floor;
    return OtherLegend{std::move(legend), Proposal::FairFit};
}

} // namespace

std::vector<OtherLegend> otherLegendsOf(const SymbolGrid &grid, LegendDoubt doubt)
{
    const SymbolCensus census(grid);
    if (std::optional<OtherLegend> pieces = legendOfPieces(census))
        return {std::move(*pieces)};
    const Legend certain = certainWalls(census);
    const auto solids = int(std::ranges::count(certain, Role::Wall));
    const int mostWalls =
        (hasOwnBorder(grid, census) ? 2 : 1) - (isDrawnInStrokes(census) ? 1 : solids);
    const std::vector<int> open = openSymbols(census, certain);
    const int usual =
        census.commonest([&](int symbol) { return isAmong(census.text(symbol), WallTiles); });

    std::vector<OtherLegend> others;
    for (unsigned choice = 0; choice < 1U << open.size(); ++choice) {
        Legend legend = certain;
        double share = 0;
        for (std::size_t index = 0; index < open.size(); ++index) {
            if ((choice >> index & 1U) != 0) {
                legend[open[index]] = Role::Wall;
                share += census.share(open[index]);
            }
        }
        // The commonest of the usual walls is a rival even where it is sparse.
        const bool isUsual = usual != SymbolCensus::None && legend[usual] == Role::Wall;
        // Any things in a hall make it narrower if they are taken for more walls.
        const double fit = solids > 0 && choice != 0 ? 0.9 : 1;
        const bool hasWalls =
            doubt == LegendDoubt::SparseWall ? share > 0 : (isUsual ? 8 : 5) * share > 1;
        if ((doubt == LegendDoubt::Anything || std::popcount(choice) <= mostWalls)
            && (solids > 0 || hasWalls))
            others.push_back({std::move(legend), fit});
    }
    return others;
}

} // namespace mazewright

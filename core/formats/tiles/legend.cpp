#include "formats/tiles/legend.h"

#include "formats/symbols/customs.h"
#include "formats/tiles/legendends.h"
#include "qtbase/qtext.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr int NoSymbol = SymbolCensus::None;

Text quotedSymbol(const QString &symbol)
{
    return symbol.size() == 1 ? describe(symbol[0]) : verbatim(u'"' + symbol.left(20) + u'"');
}

class LegendGuesser
{
public:
    explicit LegendGuesser(const SymbolGrid &grid)
        : m_grid(grid)
        , m_census(grid)
        , m_legend(grid.symbols().size(), Role::Floor)
    {}

    Legend guess()
    {
        if (m_census.holdsIds())
            return legendOfIds();
        m_wall = findWall();
        m_floor = findFloor();
        if (m_census.size() > 6 && !m_census.holdsCosts()
            && m_census.share(m_wall) + m_census.share(m_floor) < 0.5) {
            throw AmbiguousInput(
                Text::tr("there are %1 kinds of tile and none stands out as the wall")
                    .arg(m_census.size()));
        }
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            if (symbol == m_wall || (symbol != m_floor && isAlsoWall(symbol)))
                m_legend[symbol] = Role::Wall;
        }
        return withEndsAmongFloors(m_legend, m_census, m_floor);
    }

private:
    /// Every tile is a wall, but for one of a few kinds that stands once on the floor.
    Legend legendOfIds()
    {
        m_floor = m_census.find(u"-1");
        const bool hasFewKinds = m_census.size() <= 5;
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            if (symbol != m_floor && (!hasFewKinds || m_census.count(symbol) > 1))
                m_legend[symbol] = Role::Wall;
        }
        return withEndsAmongFloors(m_legend, m_census, m_floor);
    }

    bool isEnd(int symbol) const
    {
        return isAmong(m_census.text(symbol), StartTiles)
               || isAmong(m_census.text(symbol), GoalTiles);
    }
    bool isLoneLetter(int symbol) const
    {
        const QString &text = m_census.text(symbol);
        return m_census.count(symbol) == 1 && text.size() == 1 && text[0].isLetter()
               && !isAmong(text, FloorTiles);
    }

    /// The one sign that is neither wall nor floor, if it is in the border.
    bool isOnlyDoor(int symbol) const
    {
        return m_census.count(symbol) == 1 && m_census.size() == 3 && !m_census.isNumber(symbol)
               && m_census.shareOfBorder(symbol) > 0;
    }

    bool isOnLattice() const { return !m_census.isOnCells(m_wall) && !m_census.isOnPosts(m_floor); }

    int commonestAmong(QStringView characters) const
    {
        return m_census.commonest(
            [&](int symbol) { return isAmong(m_census.text(symbol), characters); });
    }

    /// A closed border of one floor's symbol, such as 0, around others that hang together as
    /// corridors do.
    bool enclosesCorridors(int border) const
    {
        const int inside = m_census.commonest([border](int symbol) { return symbol != border; });
        const bool isSpace = m_census.find(u" ") == inside;
        // Beside a third symbol, dots are a margin.
        const bool mayBeDots = isSpace && m_census.common().size() == 2;
        return isAmong(m_census.text(border), mayBeDots ? u"0Oo." : u"0Oo")
               && m_census.shareOfBorder(border) > 0.85 && m_census.shareOfBorder(inside) < 0.11
               && (m_census.isNumber(inside) || isSpace) && m_census.share(inside) > 0.15
               && (m_census.count(inside) > 12 || m_census.shareOfBorder(border) == 1)
               && m_census.isOnCells(inside) && m_census.cohesion(inside) >= 0.8;
    }

    /// From the strongest evidence to the weakest: a symbol that is always a wall, the symbol that
    /// closes the border, a customary one, and last any common one. The border comes before custom
    /// because 0 and 1 are used both ways round.
    int findWall() const
    {
        if (const int solid = commonestAmong(SolidTiles); solid != NoSymbol)
            return solid;
        if (m_census.holdsCosts())
            return m_census.find(u"-1");
        const int border = m_census.commonestOnBorder();
        if (enclosesCorridors(border))
            return border;
        // Bars and slashes are strokes of a drawing, which is no grid of tiles.
        const auto mayBeWall = [this](int symbol) {
            const QString &text = m_census.text(symbol);
            const bool isTaken =
                isEnd(symbol) && (m_census.isRare(symbol) || commonestAmong(WallTiles) != NoSymbol);
            return !isAmong(text, FloorTiles) && !isAmong(text, u"|/\\") && !isTaken;
        };
        if (mayBeWall(border) && m_census.shareOfBorder(border) > 0.8)
            return border;
        const int customary = m_census.commonest([this](int symbol) {
            return isAmong(m_census.text(symbol), WallTiles) || m_census.text(symbol) == u"-1";
        });
        const int common = m_census.commonest(
            [&](int symbol) { return mayBeWall(symbol) && m_census.share(symbol) > 0.15; });
        if (m_census.count(customary) > 1 || common == NoSymbol)
            return customary;
        // The border may be of several ids, around a commoner floor.
        const bool isEnclosed = m_census.isNumber(common) && m_census.isNumber(border)
                                && mayBeWall(border) && m_census.shareOfBorder(common) < 0.11;
        return isEnclosed ? border : common;
    }

    int findFloor() const
    {
        const int customary = m_census.commonest([this](int symbol) {
            return symbol != m_wall && isAmong(m_census.text(symbol), FloorTiles);
        });
        return customary != NoSymbol ? customary : m_census.commonest([this](int symbol) {
            return symbol != m_wall && !isAmong(m_census.text(symbol), SolidTiles)
                   && (!isEnd(symbol)
                       || (m_census.share(symbol) > 0.3 && m_census.count(symbol) > 12)
                       || (isAmong(m_census.text(symbol), StartTiles) && !m_census.isRare(symbol)))
                   && (m_census.isNumber(symbol) || m_census.count(symbol) > 2);
        });
    }

    /// An x among X is a slip, unless it may be the goal because no other symbol is.
    bool isSlip(const QString &text) const
    {
        return m_wall != NoSymbol && text.toUpper() == m_census.text(m_wall)
               && isAmong(text, WallTiles)
               && (!isAmong(text, LoneGoalTiles) || commonestAmong(GoalTiles) != NoSymbol);
    }

    /// Any symbol may draw a solution, which keeps to the cells and off the border.
    bool isSolution(int symbol) const
    {
        return isOnLattice() && m_census.isOnCells(symbol) && !m_census.isOnPosts(symbol)
               && m_census.shareOfBorder(symbol) == 0 && !m_census.isRare(symbol);
    }

    bool areWallsDrawn() const
    {
        return m_wall != NoSymbol && isAmong(m_census.text(m_wall), SolidTiles);
    }

    /// Inside walls that are drawn, numbers are costs or steps. Letters are things among numbers
    /// too.
    bool isThingOrCost(int symbol) const
    {
        const QString &text = m_census.text(symbol);
        if (!text[0].isLetter() || isAmong(text, WallTiles))
            return areWallsDrawn() && m_census.isNumber(symbol);
        const bool isInside = m_census.shareOfBorder(symbol) < 0.05;
        if (m_census.isNumber(m_wall))
            return isInside || m_census.isRare(symbol);
        return isInside && (areWallsDrawn() || m_census.share(symbol) < 0.03);
    }

    bool isAlsoWall(int symbol) const
    {
        const QString &text = m_census.text(symbol);
        if (isAmong(text, SolidTiles) || isSlip(text))
            return !isSolution(symbol) && !m_census.isLoneHash(symbol);
        if (isLoneLetter(symbol) || isOnlyDoor(symbol)
            || (m_census.count(symbol) == 1
                && (isAmong(text, LoneStartTiles) || isAmong(text, LoneGoalTiles))))
            return false;
        if (isThingOrCost(symbol) || isEnd(symbol) || isAmong(text, FloorTiles))
            return false;
        // Where the walls keep to the lattice, whatever stands on a cell is a path or a thing.
        const bool isOnFloor = m_census.isOnCells(symbol) && isOnLattice();
        if (m_census.isNumber(symbol) && m_census.isNumber(m_wall))
            return !isOnFloor && isKindOfWall(symbol);
        if (isAmong(text, WallTiles) && !m_census.isNumber(symbol)
            && m_census.shareOfBorder(symbol) > 0.2)
            return true;
        if (((isOnFloor || areWallsDrawn() || m_census.shareOfBorder(m_wall) > 0.8)
             && isScattered(symbol))
            || isAmong(text, u"*+xX") || (isAmong(text, u"123456789") && m_census.isRare(symbol)))
            return false;
        const SymbolGrid::Place place = m_grid.symbols()[symbol].places[0];
        throw AmbiguousInput(
            atPlace(place.line, place.column,
                    Text::tr("%1 could be a wall or a floor").arg(quotedSymbol(text))));
    }

    /// As things are, which lie about singly inside the border. One or two may be slips.
    bool isScattered(int symbol) const
    {
        return m_census.count(symbol) > 2 && m_census.shareOfBorder(symbol) == 0
               && m_census.cohesion(symbol) * double(m_census.count(symbol)) < 1.5;
    }

    /// Ray casters number their wall textures, around 0. Any other floor may have kinds too, but
    /// those lie on the cells and keep off a closed border.
    bool isKindOfWall(int symbol) const
    {
        if (m_floor == NoSymbol || !(wholeNumberIn(m_census.text(m_wall)) > 0))
            return false;
        if (m_census.text(m_floor) == u"0")
            return hasTextures();
        return !m_census.isRare(symbol) && m_census.shareOfBorder(m_floor) < 0.11
               && (!m_census.isOnCells(symbol) || m_census.shareOfBorder(symbol) > 0.11);
    }

    /// Things stand alone, where a texture covers a stretch of wall.
    bool hasTextures() const
    {
        return m_census.commonest([this](int symbol) {
            return symbol != m_wall && symbol != m_floor && m_census.isNumber(symbol)
                   && !m_census.isRare(symbol) && (!m_census.isOnCells(symbol) || !isOnLattice())
                   && (m_census.shareOfBorder(symbol) > 0
                       || m_census.cohesion(symbol) * double(m_census.count(symbol)) > 2.5);
        }) != NoSymbol;
    }

    const SymbolGrid &m_grid;
    SymbolCensus m_census;
    Legend m_legend;
    int m_wall = NoSymbol;
    int m_floor = NoSymbol;
};

void checkOneStart(const SymbolGrid &grid, const Legend &legend)
{
    qsizetype starts = 0;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const SymbolGrid::Symbol &symbol = grid.symbols()[index];
        if (legend[index] != Role::Start)
            continue;
        if (starts + symbol.count > 1) {
            const SymbolGrid::Place second = symbol.places[1 - starts];
            failAt(second.line, second.column,
                   Text::tr("this is a second start, and a maze has only one"));
        }
        ++starts;
    }
}

} // namespace

Legend givenLegend(const SymbolGrid &grid, const QString &walls)
{
    static const QRegularExpression separator("[,;]\\s*");
    const QStringList values = walls.split(separator, Qt::SkipEmptyParts);
    const bool isList = values.size() > 1 || grid.has(walls);
    Legend legend;
    for (const SymbolGrid::Symbol &symbol : grid.symbols()) {
        const bool isWall = isList ? values.contains(symbol.text) : isAmong(symbol.text, walls);
        legend.push_back(isWall ? Role::Wall : Role::Floor);
    }
    if (std::ranges::count(legend, Role::Wall) == 0)
        throw AmbiguousInput(
            Text::tr("no tile is any of the walls given, %1").arg(quotedSymbol(walls)));
    return legend;
}

Legend customaryLegend(const SymbolGrid &grid)
{
    return LegendGuesser(grid).guess();
}

Legend withCustomaryEnds(const SymbolGrid &grid, const Legend &walls)
{
    return withEndsAmongFloors(walls, SymbolCensus(grid), NoSymbol);
}

Text describe(const SymbolGrid &grid, const Legend &legend)
{
    QStringList names;
    Text list;
    for (const auto &[role, phrase] : {std::pair(Role::Wall, Text::tr("%1 as walls")),
                                       {Role::Floor, Text::tr("%1 as floor")},
                                       {Role::Start, Text::tr("%1 as the start")},
                                       {Role::Goal, Text::tr("%1 as goals")}}) {
        for (std::size_t index = 0; index < legend.size(); ++index) {
            if (legend[index] == role)
                names.append(toQString(quotedSymbol(grid.symbols()[index].text)));
        }
        if (names.isEmpty())
            continue;
        const Text item = phrase.arg(verbatim(std::exchange(names, {}).join(u' ')));
        list = list.isEmpty() ? item : Text::tr("%1, %2").arg(list).arg(item);
    }
    return list;
}

Maze blocksOf(const SymbolGrid &grid, const Legend &legend)
{
    checkOneStart(grid, legend);
    std::vector<bool> solid(grid.tileCount());
    Ends ends;
    for (CellId tile = 0; tile < solid.size(); ++tile) {
        const Role role = legend[grid[tile]];
        solid[tile] = role == Role::Wall;
        if (role == Role::Start)
            ends.start = tile;
        else if (role == Role::Goal)
            ends.goals.push_back(tile);
    }
    Maze maze(Grid::create({"blocks", grid.columns(), grid.rows()}), std::move(solid));
    maze.setEnds(std::move(ends));
    return maze;
}

} // namespace mazewright

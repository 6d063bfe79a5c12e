#include "formats/tiles/legend.h"

#include "formats/tiles/customs.h"
#include "formats/tiles/symbolcensus.h"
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
        m_wall = findWall();
        m_floor = findFloor();
        if (m_census.size() > 6 && m_census.share(m_wall) + m_census.share(m_floor) < 0.5) {
            throw AmbiguousInput(
                Text::tr("there are %1 kinds of tile and none stands out as the wall; say "
                         "which are walls")
                    .arg(m_census.size()));
        }
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            if (symbol == m_wall || (symbol != m_floor && isAlsoWall(symbol)))
                m_legend[symbol] = Role::Wall;
        }
        return withEnds(m_legend);
    }

    Legend withEnds(Legend legend) const
    {
        const auto isFloor = [&](int symbol) {
            return symbol != NoSymbol && legend[symbol] == Role::Floor;
        };
        const int pacman = m_census.find(u"P");
        const bool isPacman = isFloor(pacman) && m_census.find(u"%") != NoSymbol;
        const bool hasLoneS = m_census.count(m_census.find(u"S")) == 1;
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            const QString &text = m_census.text(symbol);
            if (!isFloor(symbol) || symbol == m_floor)
                continue;
            if (isAmong(text, StartTiles) && (!hasLoneS || text == u"S"))
                legend[symbol] = Role::Start;
            else if (isAmong(text, isPacman ? QStringView(u".") : GoalTiles))
                legend[symbol] = Role::Goal;
        }
        if (const int dot = m_census.find(u"."); isPacman && isFloor(dot))
            legend[dot] = Role::Goal;
        dropTreasures(legend);
        addLoneEnds(legend);
        addNumberedEnds(legend);
        addOtherEnds(legend);
        return legend;
    }

private:
    bool isEnd(int symbol) const
    {
        return isAmong(m_census.text(symbol), StartTiles)
               || isAmong(m_census.text(symbol), GoalTiles);
    }
    bool isNumber(int symbol) const
    {
        return symbol != NoSymbol && wholeNumberIn(m_census.text(symbol));
    }
    bool isRare(int symbol) const { return m_census.count(symbol) <= 4; }

    bool isLoneLetter(int symbol) const
    {
        const QString &text = m_census.text(symbol);
        return m_census.count(symbol) == 1 && text.size() == 1 && text[0].isLetter()
               && !isAmong(text, FloorTiles);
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
        return isAmong(m_census.text(border), u"0Oo") && m_census.shareOfBorder(border) > 0.85
               && (isNumber(inside) || m_census.find(u" ") == inside)
               && m_census.share(inside) > 0.15 && m_census.isOnCells(inside)
               && m_census.cohesion(inside) > 0.75;
    }

    /// From the strongest evidence to the weakest: a symbol that is always a wall, the symbol that
    /// closes the border, a customary one, and last any common one. The border comes before custom
    /// because 0 and 1 are used both ways round.
    int findWall() const
    {
        if (const int solid = commonestAmong(SolidTiles); solid != NoSymbol)
            return solid;
        const int border = m_census.commonestOnBorder();
        if (enclosesCorridors(border))
            return border;
        // Bars and slashes are strokes of a drawing, which is no grid of tiles.
        const auto mayBeWall = [this](int symbol) {
            const QString &text = m_census.text(symbol);
            return !isAmong(text, FloorTiles) && !isAmong(text, u"|/\\")
                   && !(isEnd(symbol) && isRare(symbol));
        };
        if (mayBeWall(border) && m_census.shareOfBorder(border) > 0.8)
            return border;
        const int customary = commonestAmong(WallTiles);
        return customary != NoSymbol ? customary : m_census.commonest([&](int symbol) {
            return mayBeWall(symbol) && m_census.share(symbol) > 0.15;
        });
    }

    int findFloor() const
    {
        const int customary = m_census.commonest([this](int symbol) {
            return symbol != m_wall && isAmong(m_census.text(symbol), FloorTiles);
        });
        return customary != NoSymbol ? customary : m_census.commonest([this](int symbol) {
            return symbol != m_wall && !isAmong(m_census.text(symbol), SolidTiles)
                   && (!isEnd(symbol)
                       || (isAmong(m_census.text(symbol), StartTiles) && !isRare(symbol)))
                   && (isNumber(symbol) || m_census.count(symbol) > 2);
        });
    }

    bool isAlsoWall(int symbol) const
    {
        const QString &text = m_census.text(symbol);
        if (isAmong(text, SolidTiles))
            return true;
        if (isLoneLetter(symbol)
            || (m_census.count(symbol) == 1
                && (isAmong(text, LoneStartTiles) || isAmong(text, LoneGoalTiles))))
            return false;
        // Inside walls that are drawn, numbers are costs or steps, and letters are things.
        if ((isNumber(symbol)
             || (text.size() == 1 && text[0].isLetter() && !isAmong(text, WallTiles)))
            && m_wall != NoSymbol && isAmong(m_census.text(m_wall), SolidTiles)
            && m_census.shareOfBorder(symbol) < 0.05)
            return false;
        if (isEnd(symbol) || isAmong(text, FloorTiles))
            return false;
        // Where the walls keep to the lattice, whatever stands on a cell is a path or a thing.
        const bool isOnFloor = m_census.isOnCells(symbol) && isOnLattice();
        // Ray casters number their wall textures.
        if (isNumber(symbol) && isNumber(m_wall))
            return !isOnFloor && m_census.text(m_floor == NoSymbol ? m_wall : m_floor) == u"0"
                   && hasTextures();
        if (isAmong(text, WallTiles) && !isNumber(symbol) && m_census.shareOfBorder(symbol) > 0.2)
            return true;
        if (isAmong(text, u"*+xX") || (isAmong(text, u"123456789") && isRare(symbol)))
            return false;
        const SymbolGrid::Place place = m_grid.symbols()[symbol].places[0];
        throw AmbiguousInput(
            atPlace(place.line, place.column,
                    Text::tr("%1 could be a wall or a floor; say which tiles are walls")
                        .arg(quotedSymbol(text))));
    }

    bool hasTextures() const
    {
        return m_census.commonest([this](int symbol) {
            return symbol != m_wall && symbol != m_floor && isNumber(symbol) && !isRare(symbol)
                   && (!m_census.isOnCells(symbol) || !isOnLattice());
        }) != NoSymbol;
    }

    /// Beside a lone E, many of G are gold, and no goals.
    void dropTreasures(Legend &legend) const
    {
        const int exit = m_census.find(u"E");
        const int many =
            m_census.commonest([&](int symbol) { return legend[symbol] == Role::Goal; });
        if (m_census.count(exit) == 1 && legend[exit] == Role::Goal && !isRare(many)
            && std::ranges::count(legend, Role::Start) > 0) {
            std::ranges::replace(legend, Role::Goal, Role::Floor);
            legend[exit] = Role::Goal;
        }
    }

    /// With no start, an E beside another way out is the entrance.
    void addLoneEnds(Legend &legend) const
    {
        const auto loneAmong = [&](QStringView characters, Role role) {
            return m_census.commonest([&](int symbol) {
                return legend[symbol] == role && m_census.count(symbol) == 1
                       && isAmong(m_census.text(symbol), characters);
            });
        };
        const auto count = [&](Role role) { return std::ranges::count(legend, role); };
        const int goal = loneAmong(LoneGoalTiles, Role::Floor);
        int start = loneAmong(LoneStartTiles, Role::Floor);
        if (start == NoSymbol && count(Role::Goal) + int(goal != NoSymbol) == 2)
            start = loneAmong(u"Ee", Role::Goal);
        // Beside an I for "inicio", an S is for "salida".
        if (const int out = loneAmong(u"Ss", Role::Start);
            out != NoSymbol && goal == NoSymbol && count(Role::Goal) == 0
            && loneAmong(u"Ii", Role::Floor) != NoSymbol)
            legend[out] = Role::Goal;
        if (start != NoSymbol && count(Role::Start) == 0)
            legend[start] = Role::Start;
        if (goal != NoSymbol && count(Role::Start) > 0 && count(Role::Goal) == 0)
            legend[goal] = Role::Goal;
    }

    /// Of the rare digits, the first is the start and the last the goal. One alone is the goal.
    void addNumberedEnds(Legend &legend) const
    {
        std::vector<int> digits;
        for (const QStringView digit : {u"1", u"2", u"3", u"4", u"5", u"6", u"7", u"8", u"9"}) {
            const int symbol = m_census.find(digit);
            if (symbol != NoSymbol && symbol != m_floor && legend[symbol] == Role::Floor
                && isRare(symbol))
                digits.push_back(symbol);
        }
        // Past 3, only a pair says anything.
        if (const auto isHigh = [this](int symbol) { return m_census.text(symbol) > u"3"; };
            digits.size() != 2 || m_census.count(digits.back()) > 1
            || !isNumber(m_census.commonestOnBorder()))
            std::erase_if(digits, isHigh);
        const auto lacks = [&](Role role) { return std::ranges::count(legend, role) == 0; };
        if (digits.size() > 1 && lacks(Role::Start) && m_census.count(digits.front()) == 1)
            legend[digits.front()] = Role::Start;
        if (!digits.empty() && lacks(Role::Goal) && m_census.share(digits.back()) < 0.1)
            legend[digits.back()] = Role::Goal;
    }

    /// Other languages have other initials. If as many lone marks are left as ends are missing,
    /// they are those ends, in reading order.
    void addOtherEnds(Legend &legend) const
    {
        std::vector<Role> missing{Role::Start, Role::Goal};
        std::erase_if(missing, [&](Role role) { return std::ranges::count(legend, role) > 0; });
        std::vector<int> marks;
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            if (legend[symbol] == Role::Floor && symbol != m_floor && m_census.count(symbol) == 1
                && !isNumber(symbol) && !isAmong(m_census.text(symbol), u" ."))
                marks.push_back(symbol);
        }
        for (std::size_t end = 0; marks.size() == missing.size() && end < marks.size(); ++end)
            legend[marks[end]] = missing[end];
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
    const bool isList = values.size() > 1
                        || std::ranges::count(grid.symbols(), walls, &SymbolGrid::Symbol::text) > 0;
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
    return LegendGuesser(grid).withEnds(walls);
}

Legend inferLegendOfIds(const SymbolGrid &grid)
{
    const SymbolCensus census(grid);
    int floor = census.find(u"0");
    if (floor == NoSymbol)
        floor = census.commonest([&](int symbol) { return symbol != census.commonestOnBorder(); });
    Legend legend(census.size(), Role::Wall);
    legend[std::max(floor, 0)] = Role::Floor;
    return legend;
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

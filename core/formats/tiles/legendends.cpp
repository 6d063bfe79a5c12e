#include "formats/tiles/legendends.h"

#include "formats/symbols/customs.h"

namespace mazewright {
namespace {

class EndsGuesser
{
public:
    EndsGuesser(const SymbolCensus &census, int floor)
        : m_census(census)
        , m_floor(floor)
    {}

    Legend withEnds(Legend legend) const
    {
        const auto isFloor = [&](int symbol) {
            return symbol != SymbolCensus::None && legend[symbol] == Role::Floor;
        };
        const int pacman = m_census.find(u"P");
        // Beside a lone star, the dots are the way to it.
        const bool isPacman = isFloor(pacman) && m_census.find(u"%") != SymbolCensus::None
                              && m_census.count(m_census.find(u"*")) != 1;
        const auto yieldsToS = [this](const QString &text) {
            const auto isLone = [&](QStringView s) {
                return text != s && m_census.count(m_census.find(s)) == 1;
            };
            return isLone(u"S") || (text[0].isLower() && isLone(u"s"));
        };
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            const QString &text = m_census.text(symbol);
            if (!isFloor(symbol) || symbol == m_floor)
                continue;
            // Several of P or A are a path or things, and very many of S are sand.
            const bool isTrail = m_census.count(symbol) > (isAmong(text, u"Ss") ? 9 : 1);
            if (isAmong(text, StartTiles) && !isTrail && !yieldsToS(text))
                legend[symbol] = Role::Start;
            else if (isAmong(text, isPacman ? QStringView(u".") : GoalTiles))
                legend[symbol] = Role::Goal;
        }
        if (const int dot = m_census.find(u"."); isPacman && isFloor(dot))
            legend[dot] = Role::Goal;
        // One "entrada" and several "salidas".
        if (const int in = m_census.find(u"E"), out = m_census.find(u"S");
            m_census.count(in) == 1 && m_census.count(out) > 1 && legend[in] == Role::Goal
            && legend[out] == Role::Start)
            std::swap(legend[in], legend[out]);
        dropTreasures(legend);
        addLoneEnds(legend);
        if (!m_census.holdsCosts())
            addNumberedEnds(legend);
        addOtherEnds(legend);
        addOnlyMark(legend);
        return legend;
    }

private:
    /// Beside a lone E, G or F, other letters are gold, food or bombs. A few of G may yet be goals.
    void dropTreasures(Legend &legend) const
    {
        int exit = SymbolCensus::None;
        for (const QStringView letter : {u"E", u"e", u"G", u"g", u"F", u"f"}) {
            if (exit == SymbolCensus::None && m_census.count(m_census.find(letter)) == 1)
                exit = m_census.find(letter);
        }
        const bool hasTreasures = m_census.commonest([&](int symbol) {
            return legend[symbol] == Role::Goal && symbol != exit
                   && (!m_census.isRare(symbol) || isAmong(m_census.text(symbol), u"FfBb"));
        }) != SymbolCensus::None;
        if (exit != SymbolCensus::None && legend[exit] == Role::Goal && hasTreasures
            && std::ranges::count(legend, Role::Start) > 0) {
            std::ranges::replace(legend, Role::Goal, Role::Floor);
            legend[exit] = Role::Goal;
        }
    }

    /// With no start, an E beside another way out is the entrance.
    void addLoneEnds(Legend &legend) const
    {
        const auto loneAmong = [&](QStringView characters, Role role) {
            for (const QChar &character : characters) {
                const int symbol = m_census.find({&character, 1});
                // A small letter among floors of its capital is a slip.
                if (m_census.count(symbol) == 1 && legend[symbol] == role
                    && (m_floor == SymbolCensus::None
                        || m_census.text(m_floor) != character.toUpper()))
                    return symbol;
            }
            return SymbolCensus::None;
        };
        const auto count = [&](Role role) { return std::ranges::count(legend, role); };
        const int goal = loneAmong(LoneGoalTiles, Role::Floor);
        int start = loneAmong(LoneStartTiles, Role::Floor);
        if (start == SymbolCensus::None && count(Role::Goal) + int(goal != SymbolCensus::None) == 2)
            start = loneAmong(u"Ee", Role::Goal);
        // "Inicio" or "player" and "salida", or "départ" and "arrivée". Beside S, D is a
        // destination.
        for (const auto &[first, last] :
             {std::pair<QStringView, QStringView>(u"IiPp", u"Ss"), {u"Dd", u"Aa"}}) {
            const int in = loneAmong(first, Role::Floor);
            const int out = loneAmong(last, Role::Start);
            if (in != SymbolCensus::None && out != SymbolCensus::None && goal == SymbolCensus::None
                && count(Role::Goal) == 0) {
                start = in;
                legend[out] = Role::Goal;
            }
        }
        if (start != SymbolCensus::None && count(Role::Start) == 0)
            legend[start] = Role::Start;
        if (goal == SymbolCensus::None || count(Role::Start) == 0)
            return;
        // Beside a way out in the border, several E within it are enemies.
        if (const int enemy = m_census.find(u"E");
            m_census.shareOfBorder(goal) > 0 && m_census.count(enemy) > 1
            && legend[enemy] == Role::Goal && m_census.shareOfBorder(enemy) == 0)
            legend[enemy] = Role::Floor;
        if (count(Role::Goal) == 0)
            legend[goal] = Role::Goal;
    }

    /// Of the rare digits, the first is the start and the last the goal. One alone is the goal.
    void addNumberedEnds(Legend &legend) const
    {
        std::vector<int> digits;
        for (const QStringView digit : {u"1", u"2", u"3", u"4", u"5", u"6", u"7", u"8", u"9"}) {
            const int symbol = m_census.find(digit);
            if (symbol != SymbolCensus::None && symbol != m_floor && legend[symbol] == Role::Floor
                && m_census.isRare(symbol))
                digits.push_back(symbol);
        }
        // So many only label the tiles.
        if (digits.size() > 5)
            return;
        // Past 3, only a pair says anything.
        if (const auto isHigh = [this](int symbol) { return m_census.text(symbol) > u"3"; };
            digits.size() != 2 || m_census.count(digits.back()) > 1
            || !m_census.isNumber(m_census.commonestOnBorder()))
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
                && !m_census.isNumber(symbol) && !isAmong(m_census.text(symbol), u" ."))
                marks.push_back(symbol);
        }
        for (std::size_t end = 0; marks.size() == missing.size() && end < marks.size(); ++end)
            legend[marks[end]] = missing[end];
    }

    /// With no other end, a mark that is the one gap in the border is the way out. So is the only
    /// mark there is, unless the border has a few gaps, which then are the ends.
    void addOnlyMark(Legend &legend) const
    {
        std::vector<int> marks;
        double openBorder = 0;
        for (int symbol = 0; symbol < m_census.size(); ++symbol) {
            if (legend[symbol] == Role::Start || legend[symbol] == Role::Goal)
                return;
            if (legend[symbol] == Role::Floor)
                openBorder += m_census.shareOfBorder(symbol);
            if (legend[symbol] == Role::Floor && m_census.count(symbol) == 1 && symbol != m_floor
                && !isAmong(m_census.text(symbol), FloorTiles))
                marks.push_back(symbol);
        }
        for (const int mark : marks) {
            const bool isDoor = openBorder > 0 && m_census.shareOfBorder(mark) == openBorder;
            if (isDoor
                || (m_census.size() == 3 && !m_census.isNumber(mark)
                    && (openBorder == 0 || openBorder > 0.1)))
                legend[mark] = Role::Goal;
        }
    }

    const SymbolCensus &m_census;
    int m_floor;
};

} // namespace

Legend withEndsAmongFloors(Legend legend, const SymbolCensus &census, int floor)
{
    return EndsGuesser(census, floor).withEnds(std::move(legend));
}

} // namespace mazewright

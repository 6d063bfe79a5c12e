#include "formats/symbols/symbolgrid.h"

#include "formats/symbols/customs.h"
#include "formats/symbols/tilewords.h"
#include "grid/gridcatalogue.h"

#include <cmath>

namespace mazewright {

std::optional<int> wholeNumberIn(QStringView text)
{
    if (text.size() == 1)
        return text[0] >= u'0' && text[0] <= u'9' ? std::optional(text[0].digitValue())
                                                  : std::nullopt;
    if (text.compare(u"true", Qt::CaseInsensitive) == 0)
        return 1;
    if (text.compare(u"false", Qt::CaseInsensitive) == 0)
        return 0;
    bool isNumber = false;
    const bool hasBase =
        text.startsWith(u"0x", Qt::CaseInsensitive) || text.startsWith(u"0b", Qt::CaseInsensitive);
    if (const int number = hasBase ? text.toInt(&isNumber, 0) : 0; isNumber)
        return number;
    const double value = text.toDouble(&isNumber);
    if (isNumber && std::abs(value) < 1e9 && value == std::floor(value))
        return int(value);
    // Tiled says in the top bits of an id how the tile is flipped.
    constexpr qint64 idBits = 0x0fff'ffff;
    if (const qint64 id = text.toLongLong(&isNumber) & idBits;
        isNumber && text.size() <= 11 && id < 1 << 16)
        return int(id);
    return std::nullopt;
}

void SymbolGrid::add(QStringView text, Place place)
{
    int index = 0;
    if (text.size() == 1 && text[0].unicode() < m_asciiIndexes.size()) {
        int &known = m_asciiIndexes[text[0].unicode()];
        if (known == 0)
            known = indexOf(text, place) + 1;
        index = known - 1;
    } else {
        index = indexOf(text, place);
    }
    Symbol &symbol = m_symbols[index];
    if (symbol.count < std::ssize(symbol.places))
        symbol.places[symbol.count] = place;
    ++symbol.count;
    m_tiles.push_back(std::uint8_t(index));

    // One endless row must not be read to its end.
    constexpr qsizetype tilesBetweenChecks = 1 << 14;
    if (tileCount() % tilesBetweenChecks == 0)
        checkGridSize("blocks", tileCount() - qsizetype(m_columns) * m_rows, 1);
}

int SymbolGrid::indexOf(QStringView text, Place place)
{
    const std::optional<int> number = wholeNumberIn(text);
    QString name = number ? QString::number(*number) : symbolForWord(text.toString());
    if (name.isEmpty())
        name = u' ';
    if (const auto known = m_indexes.constFind(name); known != m_indexes.cend())
        return *known;
    if (m_symbols.size() > std::numeric_limits<std::uint8_t>::max())
        failAt(place.line, place.column, Text::tr("this is past the limit of 256 kinds of tile"));
    m_symbols.push_back({name});
    return m_indexes[name] = int(m_symbols.size()) - 1;
}

void SymbolGrid::endRow(qsizetype line)
{
    const qsizetype length = tileCount() - qsizetype(m_columns) * m_rows;
    if (m_rows > 0 && length != m_columns) {
        failAt(line,
               Text::tr("the row has %n tile(s), but those above have %1", nullptr, int(length))
                   .arg(m_columns));
    }
    checkGridSize("blocks", length, ++m_rows);
    m_columns = int(length);
}

bool SymbolGrid::has(QStringView symbol) const
{
    return std::ranges::count(m_symbols, symbol, &Symbol::text) > 0;
}

bool SymbolGrid::hasOnly(QStringView characters) const
{
    return std::ranges::all_of(
        m_symbols, [characters](const Symbol &symbol) { return isAmong(symbol.text, characters); });
}

void failAsListOfNumbers()
{
    throw Error(
        Text::tr("this is a list of numbers, such as coordinates or links, and no grid of tiles"));
}

} // namespace mazewright

#pragma once

#include "formats/source.h"

#include <QHash>

#include <array>

namespace mazewright {

/// A rectangle of symbols, such as characters, numbers or tile ids, whose meaning is not yet known.
/// Text, arrays and maps all fill one in, row by row.
class SymbolGrid
{
public:
    /// Counted from 0.
    struct Place
    {
        qsizetype line = 0;
        qsizetype column = 0;
    };

    struct Symbol
    {
        /// A space for an empty cell. Numbers are in their shortest form, and words such as "wall"
        /// are their customary characters.
        QString text;
        qsizetype count = 0;
        /// Of its first two tiles, for messages.
        std::array<Place, 2> places;
    };

    /// Both throw Error past the limit of blocks, or of 256 kinds of symbol.
    void add(QStringView text, Place place);
    /// Also throws Error unless the row is as long as the first.
    void endRow(qsizetype line);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    qsizetype tileCount() const { return qsizetype(m_tiles.size()); }
    /// An index into symbols(), for a tile in reading order.
    int operator[](qsizetype tile) const { return m_tiles[tile]; }
    const std::vector<Symbol> &symbols() const { return m_symbols; }
    bool has(QStringView symbol) const;
    bool hasOnly(QStringView characters) const;

private:
    int indexOf(QStringView text, Place place);

    std::vector<std::uint8_t> m_tiles;
    std::vector<Symbol> m_symbols;
    QHash<QString, int> m_indexes;
    /// One more than the index of each single ASCII character seen, which saves most look-ups.
    std::array<int, 128> m_asciiIndexes{};
    int m_columns = 0;
    int m_rows = 0;
};

/// The whole number that a cell holds, however it is spelt: 1, 01, 1.0, 1e0, 0x1 or true.
std::optional<int> wholeNumberIn(QStringView text);

[[noreturn]] void failAsListOfNumbers();

} // namespace mazewright

#pragma once

#include "formats/format.h"

#include <vector>

namespace mazewright {

/// The lines of a text, and what the first of them tell about its rows of tiles: which characters
/// are tiles, and what separates them. The source must outlive it.
class TileLines
{
public:
    /// This many lines tell what kind a file is.
    static constexpr qsizetype SampledLines = 200;

    /// Chooses the separator that makes most of the sample look like rows.
    TileLines(const Source &source, const ReadOptions &options);

    qsizetype count() const { return m_lines.size(); }
    /// As much of a line as tells what kind it is. Empty if there is no such line.
    QStringView operator[](qsizetype index) const { return m_lines.value(index).left(400); }
    QStringView whole(qsizetype index) const { return m_lines.value(index); }
    /// The first lines that are not blank.
    const QList<QStringView> &sample() const { return m_sample; }

    /// Null if each character is a tile.
    QChar separator() const { return m_separator; }
    qsizetype cellCount(qsizetype index) const;

    bool isMainTile(QChar character) const { return m_mainTiles.contains(character); }
    /// A row of the maze, even if a stray symbol spoils it.
    bool isRow(qsizetype index) const { return isRow((*this)[index], m_separator); }
    /// Of one kind of tile, but for a door or two.
    bool isBorder(qsizetype index) const;
    /// Nothing but spaces and empty cells.
    bool isBlank(qsizetype index) const;
    bool holdsWord(qsizetype index) const { return holdsWord((*this)[index]); }
    /// Numbers of several digits, of which no character is a tile.
    bool areMeasurements() const;

private:
    void addMainTiles();
    bool isTile(QChar character) const;
    bool isRow(QStringView line, QChar separator) const;
    bool holdsWord(QStringView line) const;
    qsizetype lengthOfRows(QChar separator) const;
    qsizetype evenRows(QChar separator) const;
    QChar chooseSeparator() const;

    const QList<QStringView> &m_lines;
    QList<QStringView> m_sample;
    QString m_mainTiles;
    /// A hex digit for each cell.
    bool m_isHex = false;
    QChar m_separator;
};

} // namespace mazewright

#include "formats/walls/celltables.h"

#include "formats/cells.h"
#include "formats/symbols/objectliteral.h"
#include "formats/symbols/symbolgrid.h"
#include "formats/symbols/tilewords.h"
#include "formats/walls/cellobjects.h"
#include "formats/walls/wallbits.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr std::size_t MostHeadings = 30;

struct CellHeadings
{
    qsizetype line = 0;
    QChar separator;
    std::vector<QStringView> names;
};

std::optional<CellHeadings> findCellHeadings(const Source &source)
{
    const QList<QStringView> head = source.lines().mid(0, 10);
    for (qsizetype line = 0; line < head.size(); ++line) {
        for (const QChar separator : QStringView(u",;\t ")) {
            const std::vector<QStringView> names =
                splitCells(head[line].left(400), separator, MostHeadings);
            SideSet sides;
            int sideNames = 0;
            QJsonObject cell;
            for (const QStringView name : names) {
                cell[name] = 0;
                if (const std::optional<Side> side = sideNamed(name.toString())) {
                    sides.set(*side);
                    ++sideNames;
                }
            }
            // The letters of a spreadsheet's columns name each side more than once.
            if (sides.size() == 4 && sideNames == 4 && placeOf(cell) == Position{0, 0})
                return CellHeadings{line, separator, names};
        }
    }
    return std::nullopt;
}

std::optional<WallBits> bitsOfFlagLists(const QJsonArray &rows)
{
    WallBits bits{int(rows.at(0).toArray().size()), int(rows.size())};
    for (const auto &row : rows) {
        const QJsonArray cells = row.toArray();
        for (const auto &cell : cells) {
            const QJsonArray flags = cell.toArray();
            if (cells.size() != bits.columns || flags.size() != 4)
                return std::nullopt;
            SideSet set;
            for (const Side side : SideSet::all(4))
                set.set(side, flags[side].toVariant().toBool());
            bits.values.push_back(std::uint8_t(set.bits()));
        }
    }
    const bool isWhole = std::ssize(bits.values) == qsizetype(bits.columns) * bits.rows;
    return isWhole && std::min(bits.columns, bits.rows) >= 3 ? std::optional(std::move(bits))
                                                             : std::nullopt;
}

/// The first at any depth.
std::optional<WallBits> findFlagLists(const QJsonValue &value)
{
    for (const auto &member : value.toObject()) {
        if (std::optional<WallBits> bits = findFlagLists(member))
            return bits;
    }
    return bitsOfFlagLists(value.toArray());
}

} // namespace

bool hasCellTable(const Source &source)
{
    return findCellHeadings(source).has_value();
}

Maze readCellTable(const Source &source, const ReadOptions &options, Notes &notes)
{
    const auto [first, separator, names] = findCellHeadings(source).value_or(CellHeadings());
    QJsonArray cells;
    for (qsizetype line = first + 1; line < source.lines().size(); ++line) {
        reportProgress(options.progress, line, source.lines().size());
        const std::vector<QStringView> fields =
            splitCells(source.lines()[line], separator, names.size());
        QJsonObject cell;
        for (std::size_t column = 0; column < fields.size(); ++column) {
            if (const std::optional<int> number = wholeNumberIn(fields[column]))
                cell[names[column]] = *number;
            else if (const std::optional<bool> flag =
                         yesOrNoIn(fields[column].trimmed().toString()))
                cell[names[column]] = int(*flag);
        }
        if (!cell.isEmpty())
            cells.append(cell);
    }
    return readCellObjects(Source(QJsonDocument(cells).toJson(QJsonDocument::Compact)), options,
                           notes);
}

std::optional<Maze> readFlagLists(const Source &source, const ReadOptions &options, Notes &notes)
{
    static const QRegularExpression opening(
        R"(([\[{(]\s*){3}(([01]|true|false)\s*,\s*){3}([01]|true|false)\s*[\]})])",
        QRegularExpression::CaseInsensitiveOption);
    const std::optional<WallBits> bits =
        options.wallCharacters.isEmpty() && source.outskirts().contains(opening)
            ? findFlagLists(readObjectLiterals(source))
            : std::nullopt;
    if (!bits)
        return std::nullopt;
    Judge judge(options);
    proposeNamedSides(judge, *bits);
    proposeFourSides(judge, *bits);
    return judge.isSettled() ? std::optional(judge.verdict(notes, {})) : std::nullopt;
}

} // namespace mazewright

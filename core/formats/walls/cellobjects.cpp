#include "formats/walls/cellobjects.h"

#include "formats/cells.h"
#include "formats/symbols/objectliteral.h"
#include "formats/symbols/tilewords.h"
#include "formats/walls/wallbits.h"
#include "grid/gridcatalogue.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <ranges>

namespace mazewright {
namespace {

std::optional<bool> flagIn(const QJsonValue &value)
{
    if (value.isBool() || value.toInt(-1) == 0 || value.toInt(-1) == 1)
        return value.toVariant().toBool();
    return value.isString() ? yesOrNoIn(value.toString()) : std::nullopt;
}

/// Of fields that list sides or neighbours.
const QString ListKeys = "neighbou?rs|links|connections|passages|exits|moves?|walls";

std::optional<Side> sideTowards(Position own, Position other)
{
    if (own.x < 0 || other.x < 0
        || std::abs(qint64(other.x) - own.x) + std::abs(qint64(other.y) - own.y) != 1)
        return std::nullopt;
    if (other.x == own.x)
        return other.y < own.y ? North : South;
    return other.x < own.x ? West : East;
}

/// The sides in a list of their names, in a string such as "e,s" or "NSW", or towards a list of
/// cells.
std::optional<SideSet> listedSides(const QJsonValue &value, Position own)
{
    QJsonArray items = value.toArray();
    if (const QString text = value.toString(); value.isString())
        items = QJsonArray::fromStringList(
            text.split(text.contains(u',') ? "," : "", Qt::SkipEmptyParts));
    else if (!value.isArray())
        return std::nullopt;
    SideSet sides;
    for (const auto &item : std::as_const(items)) {
        const std::optional<Side> side = item.isObject()
                                             ? sideTowards(own, placeOf(item.toObject()))
                                             : sideNamed(item.toString());
        if (!side)
            return std::nullopt;
        sides.set(*side);
    }
    return sides;
}

std::optional<SideSet> sidesOfCell(const QJsonObject &cell)
{
    SideSet named;
    SideSet set;
    for (auto field = cell.begin(); field != cell.end(); ++field) {
        if (const std::optional<SideSet> inner =
                field->isObject() ? sidesOfCell(field->toObject()) : std::nullopt)
            return inner;
        // A list of four runs clockwise from the top, as in CSS.
        if (const QJsonArray list = field->toArray();
            list.size() == 4 && std::ranges::all_of(std::views::iota(0, 4), [&](int side) {
                return flagIn(list[side]).has_value();
            })) {
            for (const Side side : SideSet::all(4))
                set.set(side, flagIn(list[side]) == true);
            return set;
        }
        if (const std::optional<Side> side =
                flagIn(*field) ? sideNamed(field.key()) : std::nullopt) {
            named.set(*side);
            set.set(*side, flagIn(*field) == true);
        }
    }
    if (named.size() == 4)
        return set;
    static const QRegularExpression listKey(QRegularExpression::anchoredPattern(ListKeys),
                                            QRegularExpression::CaseInsensitiveOption);
    const QString key = cell.keys().filter(listKey).value(0);
    return listedSides(cell[key], placeOf(cell));
}

std::uint8_t markFor(const QString &symbol)
{
    if (symbol == u"S")
        return WallBits::Start;
    return symbol == u"G" ? WallBits::Goal : 0;
}

struct PlacedCell
{
    Position at;
    SideSet sides;
    std::uint8_t mark = 0;
    /// If not, nothing says which part of `at` is the row.
    bool hasCoordinates = false;
};

/// `width` is that of a single list whose cells have no coordinates.
std::vector<PlacedCell> placedCellsOf(const QJsonArray &list, int width)
{
    std::vector<PlacedCell> cells;
    const auto add = [&](const QJsonValue &value, Position byOrder) {
        const QJsonObject cell = value.toObject();
        const std::optional<SideSet> sides = sidesOfCell(cell);
        if (!sides)
            throw Error(
                Text::tr("cell %1 of the list does not give all four sides").arg(cells.size() + 1));
        const Position own = placeOf(cell);
        const bool hasCoordinates = own.x >= 0 && own.y >= 0;
        cells.push_back({hasCoordinates ? own : byOrder, *sides, markFor(symbolForFields(cell)),
                         hasCoordinates});
    };
    for (int index = 0; index < list.size(); ++index) {
        const QJsonArray row = itemsOf(list[index]);
        for (int x = 0; x < row.size(); ++x)
            add(row[x], {x, index});
        if (row.isEmpty())
            add(list[index], width > 0 ? Position{index % width, index / width} : Position{-1, -1});
    }
    return cells;
}

/// Under keys such as "(2, 1)". Empty if the object has other members.
std::vector<PlacedCell> keyedCellsOf(const QJsonObject &object)
{
    std::vector<PlacedCell> cells;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const std::vector<int> pair = numbersInLine(member.key(), 2);
        const std::optional<SideSet> sides =
            pair.size() == 2 ? sidesOfCell(member->toObject()) : std::nullopt;
        if (!sides)
            return {};
        cells.push_back({{pair[1], pair[0]}, *sides, markFor(symbolForFields(member->toObject()))});
    }
    return cells;
}

/// Ends such as "start": {"x": 1, "y": 1} count as the cells' own coordinates do, which may be from
/// 1 or from the bottom.
void markListedEnds(std::vector<PlacedCell> &cells, const QJsonObject &beside)
{
    const auto cellFor = [&](QStringView symbol) {
        for (auto member = beside.begin(); member != beside.end(); ++member) {
            if (symbolForFields({{member.key(), true}}) == symbol)
                return std::ranges::find(cells, placeOf(member->toObject()), &PlacedCell::at);
        }
        return cells.end();
    };
    const auto start = cellFor(u"S");
    const auto goal = cellFor(u"G");
    if (start != cells.end() && goal != cells.end() && start->hasCoordinates) {
        start->mark |= WallBits::Start;
        goal->mark |= WallBits::Goal;
    }
}

/// Those of the first list of cells at any depth.
std::vector<PlacedCell> findPlacedCells(const QJsonValue &value, int width)
{
    const QJsonObject object = value.toObject();
    const QJsonArray list =
        value.isArray() || value["0"]["1"].isObject() ? itemsOf(value) : QJsonArray();
    const QJsonArray row = itemsOf(list.at(0));
    const QJsonValue first = row.isEmpty() ? list.at(0) : row.at(0);
    if (sidesOfCell(first.toObject()))
        return placedCellsOf(list, width);
    if (std::vector<PlacedCell> cells = keyedCellsOf(object); !cells.empty())
        return cells;
    width = std::max(width, wholeNumberUnder(object, {"width", "cols", "columns", "size"}));
    for (const auto &member : object) {
        if (std::vector<PlacedCell> cells = findPlacedCells(member, width); !cells.empty()) {
            markListedEnds(cells, object);
            return cells;
        }
    }
    return list.isEmpty() ? std::vector<PlacedCell>() : findPlacedCells(list.first(), width);
}

WallBits bitsOfCells(const std::vector<PlacedCell> &cells)
{
    if (cells.empty())
        throw Error(Text::tr("there is no list of cells with four sides"));
    const auto [left, right] = std::ranges::minmax(
        cells | std::views::transform([](const PlacedCell &cell) { return cell.at.x; }));
    const auto [top, bottom] = std::ranges::minmax(
        cells | std::views::transform([](const PlacedCell &cell) { return cell.at.y; }));
    if (left < 0)
        throw Error(Text::tr("the cells have no coordinates, and no width is given"));
    checkGridSize("square", qsizetype(right) - left + 1, qsizetype(bottom) - top + 1);

    constexpr std::uint8_t missing = 0xff;
    WallBits bits{right - left + 1, bottom - top + 1};
    bits.values.assign(std::size_t(bits.columns) * bits.rows, missing);
    for (const PlacedCell &cell : cells)
        bits.values[std::size_t(cell.at.y - top) * bits.columns + cell.at.x - left] =
            std::uint8_t(cell.sides.bits() | cell.mark);
    if (cells.size() != bits.values.size() || std::ranges::count(bits.values, missing) > 0)
        throw Error(Text::tr("the %1 cells do not fill a grid of %2 x %3")
                        .arg(cells.size())
                        .arg(bits.columns)
                        .arg(bits.rows));
    return bits;
}

} // namespace

std::optional<Side> sideNamed(const QString &key)
{
    static const QRegularExpression trimmings(
        "has|is_?|walls?|open|door|prevent|block(ed|s)?|[_ -]");
    static const std::array<QStringList, 4> names{{{"north", "n", "top", "up", "t", "u"},
                                                   {"east", "e", "right", "r"},
                                                   {"south", "s", "bottom", "down", "b", "d"},
                                                   {"west", "w", "left", "l"}}};
    const QString bare = key.toLower().remove(trimmings);
    const auto *const found =
        std::ranges::find_if(names, [&](const QStringList &list) { return list.contains(bare); });
    return found == names.end() ? std::nullopt : std::optional(Side(found - names.begin()));
}

bool hasCellObjects(const Source &source)
{
    static const QRegularExpression side(
        R"re([{,]\s*["']?(\w*(north|top|up)\w*|n)["']?\s*:\s*(true|false|[01]\b|["'](wall|open|closed|passage|path)["'])|\b(walls|borders|neighbou?rs)["']?\s*:\s*\[(\s*(true|false|[01])\s*,){3}\s*\w+\s*\])re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression list(
        "\"(" + ListKeys
            + R"re()"\s*:\s*(\[\s*\{\s*"(x|row)"|\[?\s*"(north|south|east|west|up|down|left|right|[nesw,]{1,7})"))re",
        QRegularExpression::CaseInsensitiveOption);
    const QString head = QString::fromUtf8(source.utf8().left(100'000)).trimmed();
    // A style sheet has its tops too, but few.
    const bool isJson = head.startsWith(u'{') || head.startsWith(u'[');
    return std::max(head.count(side), head.count(list)) >= (isJson ? 4 : 16)
           && !head.contains("\"mazewright-");
}

Maze readCellObjects(const Source &source, const ReadOptions &options, Notes &notes)
{
    Judge judge(options);
    proposeNamedSides(judge, bitsOfCells(findPlacedCells(readObjectLiterals(source), 0)));
    return judge.verdict(notes, Text::tr("its cells disagree on the walls between them"));
}

} // namespace mazewright

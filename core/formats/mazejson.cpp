#include "formats/mazejson.h"

#include "base/largememory.h"
#include "formats/fittingjson.h"
#include "grid/fittedgeometry.h"
#include "qtbase/qtext.h"

#include <QtEndian>

namespace mazewright {
namespace {

/// Packs bits from the lowest of each byte up.
class BitWriter
{
public:
    explicit BitWriter(std::size_t mostBits)
        : m_words(mostBits / 32 + 1)
    {}

    /// At most 32 at a time.
    void add(std::uint32_t bits, std::size_t count = 1)
    {
        m_waiting |= std::uint64_t(bits) << m_count % 32;
        const std::size_t word = m_count / 32;
        m_count += count;
        if (m_count / 32 != word) {
            m_words[word] = qToLittleEndian(quint32(m_waiting));
            m_waiting >>= 32;
        }
    }

    QJsonValue toBase64()
    {
        m_words[m_count / 32] = qToLittleEndian(quint32(m_waiting));
        const auto *bytes = reinterpret_cast<const char *>(&m_words[0]);
        return QLatin1String(QByteArray::fromRawData(bytes, qsizetype(m_count + 7) / 8).toBase64());
    }

private:
    ZeroedArray<quint32> m_words;
    std::uint64_t m_waiting = 0;
    std::size_t m_count = 0;
};

std::vector<bool> readBits(const JsonField &field, std::size_t count)
{
    const QByteArray bytes = field.toBytes();
    if (std::size_t(bytes.size()) != (count + 7) / 8) {
        field.fail(Text::tr("it has %n byte(s), but this grid needs %1", nullptr, int(bytes.size()))
                       .arg((count + 7) / 8));
    }
    std::vector<bool> bits(count);
    for (std::size_t index = 0; index < count; ++index)
        bits[index] = (bytes[qsizetype(index / 8)] >> index % 8 & 1) != 0;
    return bits;
}

template <class BitOfCell>
QJsonValue packCells(const Grid &grid, BitOfCell bitOf)
{
    const CellId cells = grid.cellCount();
    BitWriter bits(cells);
    for (CellId cell = 0; cell < cells; ++cell)
        bits.add(bitOf(cell));
    return bits.toBase64();
}

/// Visits the cells with those of their sides that the file lists, which is each inner wall once.
template <class Visit>
void forListedSides(const Grid &grid, Visit visit)
{
    grid.withAdjacency([&](const auto &adjacency) {
        const CellId cells = grid.cellCount();
        for (CellId cell = 0; cell < cells; ++cell)
            visit(adjacency, cell, grid.innerSides(cell) & adjacency.sidesToLaterCells(cell));
    });
}

QJsonValue packWalls(const Maze &maze)
{
    BitWriter walls(std::size_t(maze.grid().cellCount()) * MaxSides / 2);
    forListedSides(maze.grid(), [&](const auto &, CellId cell, SideSet listed) {
        const SideSet shut = listed - maze.passages(cell);
        // Nearly every square cell has these two, which are neighbouring bits.
        if (listed == (SideSet::of(East) | SideSet::of(South))) {
            walls.add(shut.bits() >> East, 2);
            return;
        }
        for (const Side side : listed)
            walls.add(shut.has(side));
    });
    return walls.toBase64();
}

QJsonArray sideToJson(const Grid &grid, CellId cell, Side side)
{
    QJsonArray entry = toJson(grid, cell);
    entry.append(side);
    return entry;
}

QJsonObject gridToJson(const Grid &grid)
{
    QJsonObject json{
        {"id", toQString(grid.type().id)}, {"columns", grid.columns()}, {"rows", grid.rows()}};
    if (grid.type().isRandom)
        json["seed"] = QString::number(grid.spec().seed);
    if (grid.floors() > 1)
        json["floors"] = grid.floors();
    if (grid.fitted())
        json["fitted"] = toJson(grid.fitted()->fitting());
    if (grid.isMasked())
        json["mask"] = packCells(grid, [&](CellId cell) { return grid.contains(cell); });
    QJsonArray crossings;
    for (const Crossing &crossing : grid.crossings())
        crossings.append(sideToJson(grid, crossing.cell, crossing.over));
    if (grid.isWoven())
        json["crossings"] = crossings;
    return json;
}

template <class Make>
GridPtr makeGridAt(const JsonField &field, Make make)
{
    try {
        return make();
    } catch (const Error &error) {
        field.fail(error.text());
    }
}

GridPtr gridFromJson(const JsonField &json)
{
    const std::string id = json["id"].toString().toStdString();
    const std::int64_t columns = json["columns"].toInteger();
    const std::int64_t rows = json["rows"].toInteger();
    const std::uint64_t seed = json["seed"].isPresent() ? json["seed"].toSeed() : 0;
    const int floors =
        json["floors"].isPresent() ? int(json["floors"].toInteger(1, MostFloors)) : 1;
    std::optional<Fitting> fitting;
    if (json["fitted"].isPresent())
        fitting = fittingFromJson(json["fitted"]);
    GridPtr grid = makeGridAt(json, [&] {
        checkGridSize(id, columns, rows);
        const GridSpec spec{id, int(columns), int(rows), seed, floors};
        return fitting ? Grid::createFitted(spec, std::move(*fitting)) : Grid::create(spec);
    });
    if (json["mask"].isPresent())
        grid = grid->withMask(readBits(json["mask"], grid->cellCount()));

    std::vector<Crossing> crossings;
    for (const JsonField &entry : json["crossings"].items())
        crossings.push_back(
            {cellFromJson(*grid, entry, 3), Side(entry.items()[2].toInteger(0, MaxSides - 1))});
    if (crossings.empty())
        return grid;
    return makeGridAt(json["crossings"], [&] { return grid->withCrossings(crossings); });
}

Maze thinWallsFromJson(const GridPtr &grid, const JsonField &root)
{
    std::size_t count = 0;
    forListedSides(*grid,
                   [&count](const auto &, CellId, SideSet listed) { count += listed.size(); });
    const std::vector<bool> isShut = readBits(root["walls"], count);

    Maze maze(grid, Maze::Fill::Full);
    SideSet *const passages = maze.editPassages();
    auto next = isShut.begin();
    forListedSides(*grid, [&](const auto &adjacency, CellId cell, SideSet listed) {
        for (const Side side : listed) {
            const bool open = !*next++;
            passages[cell].set(side, open);
            passages[adjacency.neighbour(cell, side)].set(adjacency.backSide(cell, side), open);
        }
    });
    for (const JsonField &entry : root["openings"].items()) {
        const Wall wall{cellFromJson(*grid, entry, 3),
                        Side(entry.items()[2].toInteger(0, MaxSides - 1))};
        if (!grid->borderSides(wall.cell).has(wall.side))
            entry.fail(Text::tr("this side is not on the border"));
        maze.setOpen(wall, true);
    }
    return maze;
}

constexpr std::string_view CostDigits("0123456789abcdef");

void readCosts(Maze &maze, const JsonField &field)
{
    const QByteArray digits = field.toString().toLatin1();
    if (digits.size() != qsizetype(maze.grid().cellCount())) {
        field.fail(
            Text::tr("it has %n digit(s), but this grid needs %1", nullptr, int(digits.size()))
                .arg(maze.grid().cellCount()));
    }
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const std::size_t cost = CostDigits.find(digits[cell], PlainCost);
        if (cost == std::string_view::npos)
            field.fail(Text::tr("digit %1 is not from 1 to f").arg(cell + 1));
        maze.setCost(cell, int(cost));
    }
}

} // namespace

QJsonArray toJson(const Grid &grid, CellId cell)
{
    const Position position = grid.position(cell);
    return {position.x, position.y};
}

CellId cellFromJson(const Grid &grid, const JsonField &field, std::size_t length)
{
    const std::vector<JsonField> parts = field.items(length);
    constexpr int most = std::numeric_limits<int>::max();
    const Position position{int(parts[0].toInteger(0, most)), int(parts[1].toInteger(0, most))};
    const CellId cell = grid.cellAt(position);
    if (!grid.contains(cell))
        field.fail(Text::tr("cell %1,%2 is outside the maze").arg(position.x).arg(position.y));
    return cell;
}

QJsonObject toJson(const Maze &maze)
{
    const Grid &grid = maze.grid();
    QJsonObject json{{"grid", gridToJson(grid)}};
    if (grid.hasBlocks()) {
        json["blocks"] = packCells(grid, [&](CellId cell) { return maze.isSolid(cell); });
    } else {
        json["walls"] = packWalls(maze);
        QJsonArray openings;
        for (const Wall opening : maze.openings())
            openings.append(sideToJson(grid, opening.cell, opening.side));
        json["openings"] = openings;
    }
    if (maze.hasCosts()) {
        QByteArray digits(grid.cellCount(), Qt::Uninitialized);
        for (CellId cell = 0; cell < grid.cellCount(); ++cell)
            digits[cell] = CostDigits[maze.cost(cell)];
        json["costs"] = QLatin1String(digits);
    }

    json["start"] = maze.ends().start == NoCell ? QJsonValue() : toJson(grid, maze.ends().start);
    QJsonArray goals;
    for (const CellId goal : maze.ends().goals)
        goals.append(toJson(grid, goal));
    json["goals"] = goals;
    return json;
}

Maze mazeFromJson(const JsonField &root)
{
    const GridPtr grid = gridFromJson(root["grid"]);
    Maze maze = grid->hasBlocks() ? Maze(grid, readBits(root["blocks"], grid->cellCount()))
                                  : thinWallsFromJson(grid, root);
    if (root["costs"].isPresent())
        readCosts(maze, root["costs"]);

    Ends ends;
    if (root["start"].isPresent())
        ends.start = cellFromJson(*grid, root["start"]);
    for (const JsonField &goal : root["goals"].items())
        ends.goals.push_back(cellFromJson(*grid, goal));
    maze.setEnds(std::move(ends));
    return maze;
}

} // namespace mazewright

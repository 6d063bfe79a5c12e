#include "formats/tiled/tiledreader.h"

#include "formats/judging/inferends.h"
#include "formats/tiled/tiledends.h"
#include "formats/tiled/tiledguess.h"
#include "formats/tiled/tiledjson.h"
#include "formats/tiled/tiledlayers.h"
#include "formats/tiled/tiledproperties.h"
#include "formats/tiled/tiledsets.h"
#include "formats/walls/wallbits.h"
#include "qtbase/qtext.h"

#include <QTransform>

#include <ranges>

namespace mazewright {
namespace {

bool hasWallLines(const TiledLayer &layer)
{
    return layer.isNamedWall
           && std::ranges::any_of(
               layer.fields["objects"].toVariant().toList(),
               [](const QVariant &object) { return object.toMap().contains("polyline"); });
}

QSizeF tileSizeOf(const QJsonObject &map)
{
    // Along both axes of an isometric map, objects are placed in tile heights.
    const QStringView across = map["orientation"] == "isometric" ? u"tileheight" : u"tilewidth";
    return {std::max(1.0, numberUnder(map, across)),
            std::max(1.0, numberUnder(map, u"tileheight"))};
}

QStringList labelsOf(const QJsonObject &object)
{
    return {object["type"].toString(), object["class"].toString(), object["name"].toString()};
}

using Layers = std::vector<TiledLayer>;

struct Walls
{
    Maze maze;
    Notes notes;
    bool isGuessed = false;
};

/// Whether the hidden layers wreck the maze that is shown, or hold another. Those that only add
/// some walls, or leave out the scenery, are its collisions.
bool isOtherMaze(const Maze &withHidden, const Maze &shown)
{
    if (withHidden == shown)
        return false;
    CellId opened = 0;
    CellId shut = 0;
    for (CellId cell = 0; cell < shown.grid().cellCount(); ++cell) {
        opened += CellId(withHidden.isFree(cell) && shown.isSolid(cell));
        shut += CellId(withHidden.isSolid(cell) && shown.isFree(cell));
    }
    return 25 * std::min(opened, shut) > shown.grid().cellCount()
           || likenessOf(shown).score > 2 * likenessOf(withHidden).score;
}

class TiledReader
{
public:
    TiledReader(const QJsonObject &map, const ReadOptions &options, Notes &notes)
        : m_options(options)
        , m_notes(notes)
        , m_tileSize(tileSizeOf(map))
        , m_layers(layersOf(map, m_tileSize))
        , m_extent(extentOf(m_layers))
        , m_sets(map, options.folder, notes)
    {}

    Maze read()
    {
        auto [maze, notes, isGuessed] = wallsLessDrafts();
        std::ranges::move(notes, std::back_inserter(m_notes));
        Ends marked = ends(maze.grid());
        // A tile that shows an end was no wall.
        if (isGuessed && maze.grid().hasBlocks()) {
            for (const CellId goal : marked.goals)
                maze.setSolid(goal, false);
            if (marked.start != NoCell)
                maze.setSolid(marked.start, false);
        }
        if (marked.goals.empty())
            marked.goals = maze.ends().goals;
        maze.setEnds(std::move(marked));
        return std::move(maze);
    }

private:
    Walls wallsIn(const Layers &layers, const ReadOptions &options)
    {
        Notes notes;
        std::optional<Maze> maze;
        if (options.wallCharacters.isEmpty() && m_sets.hasSides())
            maze = declaredSides(layers, options, notes);
        if (options.wallCharacters.isEmpty() && !maze)
            maze = declaredWalls(layers, notes);
        const bool isGuessed = !maze;
        if (isGuessed)
            maze = guessedWalls(layers, options, notes);
        return {std::move(*maze), std::move(notes), isGuessed};
    }

    /// Nothing unless some layers are left out, and the others clearly make a maze in a border.
    std::optional<Walls> mazeWithout(bool TiledLayer::*isLeftOut)
    {
        Layers shown = m_layers;
        if (std::erase_if(shown, std::mem_fn(isLeftOut)) == 0
            || std::ranges::none_of(shown, &TiledLayer::hasTiles))
            return std::nullopt;
        // The user chooses among the readings of all layers.
        ReadOptions unchosen = m_options;
        unchosen.reading = 0;
        try {
            Walls walls = wallsIn(shown, unchosen);
            walls.notes.push_back(
                Text::tr("hidden layers were left out, since they spoil the maze"));
            return isMazeInBorder(walls.maze) ? std::optional(std::move(walls)) : std::nullopt;
        } catch (const Error &) {
            return std::nullopt;
        }
    }

    // Hidden layers may be drafts or other levels. A hidden group is likelier to be one than a
    // hidden layer is, which often holds the collisions of what is shown.
    Walls wallsLessDrafts()
    {
        std::vector<Walls> barer;
        for (const auto isLeftOut : {&TiledLayer::isInHiddenGroup, &TiledLayer::isHidden}) {
            if (std::optional<Walls> shown = mazeWithout(isLeftOut))
                barer.push_back(std::move(*shown));
        }
        Walls walls = [&] {
            try {
                return wallsIn(m_layers, m_options);
            } catch (const AmbiguousInput &) {
                if (barer.empty())
                    throw;
                return barer.front();
            }
        }();
        for (Walls &shown : barer) {
            if (isOtherMaze(walls.maze, shown.maze))
                walls = std::move(shown);
        }
        return walls;
    }

    QPolygonF inTiles(const QJsonObject &object, const TiledLayer &layer) const
    {
        const QPolygonF pixels = m_sets.outlineOf(object).translated(layer.offset);
        return QTransform::fromScale(1 / m_tileSize.width(), 1 / m_tileSize.height())
            .map(pixels)
            .translated(-m_extent.topLeft());
    }

    /// From a layer whose tiles are cells, each with a property for its sides.
    std::optional<Maze> declaredSides(const Layers &layers, const ReadOptions &options,
                                      Notes &notes) const
    {
        Judge judge(options);
        bool hasCells = false;
        for (const TiledLayer &layer : layers | std::views::filter(&TiledLayer::hasTiles)) {
            WallBits bits{m_extent.width(), m_extent.height()};
            qsizetype cells = 0;
            for (const quint32 id : idsOf(layer, m_extent)) {
                const TiledSets::Tile *tile = m_sets.tile(id);
                const std::optional<SideSet> sides = tile ? tile->sides : std::nullopt;
                bits.values.push_back(std::uint8_t(sides.value_or(SideSet()).bits()));
                cells += int(sides.has_value());
            }
            if (2 * cells > std::ssize(bits.values)) {
                proposeNamedSides(judge, bits);
                hasCells = true;
            }
        }
        if (hasCells && !judge.isSettled())
            throw Error(Text::tr("its tiles have walls along their sides, which do not make a "
                                 "maze; those of flipped tiles are not read"));
        return hasCells ? std::optional(judge.verdict(notes, {})) : std::nullopt;
    }

    std::optional<Maze> declaredWalls(const Layers &layers, Notes &notes)
    {
        const GridPtr grid = Grid::create({"blocks", m_extent.width(), m_extent.height()});
        std::vector<bool> solid(grid->cellCount());
        std::vector<bool> colliding(grid->cellCount());
        std::vector<std::pair<CellId, int>> costs;
        bool isDeclared = false;
        for (std::size_t index = 0; index < layers.size(); ++index) {
            reportProgress(m_options.progress, qsizetype(index), std::ssize(layers));
            const TiledLayer &layer = layers[index];
            std::vector<bool> &walls = namesCollisions(layer.name()) ? colliding : solid;
            const bool hasWalls = layer.hasTiles() ? addTiles(layer, walls, costs)
                                                   : addShapes(layer, walls) && layer.isNamedWall;
            if (hasWalls && layer.isHidden)
                notes.push_back(Text::tr("walls were taken from the hidden layer \"%1\"")
                                    .arg(verbatim(layer.name())));
            isDeclared |= hasWalls;
        }
        // A few crates among the things do not mean that the tiles hold no walls.
        if (!isDeclared && 5 * std::ranges::count(solid, true) < std::ssize(solid))
            return std::nullopt;
        Maze maze(grid, joined(std::move(solid), colliding, notes));
        for (const auto &[cell, cost] : costs)
            maze.setCost(cell, cost);
        return maze;
    }

    /// A layer of collisions either adds to the walls, or traces them and leaves out their doors.
    static std::vector<bool> joined(std::vector<bool> walls, const std::vector<bool> &colliding,
                                    Notes &notes)
    {
        const auto drawn = std::ranges::count(walls, true);
        qsizetype doors = 0;
        for (std::size_t tile = 0; tile < walls.size(); ++tile) {
            doors += int(walls[tile] && !colliding[tile]);
            walls[tile] = walls[tile] || colliding[tile];
        }
        if (doors == 0 || 4 * doors > drawn)
            return walls;
        notes.push_back(Text::tr("%n tile(s) of wall that the collision layer leaves out "
                                 "became floor",
                                 nullptr, int(doors)));
        return colliding;
    }

    /// Whether the layer says anything about walls.
    bool addTiles(const TiledLayer &layer, std::vector<bool> &solid,
                  std::vector<std::pair<CellId, int>> &costs) const
    {
        const std::vector<quint32> ids = idsOf(layer, m_extent);
        bool hasMarkedWall = false;
        bool hasMarkedFloor = false;
        for (CellId cell = 0; cell < ids.size(); ++cell) {
            const TiledSets::Tile *tile = m_sets.tile(ids[cell]);
            if (!tile)
                continue;
            solid[cell] = solid[cell] || tile->isWall;
            hasMarkedWall |= tile->isWall;
            hasMarkedFloor |= tile->label == "floor" && m_sets.hasWalls();
            if (tile->cost != PlainCost)
                costs.emplace_back(cell, tile->cost);
        }
        // With no gaps, the layer must hold floors too.
        const std::size_t gaps = std::ranges::count(ids, 0U);
        if (hasMarkedWall || !layer.isNamedWall || gaps == 0 || gaps == ids.size())
            return hasMarkedWall || hasMarkedFloor;
        for (CellId cell = 0; cell < ids.size(); ++cell)
            solid[cell] = solid[cell] || ids[cell] != 0;
        return true;
    }

    bool addShapes(const TiledLayer &layer, std::vector<bool> &solid)
    {
        bool coversTile = false;
        const QRectF all({}, m_extent.size());
        for (const auto &object : layer.fields["objects"].toArray()) {
            const QJsonObject fields = m_sets.completed(object.toObject());
            if (!m_sets.isWall(fields)
                && (!layer.isNamedWall || TiledEnds::namesEnd(labelsOf(fields))))
                continue;
            const QPolygonF shape = inTiles(fields, layer);
            const QRect box = (shape.boundingRect() & all).toAlignedRect();
            for (int y = box.top(); y <= box.bottom(); ++y) {
                reportProgress(m_options.progress, y, m_extent.height());
                for (int x = box.left(); x <= box.right(); ++x) {
                    if (shape.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill))
                        solid[std::size_t(y) * m_extent.width() + x] = coversTile = true;
                }
            }
        }
        return coversTile;
    }

    Maze guessedWalls(const Layers &layers, const ReadOptions &options, Notes &notes) const
    {
        try {
            return guessTiledWalls(layers, m_extent, options, notes);
        } catch (const AmbiguousInput &) {
            if (std::ranges::any_of(layers, hasWallLines))
                throw Error(Text::tr("the walls are polylines, which are not read; draw them as "
                                     "rectangles, polygons or tiles"));
            throw;
        }
    }

    Ends ends(const Grid &grid)
    {
        TiledEnds found;
        for (const TiledLayer &layer : m_layers) {
            for (const auto &item : layer.fields["objects"].toArray()) {
                const QJsonObject object = m_sets.completed(item.toObject());
                const QPointF at = inTiles(object, layer).boundingRect().center();
                const bool isInside =
                    at.x() >= 0 && at.y() >= 0 && at.x() < grid.columns() && at.y() < grid.rows();
                found.add(labelsOf(object),
                          isInside ? grid.cellAt({int(at.x()), int(at.y())}) : NoCell);
            }
        }
        for (const TiledLayer &layer : m_layers) {
            if (layer.hasTiles())
                addMarkedTiles(found, layer);
        }
        return found.ends(m_notes);
    }

    /// The rare tiles that are called an end, or that lie in a layer of that name.
    void addMarkedTiles(TiledEnds &found, const TiledLayer &layer) const
    {
        if (!m_sets.hasEnds() && !TiledEnds::namesEnd({layer.name()}))
            return;
        constexpr std::size_t mostMarks = 12;
        const std::vector<quint32> ids = idsOf(layer, m_extent);
        std::map<quint32, std::vector<CellId>> places;
        for (CellId cell = 0; cell < ids.size(); ++cell) {
            if (ids[cell] != 0 && places[ids[cell]].size() <= mostMarks)
                places[ids[cell]].push_back(cell);
        }
        for (const auto &[id, cells] : places) {
            const TiledSets::Tile *tile = m_sets.tile(id);
            for (const CellId cell : cells.size() <= mostMarks ? cells : std::vector<CellId>())
                found.add({tile ? tile->label : QString(), layer.name()}, cell);
        }
    }

    const ReadOptions &m_options;
    Notes &m_notes;
    QSizeF m_tileSize;
    Layers m_layers;
    QRect m_extent;
    TiledSets m_sets;
};

} // namespace

Puzzle readTiledMap(const Source &source, const ReadOptions &options, Notes &notes)
{
    const QJsonObject map = parseTiledFile(source);
    if (const QString orientation = map["orientation"].toString();
        orientation == "hexagonal" || orientation == "staggered")
        throw Error(Text::tr("the map is %1, and only a grid of squares can be read")
                        .arg(verbatim(orientation)));
    Maze maze = TiledReader(map, options, notes).read();
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright

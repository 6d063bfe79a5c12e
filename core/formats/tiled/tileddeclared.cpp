#include "formats/tiled/tileddeclared.h"

#include "formats/tiled/tiledends.h"
#include "formats/tiled/tiledproperties.h"
#include "formats/walls/wallbits.h"
#include "qtbase/qtext.h"

#include <QJsonArray>

#include <ranges>

namespace mazewright {
namespace {

/// From a layer whose tiles are cells, each with a property for its sides.
std::optional<Maze> declaredSides(const TiledParts &map, const TiledLayers &layers,
                                  const ReadOptions &options, Notes &notes)
{
    Judge judge(options);
    bool hasCells = false;
    for (const TiledLayer &layer : layers | std::views::filter(&TiledLayer::hasTiles)) {
        WallBits bits{map.extent.width(), map.extent.height()};
        qsizetype cells = 0;
        for (const quint32 id : idsOf(layer, map.extent)) {
            const TiledSets::Tile *tile = map.sets.tile(id);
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

/// A layer of collisions either adds to the walls, or traces them and leaves out their doors.
std::vector<bool> joined(std::vector<bool> walls, const std::vector<bool> &colliding, Notes &notes)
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
bool addTiles(const TiledParts &map, const TiledLayer &layer, std::vector<bool> &solid,
              std::vector<std::pair<CellId, int>> &costs)
{
    const std::vector<quint32> ids = idsOf(layer, map.extent);
    bool hasMarkedWall = false;
    bool hasMarkedFloor = false;
    for (CellId cell = 0; cell < ids.size(); ++cell) {
        const TiledSets::Tile *tile = map.sets.tile(ids[cell]);
        if (!tile)
            continue;
        solid[cell] = solid[cell] || tile->isWall;
        hasMarkedWall |= tile->isWall;
        hasMarkedFloor |= tile->label == "floor" && map.sets.hasWalls();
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

bool addShapes(TiledParts &map, const TiledLayer &layer, std::vector<bool> &solid,
               Progress *progress)
{
    bool coversTile = false;
    const QRectF all({}, map.extent.size());
    for (const auto &object : layer.fields["objects"].toArray()) {
        const QJsonObject fields = map.sets.completed(object.toObject());
        if (!map.sets.isWall(fields)
            && (!layer.isNamedWall || TiledEnds::namesEnd(labelsOf(fields))))
            continue;
        const QPolygonF shape = map.outlineInTiles(fields, layer);
        const QRect box = (shape.boundingRect() & all).toAlignedRect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            reportProgress(progress, y, map.extent.height());
            for (int x = box.left(); x <= box.right(); ++x) {
                if (shape.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill))
                    solid[std::size_t(y) * map.extent.width() + x] = coversTile = true;
            }
        }
    }
    return coversTile;
}

std::optional<Maze> declaredBlocks(TiledParts &map, const TiledLayers &layers, Progress *progress,
                                   Notes &notes)
{
    const GridPtr grid = Grid::create({"blocks", map.extent.width(), map.extent.height()});
    std::vector<bool> solid(grid->cellCount());
    std::vector<bool> colliding(grid->cellCount());
    std::vector<std::pair<CellId, int>> costs;
    bool isDeclared = false;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        reportProgress(progress, qsizetype(index), std::ssize(layers));
        const TiledLayer &layer = layers[index];
        std::vector<bool> &walls = namesCollisions(layer.name()) ? colliding : solid;
        const bool hasWalls = layer.hasTiles()
                                  ? addTiles(map, layer, walls, costs)
                                  : addShapes(map, layer, walls, progress) && layer.isNamedWall;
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

} // namespace

std::optional<Maze> declaredTiledWalls(TiledParts &map, const TiledLayers &layers,
                                       const ReadOptions &options, Notes &notes)
{
    std::optional<Maze> cells =
        map.sets.hasSides() ? declaredSides(map, layers, options, notes) : std::nullopt;
    return cells ? cells : declaredBlocks(map, layers, options.progress, notes);
}

} // namespace mazewright

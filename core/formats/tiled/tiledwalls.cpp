#include "formats/tiled/tiledwalls.h"

#include "formats/judging/likeness.h"
#include "formats/source.h"
#include "formats/tiled/tileddeclared.h"
#include "formats/tiled/tiledguess.h"

namespace mazewright {
namespace {

bool hasWallLines(const TiledLayer &layer)
{
    return layer.isNamedWall
           && std::ranges::any_of(
               layer.fields["objects"].toVariant().toList(),
               [](const QVariant &object) { return object.toMap().contains("polyline"); });
}

TiledWalls wallsIn(TiledParts &map, const TiledLayers &layers, const ReadOptions &options)
{
    Notes notes;
    if (std::optional<Maze> declared = options.wallCharacters.isEmpty()
                                           ? declaredTiledWalls(map, layers, options, notes)
                                           : std::nullopt)
        return {std::move(*declared), std::move(notes)};
    try {
        Maze guessed = guessTiledWalls(layers, map.extent, options, notes);
        return {std::move(guessed), std::move(notes), true};
    } catch (const AmbiguousInput &) {
        if (std::ranges::any_of(layers, hasWallLines))
            throw Error(Text::tr("the walls are polylines, which are not read; draw them as "
                                 "rectangles, polygons or tiles"));
        throw;
    }
}

/// Nothing unless some layers are left out, and the others clearly make a maze in a border.
std::optional<TiledWalls> mazeWithout(TiledParts &map, bool TiledLayer::*isLeftOut,
                                      ReadOptions options)
{
    TiledLayers shown = map.layers;
    if (std::erase_if(shown, std::mem_fn(isLeftOut)) == 0
        || std::ranges::none_of(shown, &TiledLayer::hasTiles))
        return std::nullopt;
    // The user chooses among the readings of all layers.
    options.reading = 0;
    try {
        TiledWalls walls = wallsIn(map, shown, options);
        walls.hasDrafts = true;
        walls.notes.push_back(Text::tr("hidden layers were left out, since they spoil the maze"));
        return isMazeInBorder(walls.maze) ? std::optional(std::move(walls)) : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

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

} // namespace

// Hidden layers may be drafts or other levels. A hidden group is likelier to be one than a
// hidden layer is, which often holds the collisions of what is shown.
TiledWalls tiledWallsOf(TiledParts &map, const ReadOptions &options)
{
    std::vector<TiledWalls> barer;
    for (const auto isLeftOut : {&TiledLayer::isInHiddenGroup, &TiledLayer::isHidden}) {
        if (std::optional<TiledWalls> shown = mazeWithout(map, isLeftOut, options))
            barer.push_back(std::move(*shown));
    }
    TiledWalls walls = [&] {
        try {
            return wallsIn(map, map.layers, options);
        } catch (const AmbiguousInput &) {
            if (barer.empty())
                throw;
            return barer.front();
        }
    }();
    for (TiledWalls &shown : barer) {
        if (isOtherMaze(walls.maze, shown.maze))
            walls = std::move(shown);
    }
    return walls;
}

} // namespace mazewright

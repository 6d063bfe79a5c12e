#include "formats/tiled/tiledwalls.h"

#include "formats/judging/likeness.h"
#include "formats/source.h"
#include "formats/tiled/tileddeclared.h"
#include "formats/tiled/tiledguess.h"
#include "formats/tiled/tiledproperties.h"

namespace mazewright {
namespace {

/// From those that are likeliest to be drafts or other levels. A layer of collisions is meant to be
/// hidden.
enum class Hidden { Groups, AllButCollisions, All };

bool isLeftOut(const TiledLayer &layer, Hidden hidden)
{
    if (hidden == Hidden::Groups)
        return layer.isInHiddenGroup;
    return layer.isInHiddenGroup
           || (layer.isHidden && (hidden == Hidden::All || !namesCollisions(layer.name())));
}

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

/// Nothing unless some layers are left out, and the others leave no doubt.
std::optional<TiledWalls> wallsWithout(TiledParts &map, Hidden hidden, ReadOptions options)
{
    TiledLayers shown = map.layers;
    if (std::erase_if(shown, [hidden](const TiledLayer &layer) { return isLeftOut(layer, hidden); })
            == 0
        || std::ranges::none_of(shown, &TiledLayer::hasTiles))
        return std::nullopt;
    // The user chooses among the readings of all layers.
    options.reading = 0;
    try {
        TiledWalls walls = wallsIn(map, shown, options);
        walls.notes.push_back(Text::tr("hidden layers were left out"));
        return walls;
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// Whether the hidden layers wreck the maze that is shown, or hold another. Those that only add
/// some walls, or leave out the scenery, are its collisions.
bool isOtherMaze(const Maze &withHidden, const Maze &shown)
{
    CellId opened = 0;
    CellId shut = 0;
    for (CellId cell = 0; cell < shown.grid().cellCount(); ++cell) {
        opened += CellId(withHidden.isFree(cell) && shown.isSolid(cell));
        shut += CellId(withHidden.isSolid(cell) && shown.isFree(cell));
    }
    return 25 * std::min(opened, shut) > shown.grid().cellCount()
           || likenessOf(shown).score > 2 * likenessOf(withHidden).score;
}

// Beside walls that are declared and shown, hidden ones count only if it takes them to make a maze.
// What is shown may also be mere art, or lack its collisions. It then has to be a maze, and
// another.
bool areDrafts(Hidden hidden, const Maze &withHidden, const TiledWalls &shown)
{
    if (withHidden == shown.maze)
        return false;
    if (!shown.isGuessed && hidden != Hidden::All)
        return isMazeInBorder(shown.maze) || !isMazeInBorder(withHidden);
    return isMazeInBorder(shown.maze) && isOtherMaze(withHidden, shown.maze);
}

} // namespace

TiledWalls tiledWallsOf(TiledParts &map, const ReadOptions &options)
{
    constexpr std::array kinds{Hidden::Groups, Hidden::AllButCollisions, Hidden::All};
    try {
        TiledWalls walls = wallsIn(map, map.layers, options);
        for (const Hidden hidden : kinds) {
            if (std::optional<TiledWalls> shown = wallsWithout(map, hidden, options);
                shown && areDrafts(hidden, walls.maze, *shown))
                walls = std::move(*shown);
        }
        return walls;
    } catch (const AmbiguousInput &) {
        for (const Hidden hidden : kinds) {
            if (std::optional<TiledWalls> shown = wallsWithout(map, hidden, options);
                shown && isMazeInBorder(shown->maze))
                return std::move(*shown);
        }
        throw;
    }
}

} // namespace mazewright

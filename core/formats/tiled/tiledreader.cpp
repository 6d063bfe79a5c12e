#include "formats/tiled/tiledreader.h"

#include "formats/judging/inferends.h"
#include "formats/tiled/tiledends.h"
#include "formats/tiled/tiledjson.h"
#include "formats/tiled/tiledwalls.h"
#include "qtbase/qtext.h"

#include <QJsonArray>

namespace mazewright {
namespace {

/// The rare tiles that are called an end, or that lie in a layer of that name.
void addMarkedTiles(TiledEnds &found, const TiledParts &map, const TiledLayer &layer)
{
    if (!map.sets.hasEnds() && !TiledEnds::namesEnd({layer.name()}))
        return;
    constexpr std::size_t mostMarks = 12;
    const std::vector<quint32> ids = idsOf(layer, map.extent);
    std::map<quint32, std::vector<CellId>> places;
    for (CellId cell = 0; cell < ids.size(); ++cell) {
        if (ids[cell] != 0 && places[ids[cell]].size() <= mostMarks)
            places[ids[cell]].push_back(cell);
    }
    for (const auto &[id, cells] : places) {
        const TiledSets::Tile *tile = map.sets.tile(id);
        for (const CellId cell : cells.size() <= mostMarks ? cells : std::vector<CellId>())
            found.add({tile ? tile->label : QString(), layer.name()}, cell);
    }
}

Ends endsIn(TiledParts &map, const TiledLayers &layers, const Grid &grid, Notes &notes)
{
    TiledEnds found;
    for (const TiledLayer &layer : layers) {
        for (const auto &item : layer.fields["objects"].toArray()) {
            const QJsonObject object = map.sets.completed(item.toObject());
            const QPointF at = map.outlineInTiles(object, layer).boundingRect().center();
            const bool isInside =
                at.x() >= 0 && at.y() >= 0 && at.x() < grid.columns() && at.y() < grid.rows();
            found.add(labelsOf(object),
                      isInside ? grid.cellAt({int(at.x()), int(at.y())}) : NoCell);
        }
    }
    for (const TiledLayer &layer : layers) {
        if (layer.hasTiles())
            addMarkedTiles(found, map, layer);
    }
    return found.ends(notes);
}

// Ends are often in a hidden layer, but so are old ones. A hidden group with both is another level.
Ends markedEnds(TiledParts &map, const Grid &grid, Notes &notes)
{
    std::array<TiledLayers, 3> byHiding;
    for (const TiledLayer &layer : map.layers)
        byHiding[int(layer.isHidden) + int(layer.isInHiddenGroup)].push_back(layer);
    Ends ends;
    for (const TiledLayers &layers : byHiding) {
        const Ends more = endsIn(map, layers, grid, notes);
        if (&layers == &byHiding.back() && ends != Ends() && more.start != NoCell
            && !more.goals.empty())
            break;
        ends = {ends.start == NoCell ? more.start : ends.start,
                ends.goals.empty() ? more.goals : ends.goals};
    }
    return ends;
}

} // namespace

Puzzle readTiledMap(const Source &source, const ReadOptions &options, Notes &notes)
{
    const QJsonObject map = parseTiledFile(source);
    if (const QString orientation = map["orientation"].toString();
        orientation == "hexagonal" || orientation == "staggered")
        throw Error(Text::tr("the map is %1, and only a grid of squares can be read")
                        .arg(verbatim(orientation)));
    TiledParts parts(map, options.folder, notes);
    auto [maze, onWalls, isGuessed] = tiledWallsOf(parts, options);
    std::ranges::move(onWalls, std::back_inserter(notes));
    Ends marked = markedEnds(parts, maze.grid(), notes);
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
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright

#include "formats/tiled/tiledmap.h"

#include "formats/raster.h"

#include <QPainter>

#include <array>

namespace mazewright {

std::span<const MapTile> mapTilesFor(const Maze &maze)
{
    static constexpr std::array<MapTile, 4> tiles{{
        {"floor", 0xf4f1ea, 0xe6e1d6},
        {"wall", 0x363d4a, 0x262b35, true},
        {"mud", 0xc9a978, 0xb8965f, false, MudCost},
        {"water", 0x8fc3ea, 0x76b0dd, false, WaterCost},
    }};
    return std::span(tiles).first(maze.hasCosts() ? tiles.size() : 2);
}

QByteArray tileIdsOf(const Maze &tiles, Progress *progress, Notes &notes)
{
    const Grid &grid = tiles.grid();
    bool roundsCost = false;
    const auto idOf = [&](CellId cell) {
        const int cost = tiles.cost(cell);
        roundsCost |= cost != PlainCost && cost != MudCost && cost != WaterCost;
        if (tiles.isSolid(cell) || cost == PlainCost)
            return tiles.isSolid(cell) ? '2' : '1';
        return 2 * cost < MudCost + WaterCost ? '3' : '4';
    };
    QByteArray text;
    for (int y = 0; y < grid.rows(); ++y) {
        reportProgress(progress, y, grid.rows());
        text += '\n';
        for (int x = 0; x < grid.columns(); ++x)
            text.append(idOf(y * grid.columns() + x)).append(',');
    }
    text.back() = '\n';
    if (roundsCost)
        notes.push_back(Text::tr("other costs are written as mud or water, whichever is nearer"));
    return text;
}

std::vector<MapObject> objectsOf(const Maze &tiles)
{
    std::vector<MapObject> objects;
    const auto add = [&](const QString &label, CellId cell) {
        const Position at = tiles.grid().position(cell);
        objects.push_back({label, QPointF(at.x + 0.5, at.y + 0.5) * MapTileSize});
    };
    if (tiles.ends().start != NoCell)
        add("start", tiles.ends().start);
    for (const CellId goal : tiles.ends().goals)
        add("goal", goal);
    return objects;
}

QByteArray tilesetPicture(const Maze &maze)
{
    const std::span<const MapTile> tiles = mapTilesFor(maze);
    QImage picture(int(tiles.size()) * MapTileSize, MapTileSize, QImage::Format_RGB32);
    QPainter painter(&picture);
    for (QRect box(0, 0, MapTileSize, MapTileSize); const MapTile &tile : tiles) {
        painter.fillRect(box, QColor(tile.edge));
        painter.fillRect(box.adjusted(0, 0, -1, -1), QColor(tile.face));
        box.translate(MapTileSize, 0);
    }
    painter.end();
    return toPng(picture, 96);
}

} // namespace mazewright

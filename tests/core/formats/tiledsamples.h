#pragma once

#include "formatsamples.h"
#include "reshape/blocklattice.h"

// Small Tiled maps, written as XML.

namespace mazewright {

inline QByteArray mapWith(const QByteArray &content, QSize size = {3, 2})
{
    return QString("<map orientation='orthogonal' width='%1' height='%2' tilewidth='10' "
                   "tileheight='10'>")
               .arg(size.width())
               .arg(size.height())
               .toUtf8()
           + content + "</map>";
}

inline QByteArray layerOf(const QByteArray &name, const QByteArray &ids)
{
    return "<layer name='" + name + "'><data encoding='csv'>" + ids + "</data></layer>";
}

inline QByteArray inHiddenGroup(const QByteArray &layers)
{
    return "<group visible='0'>" + layers + "</group>";
}

/// Of 15 x 11 tiles.
inline Maze closedMaze(int seed)
{
    return withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5, seed))));
}

inline QByteArray idsOf(const Maze &blocks, const char *floor)
{
    return tableOf(blocks, ",", [&](Position at) {
        return QByteArray(blocks.isSolid(blocks.grid().cellAt(at)) ? "20" : floor);
    });
}

inline QByteArray tilesIn(const Maze &maze)
{
    return encodedAs("text", maze).bytes;
}

} // namespace mazewright

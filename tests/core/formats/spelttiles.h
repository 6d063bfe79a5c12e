#pragma once

#include "formatsamples.h"
#include "reshape/blocklattice.h"

namespace mazewright {

/// One maze with a closed border and no ends, for tests to spell in many ways.
class SpeltTiles
{
protected:
    const Maze m_thin = withoutEnds(withClosedBorder(perfectMaze(7, 5)));
    const Maze m_blocks = toBlocks(m_thin);

    QByteArray tiles(const QByteArray &wall, const QByteArray &floor,
                     const QByteArray &separator = "") const
    {
        return tableOf(m_blocks, separator, [&](Position at) {
            return m_blocks.isSolid(m_blocks.grid().cellAt(at)) ? wall : floor;
        });
    }

    static QByteArray nested(const QByteArray &rows)
    {
        return "[[" + rows.chopped(1).replace('\n', "],\n[") + "]]";
    }
};

} // namespace mazewright

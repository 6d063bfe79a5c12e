#include "gridcatalogue.h"

#include "catalogue.h"
#include "error.h"

namespace mazewright {

Tiling tileHexagons(const GridSpec &spec);

const std::vector<GridType> &gridTypes()
{
    static const std::vector<GridType> table{
        {.id = "square", .name = Text::tr("Square")},
        {.id = "blocks", .name = Text::tr("Blocks"), .hasBlocks = true, .maxSize = 8193},
        {.id = "hex", .name = Text::tr("Hexagon"), .tile = tileHexagons},
    };
    return table;
}

const GridType &checkGridSize(std::string_view id, std::int64_t columns, std::int64_t rows)
{
    const GridType *type = findById(gridTypes(), id);
    if (!type) {
        throw Error(
            Text::tr("there is no grid \"%1\"; choose from %2").arg(id).arg(listIds(gridTypes())));
    }
    if (columns < 1 || rows < 1)
        throw Error(Text::tr("a maze of %1 x %2 has no cells").arg(columns).arg(rows));
    if (columns > type->maxSize || rows > type->maxSize) {
        throw Error(Text::tr("%1 x %2 is past the limit of %3 x %3 for the %4 grid")
                        .arg(columns)
                        .arg(rows)
                        .arg(type->maxSize)
                        .arg(id));
    }
    if (type->tile && columns * rows > MaxMeshCells) {
        throw Error(Text::tr("%1 x %2 is past the limit of 1,000,000 cells for the %3 grid")
                        .arg(columns)
                        .arg(rows)
                        .arg(id));
    }
    return *type;
}

} // namespace mazewright

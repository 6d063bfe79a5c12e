#include "grid/gridcatalogue.h"

#include "base/catalogue.h"
#include "base/error.h"

namespace mazewright {

Tiling tileHexagons(const GridSpec &spec);
Tiling tileTriangles(const GridSpec &spec);
Tiling tileRings(const GridSpec &spec);
Tiling tileOctagons(const GridSpec &spec);
Tiling tileCairo(const GridSpec &spec);
Tiling tileBricks(const GridSpec &spec);
Tiling tileVoronoi(const GridSpec &spec);
int mostPolarRings();

namespace {

void checkRings(const GridType &type, std::int64_t rings)
{
    if (rings < 1)
        throw Error(Text::tr("a maze of %1 rings has no cells").arg(rings));
    if (rings > type.maxSize) {
        throw Error(
            Text::tr(
                "%1 rings are past the limit of 1,000,000 cells for the %2 grid, which is %3 rings")
                .arg(rings)
                .arg(type.id)
                .arg(type.maxSize));
    }
}

} // namespace

const std::vector<GridType> &gridTypes()
{
    static const std::vector<GridType> table{
        {.id = "square", .name = Text::tr("Square")},
        {.id = "blocks", .name = Text::tr("Blocks"), .hasBlocks = true, .maxSize = 8193},
        {.id = "hex", .name = Text::tr("Hexagon"), .tile = tileHexagons},
        {.id = "triangle",
         .name = Text::tr("Triangle"),
         .tile = tileTriangles,
         .hasThreeSides = true},
        {.id = "polar",
         .name = Text::tr("Polar"),
         .tile = tileRings,
         .hasRings = true,
         .maxSize = mostPolarRings()},
        {.id = "octagon", .name = Text::tr("Octagon and square"), .tile = tileOctagons},
        {.id = "cairo", .name = Text::tr("Cairo pentagon"), .tile = tileCairo},
        {.id = "brick", .name = Text::tr("Brick"), .tile = tileBricks},
        {.id = "voronoi", .name = Text::tr("Voronoi"), .tile = tileVoronoi, .isRandom = true},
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
    if (type->hasRings) {
        checkRings(*type, rows);
        return *type;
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

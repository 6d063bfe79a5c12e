#pragma once

#include "base/text.h"
#include "grid/tiling.h"

namespace mazewright {

/// Everything that fixes a grid's cells.
struct GridSpec
{
    std::string id = "square";
    int columns = 30;
    int rows = 20;
    /// Used only by grids whose cells are random.
    std::uint64_t seed = 0;
    /// Copies of the same cells, drawn side by side. No wall joins them.
    int floors = 1;

    bool operator==(const GridSpec &) const = default;
};

inline constexpr std::int64_t MaxMeshCells = 1'000'000;
inline constexpr int MostFloors = 9;

struct GridType
{
    std::string_view id;
    Text name;
    /// Null for the square lattice, which needs no table.
    Tiling (*tile)(const GridSpec &) = nullptr;
    /// Whole cells are walls.
    bool hasBlocks = false;
    /// The cells depend on the seed.
    bool isRandom = false;
    /// The size is one number: the rows, which are rings around cell 0. A spec's columns are
    /// ignored, and a grid reports as many as it has rows.
    bool hasRings = false;
    /// The most columns or rows. Tilings are also limited to MaxMeshCells.
    int maxSize = 4096;

    /// Its cells have too few sides for two passages to cross in one.
    bool hasThreeSides = false;

    bool canWeave() const { return !hasThreeSides && !hasBlocks; }
};

const std::vector<GridType> &gridTypes();

/// Throws Error if the id is unknown or the size is past a limit. Allocates nothing large.
const GridType &checkGridSize(std::string_view id, std::int64_t columns, std::int64_t rows);

} // namespace mazewright

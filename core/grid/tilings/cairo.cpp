// The pentagons of Cairo's pavements: a square lattice in which every other junction is drawn out
// into an edge, rising and falling by turns.

#include "grid/gridcatalogue.h"
#include "grid/junctions.h"

namespace mazewright {

Tiling tileCairo(const GridSpec &spec)
{
    constexpr double pitch = 1.25;
    // This makes the five sides nearly equal.
    constexpr double reach = pitch / 4;

    std::vector<Junction> junctions;
    for (int y = 0; y <= spec.rows; ++y) {
        for (int x = 0; x <= spec.columns; ++x) {
            const Point middle{x * pitch, y * pitch};
            const bool falls = x % 2 == 1;
            const Point half{reach, falls ? reach : -reach};
            if ((x + y) % 2 == 0) {
                junctions.push_back({middle, middle});
            } else {
                junctions.push_back({middle - half, middle + half,
                                     falls ? Junction::Split::Falling : Junction::Split::Rising});
            }
        }
    }
    return tileBetween(junctions, spec.columns, spec.rows);
}

} // namespace mazewright

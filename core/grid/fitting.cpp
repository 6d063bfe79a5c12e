#include "grid/fitting.h"

namespace mazewright {

Rect Artwork::bounds() const
{
    Rect all = boundsOf(area.empty() ? ink : area);
    for (const Polygons *rings : {&border, &ink}) {
        if (!rings->empty())
            all = all.including(boundsOf(*rings));
    }
    return all;
}

} // namespace mazewright

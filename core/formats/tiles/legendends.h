#pragma once

#include "formats/tiles/legend.h"
#include "formats/tiles/symbolcensus.h"

namespace mazewright {

/// With those floors as ends that custom says are. `floor` is the plain one, or None.
Legend withEndsAmongFloors(Legend legend, const SymbolCensus &census, int floor);

} // namespace mazewright

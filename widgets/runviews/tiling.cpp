#include "runviews/tiling.h"

#include <algorithm>

namespace mazewright {

int bestColumnCount(QSize area, int count, const Rect &maze, int titleAndCaption)
{
    constexpr double narrowestCaption = 280;
    int best = 1;
    double bestScale = -1;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double width = double(area.width()) / columns;
        // A last row that is short would have wider views, so full rows are worth a little scale.
        // So is room for the counters.
        const double scale =
            std::min(width / maze.width(),
                     (double(area.height()) / rows - titleAndCaption) / maze.height())
            * (count % columns == 0 ? 1 : 0.8)
            * std::min(1.0, width * width / (narrowestCaption * narrowestCaption));
        if (scale > bestScale) {
            best = columns;
            bestScale = scale;
        }
    }
    return best;
}

} // namespace mazewright

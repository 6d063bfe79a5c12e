#pragma once

#include "run/run.h"

#include <set>

namespace mazewright {

/// Steps through a run, and adds to `shown` every mark that a view would have had to draw.
inline void collectMarksShown(Run &run, std::set<Mark> &shown)
{
    while (!run.isFinished()) {
        run.advance(1);
        run.takeChanges();
        for (const Mark mark : run.overlay().marks) {
            if (mark != Mark::None)
                shown.insert(mark);
        }
    }
}

} // namespace mazewright

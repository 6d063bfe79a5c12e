#pragma once

#include "prompts/longwork.h"
#include "qtbase/qtext.h"

#include <QApplication>

namespace mazewright {

/// Works out an edit that may have to search the whole grid: at once on a small one, where Error
/// is passed on, and otherwise through computeWithProgress().
template <class Work>
auto computeEdit(const Grid &grid, const Text &activity, Work work)
{
    // A few milliseconds' work.
    constexpr CellId mostCellsAtOnce = 50'000;
    if (grid.cellCount() <= mostCellsAtOnce)
        return std::optional(work(Progress()));
    return computeWithProgress(QApplication::activeWindow(), toQString(activity),
                               toQString(Text::tr("The maze was left as it was.")),
                               std::move(work));
}

} // namespace mazewright

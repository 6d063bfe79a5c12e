#pragma once

#include "workbench/workbench.h"

#include <QImage>

namespace mazewright {

/// The whole comparison as it now stands: each solver's maze with its counters and legend, the
/// results and the chart. It is drawn afresh, whatever the size and zoom of the views.
QImage renderComparison(const Workbench &bench);

} // namespace mazewright

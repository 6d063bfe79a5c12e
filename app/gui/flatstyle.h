#pragma once

class QStyle;

namespace mazewright {

/// Fusion with flat bars and dock titles. A style sheet could do the same, but would slow every
/// widget's painting and stop them following the palette.
QStyle *newFlatStyle();

} // namespace mazewright

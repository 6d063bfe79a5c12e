#pragma once

#include "formats/source.h"

namespace mazewright {

/// A letter alone above or below the one gap in a border belongs in the gap. Every row stays on its
/// line. Nothing if there is no such letter.
std::optional<Source> withMarksInGaps(const Source &source);

} // namespace mazewright

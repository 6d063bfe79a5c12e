#pragma once

#include "formats/source.h"

namespace mazewright {

/// Text with its box-drawing lines, such as ┌───┐, redrawn as posts, dashes and bars. Every
/// character keeps its line and column. Nothing if there are no such lines.
std::optional<Source> redrawBoxLines(const Source &source);

} // namespace mazewright

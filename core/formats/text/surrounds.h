#pragma once

#include "formats/source.h"

// Tiles as a program prints them for people:
//
//        01234
//      0|#S###
//      1|#   #
//      2|### #

namespace mazewright {

/// The tiles alone, from the line where they began. Nothing unless the rows are numbered, share one
/// line, or stand in a drawn frame, a YAML list, XML elements or a statement each.
std::optional<Source> withoutSurrounds(const Source &source);

} // namespace mazewright

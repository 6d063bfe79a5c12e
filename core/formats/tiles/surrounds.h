#pragma once

#include "formats/source.h"

// Tiles as a program prints them for people:
//
//        01234
//      0|#S###
//      1|#   #
//      2|### #

namespace mazewright {

/// The tiles alone, each row on the line where it was. Nothing unless the rows are numbered or
/// stand in a drawn frame, a YAML list, XML elements or a statement each.
std::optional<Source> withoutSurrounds(const Source &source);

} // namespace mazewright

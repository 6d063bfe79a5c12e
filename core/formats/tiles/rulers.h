#pragma once

#include "formats/source.h"

// Tiles as a program prints them for people:
//
//        01234
//      0|#S###
//      1|#   #
//      2|### #

namespace mazewright {

/// The tiles alone, each on the line where it was. Nothing if the rows are not numbered.
std::optional<Source> withoutRulers(const Source &source);

} // namespace mazewright

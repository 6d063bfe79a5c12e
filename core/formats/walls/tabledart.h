#pragma once

#include "formats/source.h"

// Wall art with a space after each character, or saved as a table with one in each field:
//
//     +,-,-,+
//     |,S, ,|

namespace mazewright {

/// The same text without its separators, or nothing if it is no such table.
std::optional<Source> withoutSeparators(const Source &source);

} // namespace mazewright

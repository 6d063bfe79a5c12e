#pragma once

#include "formats/source.h"

// A maze that is drawn in a program, in its strings or in a comment.

namespace mazewright {

/// The largest list of strings that draws a maze of thin walls, unless there is one of tiles.
std::optional<Source> drawingInStrings(const Source &source);

/// The longest comment without its signs, if it draws a maze and the other lines do not.
std::optional<Source> drawingInComment(const Source &source);

} // namespace mazewright

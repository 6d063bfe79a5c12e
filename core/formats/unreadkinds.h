#pragma once

#include "formats/source.h"

// Names what is not read for what it is.

namespace mazewright {

/// Binary data, or a drawing whose bits may look like an array or a row of tiles.
bool isNoMazeText(const Source &source);

/// For a file that no format recognises. `readable` lists those that there are.
Text whyNotRead(const Source &source, const std::string &readable);

/// What a file holds that keeps any reader from its maze. Empty if there is nothing of the kind.
Text unreadNotationIn(const Source &source);

} // namespace mazewright

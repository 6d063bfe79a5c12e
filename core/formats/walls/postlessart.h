#pragma once

#include "formats/source.h"

// Wall art with nothing where its posts would be:
//
//      - - -
//     |S  | |
//      -
//     |    G|
//      - - -

namespace mazewright {

/// The same text with posts, or nothing if it holds no such art.
std::optional<Source> withPostsAdded(const Source &source);

/// The same for art whose top or bottom is a plain line of dashes, though it has posts inside.
std::optional<Source> withPostsInBorder(const Source &source);

} // namespace mazewright

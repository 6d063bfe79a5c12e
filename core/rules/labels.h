#pragma once

#include "maze/maze.h"

namespace mazewright {

/// In the order of their letters, which says nothing of which is right.
std::vector<CellId> allStartsOf(const Maze &maze);
/// The letter of the start, or of the link, with this index. Those of the links follow the starts'.
std::string letterOfStart(std::size_t index);
std::string letterOfLink(const Rules &rules, std::size_t index);

} // namespace mazewright

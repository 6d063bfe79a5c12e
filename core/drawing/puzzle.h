#pragma once

#include "look.h"
#include "maze.h"
#include "recipe.h"

#include <QString>

namespace mazewright {

/// Everything that a .maze file holds.
struct Puzzle
{
    Maze maze;
    QString title;
    Look look;
    /// How the maze was generated. It may have been edited since.
    std::optional<Recipe> recipe;

    bool operator==(const Puzzle &) const = default;
};

} // namespace mazewright

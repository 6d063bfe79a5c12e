#pragma once

#include "design/sketch.h"
#include "generators/recipe.h"
#include "maze/maze.h"
#include "puzzle/comparison.h"
#include "puzzle/look.h"
#include "puzzle/page.h"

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
    /// It may be of an earlier grid, unless the puzzle is a document's: see Sketch::on().
    Sketch sketch;
    /// What the flow brush has painted, for the next maze.
    std::vector<FlowStroke> flowStrokes;
    /// The sheet, if the user has laid one out. It has exactly one maze.
    std::optional<Page> page;
    /// A document keeps this apart, since running a race is no edit.
    std::optional<Comparison> comparison;

    bool operator==(const Puzzle &) const = default;
};

} // namespace mazewright

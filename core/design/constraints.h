#pragma once

#include "base/progress.h"
#include "design/sketch.h"
#include "generators/recipe.h"
#include "maze/places.h"

namespace mazewright {

/// The part of a maze that a generator may make afresh, and how its work is fitted back in.
///
/// The generator gets a thin-walled maze of its own: cells that have to stay as they are lie
/// outside its mask, and the drawn path is open from the start. It cannot know which of its cells
/// are joined by way of the rest, so merged() leaves out the few passages that would close a loop.
class Constraints
{
public:
    /// For the selected cells, or with an empty selection for the whole maze. Locked cells and the
    /// crossings of a weave stay as they are. Throws Error, saying what to change, if they rule out
    /// a perfect result. The whole must be perfect, and so must a selection in a perfect maze.
    /// A room counts as one cell in all this.
    Constraints(const Maze &maze, const Sketch &sketch, const Mask &selection, Recipe recipe,
                const Progress &progress = {});

    const Recipe &recipe() const { return m_recipe; }
    bool hasPath() const { return !m_path.empty(); }
    bool isWhole() const { return m_isWhole; }

    /// What the generator starts from.
    const Maze &part() const { return m_part; }
    /// The whole maze with every changeable wall shut, but for the drawn path.
    const Maze &cleared() const { return m_cleared; }
    /// Copies the walls of one of the part's cells into a copy of cleared().
    void show(const Maze &part, CellId cell, Maze &whole) const;
    /// The whole maze, with its ends, from the finished part.
    Maze merged(const Maze &part) const;

private:
    CellId placeOf(CellId cell) const;
    bool isChangeable(Wall place) const;
    void findEditable(const Sketch &sketch, const Mask &selection);
    void clearEditable();
    void layPath();
    void makePart();
    void checkLocks(const Sketch &sketch, bool mustBePerfect) const;
    Maze joined(const Maze &part) const;
    void addBraids(const Maze &part, Maze &whole) const;
    void setEnds(Maze &whole) const;

    Maze m_before;
    Recipe m_recipe;
    bool m_isWhole;
    std::vector<CellId> m_path;
    /// Thin-walled and flat: the grid itself, or the cells of a block grid.
    GridPtr m_cells;
    Places m_rooms;
    Mask m_editable;
    Maze m_cleared;
    Maze m_part;
};

} // namespace mazewright

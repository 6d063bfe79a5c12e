#pragma once

#include "carver.h"
#include "explanation.h"
#include "options.h"

namespace mazewright {

/// A row of the generator catalogue.
struct Generator
{
    using Start = Steps (*)(const Site &, const OptionValues &);

    /// Each needs what the one before it needs, and more.
    enum class Needs {
        Nothing,
        /// Cannot work around passages that are open from the start, so cannot weave.
        NoFixedPassages,
        /// Square or block grids only.
        SquareCells,
        /// Works row by row or by halving, so takes no mask.
        WholeRectangle,
    };

    std::string_view id;
    Text name;
    Explanation explanation;
    /// Makes a spanning tree of each piece of the grid.
    bool perfect = true;
    /// Makes corridors with dead ends to open. Any other generator ignores Recipe::braid.
    bool braids = true;
    Needs needs = Needs::Nothing;
    std::vector<Option> options;
    /// The counters and the marks that are worth showing.
    std::vector<Counter> counters;
    std::vector<Mark> marks;

    Maze::Fill startsFrom = Maze::Fill::Full;
    /// Works on thin walls. For blocks it runs on the coarse grid, and the result is projected.
    Start start = nullptr;
    /// If set, serves blocks instead, working on the tiles themselves from an empty grid.
    Start startOnTiles = nullptr;

    /// Why the generator cannot work on this kind of grid, or on this very grid; empty if it can.
    Text whyNot(const GridType &type) const;
    Text whyNot(const Grid &grid) const;
};

const std::vector<Generator> &generators();

} // namespace mazewright

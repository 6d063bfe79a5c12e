#pragma once

#include "base/options.h"
#include "run/explanation.h"
#include "solvers/searcher.h"

namespace mazewright {

/// A row of the solver catalogue.
struct Solver
{
    enum class Needs {
        Nothing,
        /// Blocks with no mud or water.
        PlainBlocks,
        /// Thin walls or blocks, with no crossings.
        Squares,
        ThinSquares,
    };

    /// What holds the cells that wait.
    enum class Holder {
        None,
        /// The oldest comes first.
        Queue,
        /// The newest comes first.
        Stack,
        /// The least key comes first, and of equals the newest.
        Heap,
    };

    std::string_view id;
    Text name;
    Explanation explanation;
    /// With its default options, always finds a shortest path when every move costs 1.
    bool shortest = false;
    /// With its default options, always finds a cheapest path, whatever the moves cost.
    bool cheapest = false;
    /// Always finds a path if there is one.
    bool complete = false;
    /// Carries on when walls change under it. Any other solver has to run again.
    bool live = false;
    /// Also carries on after it has ended, and when the start is moved.
    bool repairs = false;
    /// Its path runs in straight lines at any angle.
    bool anyAngle = false;
    /// Knows only the walls of the cells that it has marked.
    bool learnsWalls = false;
    /// Writes on the cells.
    bool takesNotes = false;
    Needs needs = Needs::Nothing;
    CellId mostCells = NoCell;
    Holder holder = Holder::None;
    std::vector<Option> options;
    /// The counters, besides the steps, and the marks that are worth showing.
    std::vector<Counter> counters;
    std::vector<Mark> marks;

    Steps (*start)(const SolverContext &, const OptionValues &) = nullptr;
    /// In its place, where rules change the moves. Null if the solver cannot follow them.
    Steps (*startUnderRules)(const SolverContext &, const OptionValues &) = nullptr;

    /// Why the solver cannot work on this kind of grid, or on this very maze; empty if it can.
    Text whyNot(const GridType &type) const;
    Text whyNot(const Maze &maze) const;
};

const std::vector<Solver> &solvers();

} // namespace mazewright

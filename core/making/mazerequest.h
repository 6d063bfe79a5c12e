#pragma once

#include "generators/generatorrun.h"
#include "making/gridplan.h"
#include "puzzle/puzzle.h"

namespace mazewright {

/// All that a request settles besides the walls.
struct MazeDetails
{
    /// Gives this very maze on its grid. Missing if only a selection was made afresh.
    std::optional<Recipe> recipe;
    Sketch sketch;
    bool hidesPicture = false;
    /// What the grid's mask was fitted from, so that it can be fitted again at another size.
    std::optional<Outline> outline;
    /// As in LaidGrid.
    int pieces = 0;
    /// A search for a level chose the size and the recipe.
    bool isFromLevel = false;
    /// What could not be done as asked. Nobody who shows the maze may keep these back.
    std::vector<Text> notes;
};

struct MadeMaze
{
    Maze maze;
    MazeDetails details;

    /// The puzzle with this maze in place of its own. Its title and its look stay.
    Puzzle placedIn(Puzzle puzzle) const;
};

/// A request with the slow choices made, ready to be watched.
struct PreparedMaze
{
    /// Each call starts the same run.
    std::function<std::unique_ptr<GeneratorRun>()> start;
    /// Turns the run's result into the maze that was asked for. Safe on any thread.
    std::function<Maze(Maze)> finish = std::identity();
    MazeDetails details;
};

/// What the user asks for. The editor, the command line, books, surveys and the dialogs only fill
/// it in, and so get the same maze from the same request. A value, safe on any thread.
struct MazeRequest
{
    /// The part of a maze that has to stay.
    struct Surroundings
    {
        /// Of the same kind of grid as the request.
        Maze maze;
        Sketch sketch;
        /// If not empty, only these cells are made afresh, and the request's grid plays no part.
        Mask selection;
    };

    /// That of an upright sheet of A4.
    static constexpr double UsualAspect = 210.0 / 297;

    /// Its seed plays no part: random cells come from the recipe's seed, or are those of `around`.
    GridPlan grid;
    Recipe recipe;
    /// From 1 to HardestLevel; 0 for none.
    int level = 0;
    /// With a level: aims at this score, and not at the level's typical one.
    std::optional<double> score;
    bool levelPicksSize = true;
    bool levelPicksGenerator = true;
    /// Width over height, if the level picks the size and there is no outline to decide it.
    double aspect = UsualAspect;
    /// The solution fills it in. It takes the place of `around`.
    std::optional<Outline> hiddenPicture;
    std::optional<Surroundings> around;
    /// The new maze takes over its start, goals and openings, unless it is made around something.
    std::optional<Maze> endsFrom;

    /// Why the recipe cannot work here; empty if it can, as far as can be told at once.
    Text whyNot() const;
    /// Roughly how long make() takes.
    double expectedSeconds() const;

    /// Lays out the grid and looks for the level. Throws Error or Cancelled.
    PreparedMaze prepare(const Progress &progress = {}) const;
    /// The maze that the prepared run ends in, at full speed. Throws Error or Cancelled.
    MadeMaze make(const Progress &progress = {}) const;

    /// Gives the grid a size that suits the recipe's rules, if any size is better than another.
    void sizeForRules();
    /// For a series of mazes: the same request with a seed this much later.
    MazeRequest numbered(int index) const;
    /// Lays out the grid now, unless a level is to choose it, so that a series need not do so for
    /// each maze. Returns LaidGrid::pieces. Throws Error.
    int layOutGrid();
};

} // namespace mazewright

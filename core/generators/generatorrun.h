#pragma once

#include "generators/blockprojection.h"
#include "generators/generator.h"
#include "generators/recipe.h"
#include "run/run.h"

#include <functional>

namespace mazewright {

/// Why the recipe cannot run on the grid: an unknown generator, a bad option or percentage, or a
/// grid, mask or weave that the generator cannot work with. Empty if it can.
Text whyNotGenerate(const Grid &grid, const Recipe &recipe);

/// A maze being generated.
class GeneratorRun : public Run
{
public:
    /// Throws Error with whyNotGenerate(). The grid's own crossings are dropped and the recipe's
    /// are chosen, so maze() may be on another grid of the same cells.
    GeneratorRun(GridPtr grid, Recipe recipe);

    const Generator &generator() const { return m_generator; }
    const Recipe &recipe() const { return m_recipe; }
    /// Before the first step: the result is to take over the ends of this maze, as by keepEnds().
    void takeEndsFrom(std::optional<Maze> maze) { m_endsFrom = std::move(maze); }

    /// The finished maze with its ends. Only once the run is finished.
    Maze result() const { return finishingWork()(); }
    /// The same as work that holds its own snapshot, for another thread.
    virtual std::function<Maze()> finishingWork() const;

    const Maze &maze() const override;
    const Overlay &overlay() const override;
    ChangeSet takeChanges() override;

protected:
    /// Carves this thin-walled maze, for a result on the grid. Throws Error like the other.
    GeneratorRun(GridPtr grid, Recipe recipe, Maze initial, bool hasFixedPassages);

    /// Turns changes to the board into changes to what is shown.
    ChangeSet projected(const ChangeSet &cells);

private:
    GeneratorRun(const Generator &generator, GridPtr &grid, Recipe &recipe);
    void addStages(bool hasFixedPassages);
    bool isProjected() const
    {
        return board().maze().sharedGrid() != m_grid && m_grid->hasBlocks();
    }

    const Generator &m_generator;
    GridPtr m_grid;
    Recipe m_recipe;
    Random m_random;
    std::optional<Maze> m_endsFrom;
    std::optional<FlowField> m_flow;
    /// Made when somebody first looks, so a run at full speed never pays for it.
    std::optional<BlockProjection> m_projection;
};

/// Runs a recipe at full speed. Throws Error like GeneratorRun, or Cancelled.
Maze generate(const GridPtr &grid, const Recipe &recipe, const Progress &progress = {});

} // namespace mazewright

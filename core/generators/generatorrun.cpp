#include "generators/generatorrun.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "generators/braid.h"
#include "generators/weave.h"
#include "reshape/blocklattice.h"
#include "reshape/reshape.h"

namespace mazewright {
namespace {

const Generator &checkedGenerator(const Grid &grid, const Recipe &recipe)
{
    if (const Text reason = whyNotGenerate(grid, recipe); !reason.isEmpty())
        throw Error(reason);
    return *findById(generators(), recipe.generator);
}

bool worksOnTiles(const Generator &generator, const Grid &grid)
{
    return grid.hasBlocks() && generator.startOnTiles;
}

Maze startingMaze(const Generator &generator, const GridPtr &grid, const Recipe &recipe)
{
    if (worksOnTiles(generator, *grid))
        return {grid, Maze::Fill::Empty};
    if (grid->hasBlocks())
        return {cellGridOf(*grid), generator.startsFrom};
    const GridPtr flat = grid->isWoven() ? grid->withCrossings({}) : grid;
    if (recipe.weave > 0)
        return wovenStart(flat, recipe.weave, recipe.seed);
    return {flat, generator.startsFrom};
}

} // namespace

Text whyNotGenerate(const Grid &grid, const Recipe &recipe)
{
    const Generator *generator = findById(generators(), recipe.generator);
    if (!generator) {
        return Text::tr("there is no generator \"%1\"; choose from %2")
            .arg(recipe.generator)
            .arg(listIds(generators()));
    }
    if (Text reason = generator->whyNot(grid); !reason.isEmpty())
        return reason;
    if (recipe.braid < 0 || recipe.braid > 100)
        return Text::tr("braid must be a percentage from 0 to 100, not %1").arg(recipe.braid);
    if (recipe.weave < 0 || recipe.weave > 100)
        return Text::tr("weave must be a percentage from 0 to 100, not %1").arg(recipe.weave);
    if (!recipe.texture.isPlain() && !generator->followsTexture())
        return Text::tr("%1 has a texture of its own, and cannot follow a bias or a flow")
            .arg(generator->name);
    if (recipe.weave > 0) {
        if (Text reason = whyNotWeave(grid); !reason.isEmpty())
            return reason;
        if (generator->needs != Generator::Needs::Nothing)
            return Text::tr("%1 cannot work around crossings, so it cannot weave")
                .arg(generator->name);
    }
    try {
        const OptionValues checked(generator->options, recipe.options);
    } catch (const Error &error) {
        return error.text();
    }
    return {};
}

GeneratorRun::GeneratorRun(GridPtr grid, Recipe recipe)
    : GeneratorRun(checkedGenerator(*grid, recipe), grid, recipe)
{}

GeneratorRun::GeneratorRun(const Generator &generator, GridPtr &grid, Recipe &recipe)
    : Run(startingMaze(generator, grid, recipe))
    , m_generator(generator)
    , m_grid(std::move(grid))
    , m_recipe(std::move(recipe))
    , m_random(m_recipe.seed)
{
    addStages(board().maze().grid().isWoven());
}

GeneratorRun::GeneratorRun(GridPtr grid, Recipe recipe, Maze initial, bool hasFixedPassages)
    : Run(std::move(initial))
    , m_generator(checkedGenerator(board().maze().grid(), recipe))
    , m_grid(std::move(grid))
    , m_recipe(std::move(recipe))
    , m_random(m_recipe.seed)
{
    addStages(hasFixedPassages);
}

void GeneratorRun::addStages(bool hasFixedPassages)
{
    if (!m_recipe.texture.isPlain())
        m_flow.emplace(board().maze().sharedGrid(), m_recipe.texture);
    const GeneratorContext context{
        board(), m_random, m_recipe.seed, hasFixedPassages, m_flow ? &*m_flow : nullptr, [this] {
            return finishingWork()();
        }};
    const OptionValues options(m_generator.options, m_recipe.options);
    const bool isOnTiles = board().maze().grid().hasBlocks();
    addStage((isOnTiles ? m_generator.startOnTiles : m_generator.start)(context, options));
    if (m_generator.braids && m_recipe.braid > 0)
        addStage(braid(context, m_recipe.braid));
}

std::function<Maze()> GeneratorRun::finishingWork() const
{
    return [carved = board().maze(), tiles = isProjected() ? m_grid : nullptr, ends = m_recipe.ends,
            seed = m_recipe.seed, endsFrom = m_endsFrom] {
        Maze maze = tiles ? BlockProjection::project(carved, tiles) : carved;
        placeEnds(maze, ends, seed);
        if (endsFrom)
            keepEnds(maze, *endsFrom);
        return maze;
    };
}

const Maze &GeneratorRun::maze() const
{
    return m_projection ? m_projection->maze() : Run::maze();
}

const Overlay &GeneratorRun::overlay() const
{
    return m_projection ? m_projection->overlay() : Run::overlay();
}

ChangeSet GeneratorRun::takeChanges()
{
    return projected(Run::takeChanges());
}

ChangeSet GeneratorRun::projected(const ChangeSet &cells)
{
    if (!isProjected())
        return cells;
    if (m_projection)
        return m_projection->update(cells);
    m_projection.emplace(board(), m_grid);
    return ChangeSet::everything();
}

Maze generate(const GridPtr &grid, const Recipe &recipe, const Progress &progress)
{
    GeneratorRun run(grid, recipe);
    run.finish(progress);
    return run.result();
}

} // namespace mazewright

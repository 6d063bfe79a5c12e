#include "workbench/mazesettings.h"

#include "base/catalogue.h"

#include <QRandomGenerator>

namespace mazewright {

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

MazeSettings::MazeSettings(const MazeDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &MazeDocument::detailsChanged, this, &MazeSettings::followDocument);
    connect(&document, &MazeDocument::sketchChanged, this, &MazeSettings::changed);
    followDocument();
}

void MazeSettings::set(const Values &values)
{
    if (std::exchange(m_values, values) != m_values)
        emit changed();
}

void MazeSettings::drawSeed(bool evenIfKept)
{
    Values values = m_values;
    if (evenIfKept || !values.keepsSeed)
        values.recipe.seed = freshSeed();
    set(values);
}

MazeRequest MazeSettings::request() const
{
    const Puzzle &puzzle = m_document.puzzle();
    const GridPtr &grid = puzzle.maze.sharedGrid();
    MazeRequest request{.grid = {.spec = m_values.grid, .existing = grid},
                        .recipe = m_values.recipe,
                        .level = m_values.level,
                        .levelPicksSize = m_values.levelPicksSize,
                        .levelPicksGenerator = m_values.levelPicksGenerator,
                        .aspect = m_values.aspect};
    request.recipe.texture.strokes = puzzle.flowStrokes;
    request.grid.spec.floors = std::max(1, m_values.recipe.rules.floors);
    if (m_outline
        && (grid == m_outlineGrid
            || (grid->hasOutline() && grid->hasSameCells(*m_outlineGrid)
                && grid->mask() == m_outlineGrid->mask())))
        request.grid.outline = m_outline;
    // The dock greys the weave out there, and says why.
    if (!findById(gridTypes(), m_values.grid.id)->canWeave())
        request.recipe.weave = 0;
    if (!puzzle.sketch.isEmpty() && m_values.grid.id == grid->spec().id)
        request.around = {puzzle.maze, puzzle.sketch};
    if (m_values.keepsEnds)
        request.endsFrom = puzzle.maze;
    return request;
}

MazeRequest MazeSettings::requestFor(Mask selection) const
{
    const Puzzle &puzzle = m_document.puzzle();
    Recipe recipe = request().recipe;
    recipe.rules = {};
    return {.grid = {puzzle.maze.grid().spec()},
            .recipe = recipe,
            .around = MazeRequest::Surroundings{puzzle.maze, puzzle.sketch, std::move(selection)}};
}

void MazeSettings::showChoices(const GridSpec &grid, const Recipe &recipe)
{
    Values values = m_values;
    values.grid = grid;
    if (values.levelPicksGenerator) {
        values.recipe.generator = recipe.generator;
        values.recipe.options = recipe.options;
    }
    set(values);
}

void MazeSettings::skipFollowing(const MadeMaze &made)
{
    m_followedGrid = made.maze.sharedGrid();
    if (made.details.recipe)
        m_followedRecipe = made.details.recipe;
    // Random cells come from the seed, so the user cannot have chosen others.
    m_values.grid.seed = m_followedGrid->spec().seed;
}

void MazeSettings::rememberOutline(const GridPtr &grid, const Outline &outline)
{
    m_outline = outline;
    m_outlineGrid = grid;
}

void MazeSettings::followDocument()
{
    Values values = m_values;
    const Puzzle &puzzle = m_document.puzzle();
    if (std::exchange(m_followedGrid, puzzle.maze.sharedGrid()) != m_followedGrid)
        values.grid = puzzle.maze.grid().spec();
    // A file may name a generator that only a later release has.
    if (std::exchange(m_followedRecipe, puzzle.recipe) != puzzle.recipe && puzzle.recipe
        && findById(generators(), puzzle.recipe->generator))
        values.recipe = *puzzle.recipe;
    if (values.keepsSeed)
        values.recipe.seed = m_values.recipe.seed;
    set(values);
}

} // namespace mazewright

#include "making/mazerequest.h"

#include "analysis/levelscale.h"
#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "base/error.h"
#include "design/constrainedrun.h"
#include "fitting/fitcells.h"
#include "grid/fittedgeometry.h"
#include "levels/levels.h"
#include "making/fittingcache.h"
#include "making/ruledrequest.h"
#include "outline/hiddenpicture.h"
#include "reshape/contest.h"
#include "reshape/transplant.h"

namespace mazewright {

namespace {

bool isConstrained(const MazeRequest &request)
{
    return request.hiddenPicture || request.around;
}

bool seeksLevel(const MazeRequest &request)
{
    return request.level > 0 && !isConstrained(request);
}

GridPlan seededGrid(const MazeRequest &request)
{
    GridPlan plan = request.grid;
    // Floors are a rule, which stacks mazes of one floor.
    plan.spec.floors = 1;
    plan.spec.seed = request.around ? request.around->maze.grid().spec().seed : request.recipe.seed;
    return plan;
}

/// A selection may have millions of cells, and a sample of them is enough for an estimate.
std::int64_t roughCount(const Mask &cells)
{
    const std::size_t stride = cells.size() / 100'000 | 1;
    std::int64_t count = 0;
    for (std::size_t cell = 0; cell < cells.size(); cell += stride)
        count += cells[cell] ? std::int64_t(stride) : 0;
    return count;
}

std::vector<Text> caveatsOf(const Recipe &recipe, const Grid &grid)
{
    const Generator *generator = findById(generators(), recipe.generator);
    std::vector<Text> caveats =
        generator ? generator->caveatsFor(grid, recipe.weave) : std::vector<Text>();
    if (const Text sparse = grid.fitted() ? sparsenessOf(grid.fitted()->fitting()) : Text();
        !sparse.isEmpty())
        caveats.push_back(sparse);
    if (recipe.ends == EndsPlacement::Contest && (!canHoldContest(grid) || recipe.weave > 0))
        caveats.push_back(
            Text::tr("the ends lead from the edge to the centre instead: %1").arg(contestNeeds()));
    return caveats;
}

PreparedMaze preparedRun(const GridPtr &grid, const Recipe &recipe,
                         const std::optional<Maze> &endsFrom)
{
    if (const Text reason = whyNotGenerate(*grid, recipe); !reason.isEmpty())
        throw Error(reason);
    const auto start = [grid, recipe, endsFrom] {
        auto run = std::make_unique<GeneratorRun>(grid, recipe);
        run->takeEndsFrom(endsFrom);
        return run;
    };
    return {.start = start, .details = {.recipe = recipe, .notes = caveatsOf(recipe, *grid)}};
}

/// Also gives the maze that the search found, which saves making it again.
std::pair<PreparedMaze, Maze> preparedLevel(const MazeRequest &request, const Progress &progress)
{
    GridPlan plan = seededGrid(request);
    plan.outline = plan.outlineToFit();
    if (!plan.fittings)
        plan.fittings = std::make_shared<FittingCache>();
    const QSize picture = plan.outline ? plan.outline->picture.size() : QSize();
    std::map<std::pair<int, int>, int> piecesBySize;
    const auto layOut = [&](const GridSpec &spec) {
        const LaidGrid laid =
            GridPlan{spec, plan.outline, plan.existing, plan.fittings}.layOut(progress);
        piecesBySize[{laid.grid->columns(), laid.grid->rows()}] = laid.pieces;
        return laid.grid;
    };
    LevelledMaze found = generateAtLevel(
        {.level = std::min(request.level, LevelCount),
         .score = request.level > LevelCount ? request.score.value_or(typicalScore(request.level))
                                             : request.score,
         .recipe = request.recipe,
         .keepsGenerator = !request.levelPicksGenerator,
         .grid = plan.spec,
         .keepsSize = !request.levelPicksSize,
         .aspect = picture.isEmpty() ? request.aspect : double(picture.width()) / picture.height(),
         .makeGrid = layOut},
        progress);

    const GridPtr &grid = found.maze.sharedGrid();
    PreparedMaze prepared = preparedRun(grid, found.recipe, std::nullopt);
    prepared.details.outline = plan.outline;
    prepared.details.pieces = piecesBySize[{grid->columns(), grid->rows()}];
    prepared.details.isFromLevel = true;
    if (!found.shortfall.isEmpty())
        prepared.details.notes.push_back(found.shortfall);
    // With a released generator the search rates cell by cell, which overrates open areas.
    if (!measure(found.maze, progress).isPerfect()) {
        const int level = levelOfScore(scoreOf(found.maze).value_or(0)).number;
        if (level != levelOfScore(found.score).number)
            prepared.details.notes.push_back(Text::tr("its open areas make this maze one of level "
                                                      "%1; the crafted generator keeps to a level")
                                                 .arg(level));
    }
    // The search knew nothing of these ends, so they go on only once its maze is made.
    if (request.endsFrom) {
        prepared.finish = [old = *request.endsFrom](Maze maze) {
            keepEnds(maze, old);
            return maze;
        };
        const double score = scoreOf(prepared.finish(found.maze)).value_or(0);
        if (const Text change = describeLevelChange(found.score, score); !change.isEmpty())
            prepared.details.notes.push_back(change);
    }
    return {std::move(prepared), std::move(found.maze)};
}

/// What has to stay, carried over to the grid of the new maze.
MazeRequest::Surroundings surroundingsOn(const GridPtr &grid, const MazeRequest &request,
                                         const Progress &progress)
{
    if (request.hiddenPicture) {
        if (request.recipe.weave > 0)
            throw Error(Text::tr("a hidden picture cannot be woven"));
        return {Maze(grid, Maze::Fill::Full),
                hiddenPictureSketch(grid, *request.hiddenPicture, request.recipe.seed, progress)};
    }
    const MazeRequest::Surroundings &old = *request.around;
    const bool hasSameCells =
        old.maze.grid().hasSameCells(*grid) && old.maze.grid().mask() == grid->mask();
    Maze maze = hasSameCells ? old.maze : transplanted(old.maze, grid, Maze::Fill::Full);
    maze.setRules({});
    Sketch sketch = old.sketch.on(maze.sharedGrid());
    if (sketch.path().size() != old.sketch.path().size()) {
        throw Error(Text::tr("the drawn solution does not fit the new size or outline; change "
                             "that, or do without the drawn solution"));
    }
    return {std::move(maze), std::move(sketch)};
}

PreparedMaze preparedAround(const MazeRequest::Surroundings &kept, const MazeRequest &request,
                            const Progress &progress)
{
    const auto constraints = std::make_shared<const Constraints>(
        kept.maze, kept.sketch, kept.selection, request.recipe, progress);
    PreparedMaze prepared{
        .start = [constraints] { return std::make_unique<ConstrainedRun>(constraints); },

        .details = {.sketch = kept.sketch,
                    .hidesPicture = request.hiddenPicture.has_value(),
                    .notes = caveatsOf(request.recipe, kept.maze.grid())}};
    if (!kept.selection.empty())
        return prepared;

    prepared.details.recipe = constraints->recipe();
    std::vector<Text> &notes = prepared.details.notes;
    if (request.level > 0 || request.recipe.weave > 0)
        notes.push_back(
            Text::tr("level and weave do not apply around a drawn solution or locked cells"));
    const auto locks = [](const Sketch &sketch) {
        return std::ranges::count(sketch.locked(), true);
    };
    if (!request.hiddenPicture && locks(kept.sketch) < locks(request.around->sketch))
        notes.push_back(Text::tr("some locked cells lie outside the new maze and are left out"));
    return prepared;
}

} // namespace

Puzzle MadeMaze::placedIn(Puzzle puzzle) const
{
    puzzle.maze = maze;
    puzzle.sketch = details.sketch;
    puzzle.look.fillsSolution |= details.hidesPicture;
    if (maze.hasRules())
        puzzle.look.pointOutEnds();
    if (details.recipe)
        puzzle.recipe = details.recipe;
    return puzzle;
}

Text MazeRequest::whyNot() const
{
    if (Text reason = whyNotRules(*this); !reason.isEmpty())
        return reason;
    const Generator *generator = findById(generators(), recipe.generator);
    if (generator && isConstrained(*this))
        return whyNotConstrain(*generator, hiddenPicture || !around->sketch.path().empty());

    // The grid may be huge, and a small one of its kind gives the same answer.
    GridPtr sample = Grid::create({grid.spec.id, 5, 5});
    if (grid.hasOutline()) {
        Mask mask(sample->cellCount(), true);
        mask.back() = false;
        sample = sample->withMask(std::move(mask));
    }
    const bool isGeneratorOpen = seeksLevel(*this) && levelPicksGenerator;
    return whyNotGenerate(*sample, isGeneratorOpen
                                       ? Recipe{.weave = recipe.weave, .texture = recipe.texture}
                                       : recipe);
}

double MazeRequest::expectedSeconds() const
{
    if (!whyNot().isEmpty() || (seeksLevel(*this) && levelPicksSize))
        return 0;
    const bool isGeneratorOpen = seeksLevel(*this) && levelPicksGenerator;
    const Generator &generator =
        *findById(generators(), isGeneratorOpen ? Recipe().generator : recipe.generator);
    const bool isPart = around && !around->selection.empty();
    const std::int64_t cells = isPart ? roughCount(around->selection) : grid.cellCount();
    // Every choice that a texture steers has to weigh its walls first.
    const double steering = recipe.texture.isPlain() ? 1 : 8;
    // Laying the path, its decoys and the checks around it outweigh most generators.
    const double hiding = hiddenPicture ? 500e-9 * double(cells) : 0;
    return hiding
           + steering * generator.expectedSeconds(cells, *findById(gridTypes(), grid.spec.id));
}

PreparedMaze MazeRequest::prepare(const Progress &progress) const
{
    if (asksForRules(*this))
        return preparedWithRules(*this, progress);
    if (seeksLevel(*this))
        return preparedLevel(*this, progress).first;
    if (around && !around->selection.empty() && !hiddenPicture)
        return preparedAround(*around, *this, progress);

    const LaidGrid laid = seededGrid(*this).layOut(progress);
    progress.checkpoint();
    PreparedMaze prepared =
        isConstrained(*this)
            ? preparedAround(surroundingsOn(laid.grid, *this, progress), *this, progress)
            : preparedRun(laid.grid, recipe, endsFrom);
    prepared.details.outline = laid.pieces > 0 ? grid.outlineToFit() : grid.outline;
    prepared.details.pieces = laid.pieces;
    return prepared;
}

MadeMaze MazeRequest::make(const Progress &progress) const
{
    if (seeksLevel(*this) && !asksForRules(*this)) {
        auto [prepared, maze] = preparedLevel(*this, progress);
        return {prepared.finish(std::move(maze)), std::move(prepared.details)};
    }
    PreparedMaze prepared = prepare(progress);
    const std::unique_ptr<GeneratorRun> run = prepared.start();
    run->finish(progress);
    return {prepared.finish(run->result()), std::move(prepared.details)};
}

MazeRequest MazeRequest::numbered(int index) const
{
    MazeRequest request = *this;
    request.recipe.seed += index;
    return request;
}

int MazeRequest::layOutGrid()
{
    if (const Text reason = whyNotRules(*this); !reason.isEmpty())
        throw Error(reason);
    if (seeksLevel(*this))
        return 0;
    // Random cells are laid out anew for each seed, from the same picture.
    grid.outline = grid.outlineToFit();
    const LaidGrid laid = seededGrid(*this).layOut();
    grid.existing = laid.grid;
    return laid.pieces;
}

} // namespace mazewright

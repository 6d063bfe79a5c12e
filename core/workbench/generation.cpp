#include "workbench/generation.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "design/constrainedrun.h"
#include "levels/levels.h"
#include "qtbase/qtext.h"
#include "reshape/transplant.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace mazewright {
namespace {

/// Ready to be shown, which for a large maze is worth doing in the background.
Timeline timelineOf(Timeline::Starter start)
{
    Timeline timeline(std::move(start));
    timeline.takeChanges();
    return timeline;
}

Timeline timelineOf(const GridPtr &grid, const Recipe &recipe)
{
    return timelineOf([grid, recipe] { return std::make_unique<GeneratorRun>(grid, recipe); });
}

} // namespace

Generation::Generation(MazeDocument &document, Playback &playback, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_playback(playback)
{
    m_demoPause.setSingleShot(true);
    m_demoPause.setInterval(2000);
    connect(&m_demoPause, &QTimer::timeout, this, &Generation::generate);

    const auto dropRun = [this] {
        if (m_isCommitting)
            return;
        m_preparation.cancel();
        if (m_lane)
            m_playback.stop();
    };
    connect(&document, &MazeDocument::mazeChanged, this, dropRun);
    connect(&document, &MazeDocument::wasReset, this, dropRun);
    connect(&document, &MazeDocument::sketchChanged, this, dropRun);
    connect(&document, &MazeDocument::sketchChanged, this, &Generation::settingsChanged);
    connect(&document, &MazeDocument::detailsChanged, this, &Generation::followDocument);
    connect(&m_preparation, &Job::failed, this, &Generation::fail);
    connect(&m_finishing, &Job::failed, this, &Generation::fail);
    connect(&playback, &Playback::moved, this, &Generation::announcePreview);
    connect(&playback, &Playback::stateChanged, this, &Generation::followPlayback);
    connect(&playback, &Playback::lanesChanged, this, [this] {
        const auto &lanes = m_playback.lanes();
        m_lane = lanes.empty() ? nullptr : qobject_cast<GeneratorLane *>(lanes.front().get());
        m_pendingAction = nullptr;
        if (!m_lane)
            setDemo(false);
    });
    followDocument();
}

std::uint64_t Generation::freshSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

void Generation::setSettings(const Settings &settings)
{
    if (std::exchange(m_settings, settings) != m_settings)
        emit settingsChanged();
}

void Generation::followDocument()
{
    Settings settings = m_settings;
    const Puzzle &puzzle = m_document.puzzle();
    if (std::exchange(m_followedGrid, puzzle.maze.sharedGrid()) != m_followedGrid)
        settings.grid = puzzle.maze.grid().spec();
    // A file may name a generator that only a later release has.
    if (std::exchange(m_followedRecipe, puzzle.recipe) != puzzle.recipe && puzzle.recipe
        && findById(generators(), puzzle.recipe->generator))
        settings.recipe = *puzzle.recipe;
    setSettings(settings);
}

GridPlan Generation::gridPlan() const
{
    const GridPtr &grid = m_document.maze().sharedGrid();
    return {grid, m_settings.grid, grid->mask() == m_outlineMask ? m_outline : std::nullopt};
}

Recipe Generation::recipe() const
{
    Recipe recipe = m_settings.recipe;
    if (!findById(gridTypes(), m_settings.grid.id)->canWeave())
        recipe.weave = 0;
    return recipe;
}

void Generation::rememberOutline(Outline outline)
{
    m_outline = std::move(outline);
    m_outlineMask = m_document.maze().grid().mask();
}

Text Generation::whyNot(const Generator &generator) const
{
    if (usesSketch())
        return whyNotConstrain(generator, !m_document.puzzle().sketch.path().empty());
    // The grid that is planned may be huge, and a small one of its kind gives the same answer.
    GridPtr grid = Grid::create({m_settings.grid.id, 5, 5});
    if (m_document.maze().grid().isMasked()) {
        Mask mask(grid->cellCount(), true);
        mask.back() = false;
        grid = grid->withMask(mask);
    }
    return whyNotGenerate(*grid, {.generator = std::string(generator.id), .weave = recipe().weave});
}

bool Generation::isPreviewing() const
{
    return m_lane && (m_scope != Scope::Nothing || !m_lane->result());
}

double Generation::expectedSeconds() const
{
    const GridSpec &grid = m_settings.grid;
    const std::int64_t cells = std::int64_t(grid.columns) * grid.rows;
    return m_settings.level > 0 ? 0
                                : findById(generators(), m_settings.recipe.generator)
                                      ->expectedSeconds(grid.id == "blocks" ? cells / 4 : cells);
}

void Generation::whenSettled(std::function<void()> action)
{
    setDemo(false);
    if (m_preparation.isRunning()) {
        m_pendingAction = std::move(action);
        return;
    }
    if (!isPreviewing()) {
        action();
        return;
    }
    m_pendingAction = std::move(action);
    m_playback.finish();
}

bool Generation::usesSketch() const
{
    return !m_document.puzzle().sketch.isEmpty()
           && m_settings.grid.id == m_document.maze().grid().spec().id;
}

void Generation::startAfresh()
{
    m_preparation.cancel();
    m_pendingAction = nullptr;
    Settings settings = m_settings;
    if (!settings.keepsSeed || m_isDemo)
        settings.recipe.seed = freshSeed();
    if (findById(gridTypes(), settings.grid.id)->isRandom)
        settings.grid.seed =
            usesSketch() ? m_document.maze().grid().spec().seed : settings.recipe.seed;
    setSettings(settings);
}

void Generation::regenerate(const Mask &selection)
{
    startAfresh();
    prepareConstraints(selection);
}

void Generation::generate()
{
    startAfresh();
    try {
        if (usesSketch())
            prepareConstraints({});
        else if (m_settings.level > 0)
            findLevel();
        else
            prepareGrid();
    } catch (const Error &error) {
        fail(toQString(error.text()));
    }
}

// A large tiling or outline takes seconds to lay out.
void Generation::prepareGrid()
{
    const GridPlan plan = gridPlan();
    if (plan.spec.columns * plan.spec.rows <= 10'000) {
        startLane(timelineOf(plan.make(), recipe()), Scope::Everything);
        return;
    }
    emit notice(tr("Making the grid…"));
    m_preparation.start(
        [plan, recipe = recipe()](Progress &) { return timelineOf(plan.make(), recipe); },
        [this](Timeline timeline) {
            emit notice(tr("This is a large maze. Run > Finish at Once skips the animation."));
            startLane(std::move(timeline), Scope::Everything);
        });
}

void Generation::prepareConstraints(const Mask &selection)
{
    const auto prepare = [puzzle = m_document.puzzle(), plan = gridPlan(), recipe = recipe(),
                          selection](Progress &progress) {
        const Maze maze = !selection.empty() || plan.spec == plan.current->spec()
                              ? puzzle.maze
                              : transplanted(puzzle.maze, plan.make(), Maze::Fill::Full);
        const Sketch sketch = puzzle.sketch.on(maze.sharedGrid());
        if (sketch.path().size() != puzzle.sketch.path().size()) {
            throw Error(Text::tr("the drawn solution does not fit the new size; set the size back, "
                                 "or clear the drawn solution"));
        }
        const auto constraints =
            std::make_shared<const Constraints>(maze, sketch, selection, recipe, progress);
        return timelineOf([constraints] { return std::make_unique<ConstrainedRun>(constraints); });
    };
    m_preparation.start(prepare, [this, isWhole = selection.empty()](Timeline timeline) {
        startLane(std::move(timeline), isWhole ? Scope::AroundSketch : Scope::Selection);
        if (isWhole && (m_settings.level > 0 || recipe().weave > 0))
            emit notice(
                tr("Level and weave do not apply around a drawn solution or locked cells."));
    });
}

// The search runs unseen, and the recipe that it finds is then animated like any other.
void Generation::findLevel()
{
    const Rect shape = m_document.maze().grid().geometry().bounds();
    const LevelRequest request{.level = m_settings.level,
                               .recipe = recipe(),
                               .grid = m_settings.grid,
                               .keepsSize = !m_settings.levelPicksSize,
                               .aspect = std::clamp(shape.width() / shape.height(), 0.5, 2.0),
                               .makeGrid = [plan = gridPlan()](const GridSpec &spec) {
                                   return GridPlan{plan.current, spec, plan.outline}.make();
                               }};
    m_preparation.start(
        [request](Progress &progress) { return generateAtLevel(request, progress); },
        [this](const LevelledMaze &found) {
            Settings settings = m_settings;
            settings.grid = found.maze.grid().spec();
            settings.recipe.generator = found.recipe.generator;
            settings.recipe.options.clear();
            setSettings(settings);

            startLane(timelineOf(found.maze.sharedGrid(), found.recipe), Scope::Everything);
            if (!found.shortfall.isEmpty())
                emit notice(toSentence(found.shortfall));
        });
}

void Generation::fail(const QString &reason)
{
    setDemo(false);
    emit failed(toSentence(verbatim(reason)));
}

void Generation::announcePreview()
{
    if (std::exchange(m_wasPreviewing, isPreviewing()) != m_wasPreviewing)
        emit previewChanged();
}

void Generation::replay()
{
    startLane(timelineOf(m_document.maze().sharedGrid(), m_document.puzzle().recipe.value()),
              Scope::Nothing);
}

void Generation::startLane(Timeline timeline, Scope scope)
{
    std::function<void()> waitingAction = std::exchange(m_pendingAction, nullptr);
    std::vector<std::unique_ptr<Lane>> lanes;
    lanes.push_back(std::make_unique<GeneratorLane>(
        m_document, std::make_unique<Timeline>(std::move(timeline))));
    m_scope = scope;
    m_playback.start(std::move(lanes));
    if (waitingAction)
        whenSettled(std::move(waitingAction));
}

void Generation::setDemo(bool isOn)
{
    if (std::exchange(m_isDemo, isOn) == isOn)
        return;
    emit demoChanged(isOn);
    if (isOn && !isPreviewing())
        generate();
    else
        followPlayback();
}

void Generation::followPlayback()
{
    m_demoPause.stop();
    m_finishing.cancel();
    if (!m_lane || m_playback.state() != Playback::State::Finished)
        return;
    if (!m_lane->result()) {
        m_finishing.start([work = m_lane->run().finishingWork()](Progress &) { return work(); },
                          [this](Maze maze) {
                              m_lane->setResult(std::move(maze));
                              followPlayback();
                          });
        return;
    }
    if (m_isDemo) {
        m_demoPause.start();
        return;
    }
    if (m_scope != Scope::Nothing)
        commit();
    // The action may open a dialog or replace the lanes, so it waits until this tick is over.
    if (m_pendingAction)
        QMetaObject::invokeMethod(this, std::exchange(m_pendingAction, nullptr),
                                  Qt::QueuedConnection);
}

void Generation::commit()
{
    const QScopedValueRollback committing(m_isCommitting, true);
    Puzzle puzzle = m_document.puzzle();
    puzzle.maze = m_lane->result().value();
    if (m_scope != Scope::Selection)
        puzzle.recipe = m_lane->run().recipe();
    if (m_settings.keepsEnds && m_scope == Scope::Everything)
        keepEnds(puzzle.maze, m_document.maze());
    if (gridPlan().outline)
        m_outlineMask = puzzle.maze.grid().mask();
    // What the user has set up for the next maze in the meantime must not be overwritten.
    m_followedGrid = puzzle.maze.sharedGrid();
    m_followedRecipe = puzzle.recipe;
    m_document.replace(m_scope == Scope::Selection ? tr("Regenerate Selection") : tr("Generate"),
                       std::move(puzzle));
    m_scope = Scope::Nothing;
    announcePreview();
}

} // namespace mazewright

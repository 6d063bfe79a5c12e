#include "generation.h"

#include "catalogue.h"
#include "error.h"
#include "qtext.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace mazewright {

Generation::Generation(MazeDocument &document, Playback &playback, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_playback(playback)
{
    m_demoPause.setSingleShot(true);
    m_demoPause.setInterval(2000);
    connect(&m_demoPause, &QTimer::timeout, this, &Generation::generate);

    const auto dropRun = [this] {
        if (m_lane && !m_isCommitting)
            m_playback.stop();
    };
    connect(&document, &MazeDocument::mazeChanged, this, dropRun);
    connect(&document, &MazeDocument::wasReset, this, dropRun);
    connect(&document, &MazeDocument::detailsChanged, this, &Generation::followDocument);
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

std::function<GridPtr()> Generation::gridPlan() const
{
    return [grid = m_document.maze().sharedGrid(), spec = m_settings.grid] {
        return grid->spec() == spec ? grid : Grid::create(spec);
    };
}

Text Generation::whyNot(const Generator &generator) const
{
    const Grid &grid = m_document.maze().grid();
    return grid.spec() == m_settings.grid
               ? generator.whyNot(grid)
               : generator.whyNot(*findById(gridTypes(), m_settings.grid.id));
}

bool Generation::isPreviewing() const
{
    return m_lane && !(m_isInDocument && m_lane->result());
}

void Generation::whenSettled(std::function<void()> action)
{
    setDemo(false);
    if (!isPreviewing()) {
        action();
        return;
    }
    m_pendingAction = std::move(action);
    m_playback.finish();
}

void Generation::generate()
{
    if (!m_settings.keepsSeed || m_isDemo) {
        m_settings.recipe.seed = freshSeed();
        emit settingsChanged();
    }
    try {
        startLane(gridPlan()(), m_settings.recipe, false);
    } catch (const Error &error) {
        setDemo(false);
        emit failed(toSentence(error.text()));
    }
}

void Generation::replay()
{
    startLane(m_document.maze().sharedGrid(), m_document.puzzle().recipe.value(), true);
}

void Generation::startLane(const GridPtr &grid, const Recipe &recipe, bool isInDocument)
{
    std::vector<std::unique_ptr<Lane>> lanes;
    lanes.push_back(std::make_unique<GeneratorLane>(m_document, grid, recipe));
    m_isInDocument = isInDocument;
    m_playback.start(std::move(lanes));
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
    if (!m_lane || m_playback.state() != Playback::State::Finished)
        return;
    if (m_isDemo) {
        m_demoPause.start();
        return;
    }
    if (!m_isInDocument)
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
    puzzle.recipe = m_lane->run().recipe();
    // What the user has set up for the next maze in the meantime must not be overwritten.
    m_followedGrid = puzzle.maze.sharedGrid();
    m_followedRecipe = puzzle.recipe;
    m_document.replace(tr("Generate"), std::move(puzzle));
    m_isInDocument = true;
    emit previewChanged();
}

} // namespace mazewright

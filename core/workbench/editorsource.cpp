#include "workbench/editorsource.h"

namespace mazewright {

EditorSource::EditorSource(const Parts &parts)
    : m_parts(parts)
{
    const auto &[document, analyser, playback, generation, race, selection, game] = parts;
    const auto redraw = [this] { emit changed(ChangeSet::everything()); };
    connect(&playback, &Playback::lanesChanged, this, &EditorSource::followLanes);
    connect(&generation, &Generation::previewChanged, this, redraw);
    connect(&document, &MazeDocument::detailsChanged, this, redraw);
    connect(&document, &MazeDocument::mazeChanged, this, [this](const ChangeSet &cells) {
        if (!showsLane())
            emit changed(cells);
    });
    connect(&analyser, &Analyser::updated, this, [this, redraw](bool looksDifferent) {
        if (looksDifferent && !m_parts.generation.isPreviewing())
            redraw();
        const Analyser::Analysis *analysis = m_parts.analyser.analysis();
        if (std::exchange(m_showsFindings, analysis && (analysis->problems || analysis->forkCells))
            || m_showsFindings)
            emit markupChanged();
    });
    connect(&document, &MazeDocument::sketchChanged, this, &MazeSource::markupChanged);
    connect(&selection, &Selection::changed, this, &MazeSource::markupChanged);
    connect(&game, &Game::moved, this, [this, redraw] {
        if (std::exchange(m_isPlaying, m_parts.game.isOn()) != m_isPlaying)
            redraw();
        emit markupChanged();
    });
}

Figure EditorSource::figure() const
{
    const Puzzle &puzzle = m_parts.document.puzzle();
    Figure figure = showsLane() ? m_lane->figure() : Figure{puzzle.maze, puzzle.look};
    if (const std::optional<Trail> &trail = m_parts.game.trail())
        figure.held = trail->standing();
    const Analyser::Analysis *analysis = m_parts.analyser.analysis();
    if (!analysis || m_isPlaying || m_parts.generation.isPreviewing()
        || figure.maze.sharedGrid() != puzzle.maze.sharedGrid())
        return figure;

    // Both show along with a solver's run, though the path that it has found comes first.
    if (m_showsSolution && (!figure.route || figure.route->isEmpty()))
        figure.route = &analysis->solution;
    figure.heat = analysis->heat ? &*analysis->heat : nullptr;
    return figure;
}

Markup EditorSource::markup() const
{
    if (!figure().grid().hasSameCells(m_parts.document.maze().grid()))
        return {};
    const bool isGrowing = m_parts.generation.isPreviewing();
    if (const std::optional<Trail> &trail = m_parts.game.trail(); trail && !isGrowing)
        return {.trail = &*trail};
    const Analyser::Analysis *analysis = showsLane() ? nullptr : m_parts.analyser.analysis();
    return {.sketch = m_showsSketch ? &m_parts.document.puzzle().sketch : nullptr,
            .selection = &m_parts.selection.cells(),
            .problems = analysis && analysis->problems ? &*analysis->problems : nullptr,
            .mirror = m_mirror,
            .flowStrokes = m_showsSketch ? &m_parts.document.puzzle().flowStrokes : nullptr,
            .forks = analysis && analysis->forkCells ? &*analysis->forkCells : nullptr,
            .wayBack = showsLane() ? m_lane->markup().wayBack : nullptr};
}

void EditorSource::setShowsSketch(bool isShown)
{
    m_showsSketch = isShown;
    emit markupChanged();
}

void EditorSource::setMirror(Mirror mirror)
{
    m_mirror = mirror;
    emit markupChanged();
}

void EditorSource::setShowsSolution(bool isShown)
{
    m_showsSolution = isShown;
    emit changed(ChangeSet::everything());
}

bool EditorSource::showsLane() const
{
    return m_lane && (m_lane != m_parts.generation.lane() || m_parts.generation.isPreviewing());
}

void EditorSource::followLanes()
{
    const Lane *lane = m_parts.generation.lane();
    if (!m_parts.race.lanes().empty() && !m_parts.race.isComparing())
        lane = m_parts.race.lanes().front();
    if (m_lane)
        m_lane->disconnect(this);
    m_lane = lane;
    if (m_lane) {
        connect(m_lane, &Lane::changed, this, &EditorSource::changed);
        connect(m_lane, &Lane::markupChanged, this, &EditorSource::markupChanged);
    }
    emit changed(ChangeSet::everything());
    emit laneChanged();
}

} // namespace mazewright

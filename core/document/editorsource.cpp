#include "editorsource.h"

namespace mazewright {

EditorSource::EditorSource(const MazeDocument &document, const Analyser &analyser,
                           const Playback &playback, const Generation &generation, const Race &race)
    : m_document(document)
    , m_analyser(analyser)
    , m_generation(generation)
    , m_race(race)
{
    const auto redraw = [this] { emit changed(ChangeSet::everything()); };
    connect(&playback, &Playback::lanesChanged, this, &EditorSource::followLanes);
    connect(&generation, &Generation::previewChanged, this, redraw);
    connect(&document, &MazeDocument::detailsChanged, this, redraw);
    connect(&document, &MazeDocument::mazeChanged, this, [this](const ChangeSet &cells) {
        if (!showsLane())
            emit changed(cells);
    });
    connect(&analyser, &Analyser::updated, this, [this, redraw](bool looksDifferent) {
        if (looksDifferent && !showsLane())
            redraw();
    });
}

Figure EditorSource::figure() const
{
    if (showsLane())
        return m_lane->figure();
    Figure figure{m_document.maze(), m_document.puzzle().look};
    if (const Analyser::Analysis *analysis = m_analyser.analysis()) {
        figure.route = m_showsSolution ? &analysis->solution : nullptr;
        figure.heat = analysis->heat ? &*analysis->heat : nullptr;
    }
    return figure;
}

void EditorSource::setShowsSolution(bool isShown)
{
    m_showsSolution = isShown;
    emit changed(ChangeSet::everything());
}

bool EditorSource::showsLane() const
{
    return m_lane && (m_lane != m_generation.lane() || m_generation.isPreviewing());
}

void EditorSource::followLanes()
{
    const Lane *lane = m_generation.lane();
    if (!m_race.lanes().empty() && !m_race.isComparing())
        lane = m_race.lanes().front();
    if (m_lane)
        m_lane->disconnect(this);
    m_lane = lane;
    if (m_lane)
        connect(m_lane, &Lane::changed, this, &EditorSource::changed);
    emit changed(ChangeSet::everything());
    emit laneChanged();
}

} // namespace mazewright

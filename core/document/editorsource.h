#pragma once

#include "analyser.h"
#include "generation.h"
#include "race.h"

namespace mazewright {

/// What the editor's own view shows: a run while there is one, and otherwise the document with its
/// live solution and heat map.
class EditorSource final : public MazeSource
{
    Q_OBJECT

public:
    EditorSource(const MazeDocument &document, const Analyser &analyser, const Playback &playback,
                 const Generation &generation, const Race &race);

    Figure figure() const override;
    /// The run that belongs to this view, or null.
    const Lane *lane() const { return m_lane; }
    /// False once a generator has handed its maze to the document, until it is scrubbed back.
    bool showsLane() const;

    bool showsSolution() const { return m_showsSolution; }
    void setShowsSolution(bool isShown);

signals:
    void laneChanged();

private:
    void followLanes();

    const MazeDocument &m_document;
    const Analyser &m_analyser;
    const Generation &m_generation;
    const Race &m_race;
    const Lane *m_lane = nullptr;
    bool m_showsSolution = false;
};

} // namespace mazewright

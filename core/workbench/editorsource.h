#pragma once

#include "playback/race.h"
#include "workbench/analyser.h"
#include "workbench/game.h"
#include "workbench/generation.h"
#include "workbench/selection.h"

namespace mazewright {

/// What the editor's own view shows: a run while there is one, and otherwise the document with its
/// live solution and heat map.
class EditorSource final : public MazeSource
{
    Q_OBJECT

public:
    struct Parts
    {
        const MazeDocument &document;
        const Analyser &analyser;
        const Playback &playback;
        const Generation &generation;
        const Race &race;
        const Selection &selection;
        const Game &game;
    };

    explicit EditorSource(const Parts &parts);

    Figure figure() const override;
    Markup markup() const override;
    /// The run that belongs to this view, or null.
    const Lane *lane() const { return m_lane; }
    /// False once a generator has handed its maze to the document, until it is scrubbed back.
    bool showsLane() const;

    bool showsSolution() const { return m_showsSolution; }
    void setShowsSolution(bool isShown);
    bool showsSketch() const { return m_showsSketch; }
    void setShowsSketch(bool isShown);
    /// What the drawing tools are reflected in.
    Mirror mirror() const { return m_mirror; }
    void setMirror(Mirror mirror);

signals:
    void laneChanged();

private:
    void followLanes();

    Parts m_parts;
    const Lane *m_lane = nullptr;
    bool m_showsSolution = false;
    bool m_showsSketch = true;
    bool m_showsFindings = false;
    bool m_isPlaying = false;
    Mirror m_mirror;
};

} // namespace mazewright

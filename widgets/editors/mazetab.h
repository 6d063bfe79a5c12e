#pragma once

#include "editors/documenttab.h"
#include "workbench/workbench.h"

#include <QMenu>

namespace mazewright {

class ArrangementActions;
class DesignActions;
class EditActions;
class ExportActions;
class LessonActions;
class PlaybackBar;
class ProblemsPanel;
class ProgramActions;
class RunActions;
class SelectionActions;
class Stage;
class ToolBox;

/// Wires one maze's workbench to its view, tools, panels and menus.
class MazeTab final : public DocumentTab
{
    Q_OBJECT

public:
    /// `back` leads to the maze's book. It is null if there is none, and otherwise the tab owns it.
    MazeTab(MazeDocument &document, const SharedActions &shared, QAction *back = nullptr);
    ~MazeTab() override;

    Workbench &bench() { return m_bench; }
    EditActions &edits() const { return *m_edit; }
    void showPage() const;

    Arrangement arrangement() const override;
    bool needsBottomBar() const override { return m_needsBar; }
    void setPanelOnShow(const QString &dock, bool isOnShow) override;

signals:
    /// To be opened in a tab of its own, with its comparison under way.
    void raceFound(const mazewright::Puzzle &puzzle);

private:
    void layOutStage();
    void followPlayback();
    QHash<QString, QWidget *> newPanels(const SharedActions &shared);
    QList<QMenu *> newMenus(const SharedActions &shared);
    QWidget *newStatus();
    void connectParts(const SharedActions &shared);

    Workbench m_bench;
    ToolBox *m_tools;
    Stage *m_stage;
    PlaybackBar *m_playbackBar;
    ExportActions *m_export;
    EditActions *m_edit;
    SelectionActions *m_selection;
    DesignActions *m_design;
    RunActions *m_run;
    LessonActions *m_lesson;
    ProgramActions *m_programs;
    ArrangementActions *m_arrangements = nullptr;
    ProblemsPanel *m_problems = nullptr;
    Arrangement m_lastArrangement = Arrangement::None;
    bool m_needsBar = false;
};

} // namespace mazewright

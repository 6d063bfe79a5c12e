#pragma once

#include "workbench.h"

#include <QMainWindow>

namespace mazewright {

class DockLayout;
class EditActions;
class FileActions;
class PlaybackBar;
class RunActions;
class Stage;
class StatusLine;
class ToolBox;

/// Wires one workbench to its views, docks, menus and bars.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(Workbench &bench, QWidget *parent = nullptr);

    void openFile(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addDocks();
    void addMenus();
    void addSamples(QMenu *menu);
    void addToolBars();
    void showTitle();
    void showAbout();

    Workbench &m_bench;
    ToolBox *m_tools;
    Stage *m_stage;
    StatusLine *m_status;
    PlaybackBar *m_playbackBar;
    DockLayout *m_docks;
    FileActions *m_file;
    EditActions *m_edit;
    RunActions *m_run;
};

} // namespace mazewright

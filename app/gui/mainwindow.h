#pragma once

#include "documents/documentmanager.h"
#include "editors/documenttab.h"
#include "gui/dialogprompts.h"
#include "gui/startpanel.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>

namespace mazewright {

class DockLayout;
class FileActions;
class MazeTab;
class Recovery;
class TabArea;
class WindowMenus;
struct Sample;

/// Wires the open documents to their tabs, and the current tab to the docks, menus and bars.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Nothing is open until resume().
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    DocumentManager &documents() { return m_documents; }
    const DocumentManager &documents() const { return m_documents; }
    /// Null if nothing is open.
    DocumentTab *currentTab() const { return m_tab; }

    void openFile(const QString &path);
    /// At the start: opens the files, or else the tabs of last time, and offers back any work that
    /// a crash has left. If that opens nothing, it starts on a fresh maze being carved.
    void resume(const QStringList &paths = {});

protected:
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    SharedActions newSharedActions();
    void startOn(StartPanel::Job job);
    void openSample(const Sample &sample);
    void connectParts();
    void connectTab(const DocumentTab *tab);
    void followCurrentTab();
    void followTabs();
    MazeTab &openMaze(Puzzle puzzle, const QString &name = MazeDocument::tr("Untitled"));
    void reopenTabs();
    void showMessage(const QString &text);

    DialogPrompts m_prompts{this};
    DocumentManager m_documents{m_prompts};
    FileActions *m_files;
    Recovery *m_recovery;
    DockLayout *m_docks;
    StartPanel *m_start;
    TabArea *m_tabs = nullptr;
    WindowMenus *m_menus = nullptr;
    /// The one whose parts are out.
    DocumentTab *m_tab = nullptr;
    bool m_remembersTabs = false;
    bool m_mayClose = false;
};

} // namespace mazewright

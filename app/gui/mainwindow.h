#pragma once

#include "bookdocument.h"
#include "workbench.h"

#include <QMainWindow>

namespace mazewright {

class BookWindow;
class DesignActions;
class DockLayout;
class EditActions;
class FileActions;
class PlaybackBar;
class RunActions;
class SelectionActions;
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

    ~MainWindow() override;

    const BookDocument &book() const { return m_book; }
    /// A maze opens here, and a book in its own window.
    void openFile(const QString &path);
    /// For a window that edits one of a book's mazes. Closing it hands the maze back and asks
    /// nothing.
    void editForBook(const QString &name);

signals:
    void returnedToBook();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addDocks();
    void addMenus();
    void addSamples(QMenu *menu);
    void addToolBars();
    BookWindow &bookWindow();
    void showBookIf(bool isReady);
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
    SelectionActions *m_selection;
    DesignActions *m_design;
    RunActions *m_run;
    std::pair<QAction *, QAction *> m_undoAndRedo;
    /// With a menu of the presets.
    QAction *m_newBook = nullptr;
    QString m_nameInBook;
    BookDocument m_book;
    std::unique_ptr<BookWindow> m_bookWindow;
};

} // namespace mazewright

#pragma once

#include "dialogs/importing.h"
#include "formats/format.h"
#include "gui/filewatcher.h"
#include "workbench/workbench.h"

class QAction;
class QMenu;
class QMimeData;
class QWidget;

namespace mazewright {

class RecentFilesMenu;

/// New, open, save and export, and the questions that keep work from being lost on the way.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Workbench &bench, QWidget *window);

    QAction *const create;
    QAction *const open;
    /// Like open, but always asks how to read the file.
    QAction *const importAny;
    QAction *const pasteAsNew;
    QAction *const save;
    QAction *const saveAs;
    QAction *const exportAny;
    /// For the window to connect.
    QAction *const showCode;
    QAction *const print;
    QAction *const copyPicture;
    /// One for each picture format.
    QList<QAction *> exportPictures;

    QMenu *recentFiles() const;
    /// The name to show for the document.
    QString documentName() const;

    /// Offers to save a modified document. False if the user wants to keep working on it.
    bool mayDiscard();
    void openFile(const QString &path);

    /// Whether it holds one file, a picture or text, any of which may be a maze.
    static bool canOpen(const QMimeData &data);
    /// Returns at once, since the program that the data came from should not wait for a question.
    void openDropped(const QMimeData &data);

public slots:
    /// Opens the clipboard's file, picture or text in place of the document.
    void pasteMaze();

signals:
    void message(const QString &text);
    /// The file to open turned out to be a book.
    void bookChosen(const QString &path);

private:
    /// For a new file's name: that of the document's file, or else its title.
    QString baseName() const;
    void createMaze();
    void chooseFile(ImportQuestion question);
    void openInput(const MazeInput &input, ImportQuestion question);
    bool load(const MazeInput &input, const ReadOptions &options, ImportQuestion question);
    bool saveInPlace();
    bool saveUnderNewName();
    bool write(const QString &path);
    void exportAs(std::string_view formatId);
    void reloadChangedFile();

    Workbench &m_bench;
    QWidget *m_window;
    RecentFilesMenu *m_recent;
    FileWatcher m_watcher;
    /// How the document's file was read, for when it changes on disk.
    ReadOptions m_readOptions;
};

} // namespace mazewright

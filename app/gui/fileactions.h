#pragma once

#include "filewatcher.h"
#include "workbench.h"

class QAction;
class QMenu;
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
    QAction *const save;
    QAction *const saveAs;
    QAction *const exportAny;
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

signals:
    void message(const QString &text);
    /// The file to open turned out to be a book.
    void bookChosen(const QString &path);

private:
    void createMaze();
    void chooseFile();
    bool load(const QString &path);
    bool saveInPlace();
    bool saveUnderNewName();
    bool write(const QString &path);
    void exportAs(std::string_view formatId);
    void reloadChangedFile();

    Workbench &m_bench;
    QWidget *m_window;
    RecentFilesMenu *m_recent;
    FileWatcher m_watcher;
};

} // namespace mazewright

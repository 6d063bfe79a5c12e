#pragma once

#include "dialogs/importing.h"
#include "documents/documentmanager.h"

class QAction;
class QMenu;
class QMimeData;
class QWidget;

namespace mazewright {

class RecentFilesMenu;

/// Opens new and existing mazes and books, each as a document of its own, and saves and closes the
/// current one.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(DocumentManager &documents, QWidget *window);

    QAction *const create;
    /// With a menu of the presets.
    QAction *const newBook;
    QAction *const open;
    /// Like open, but always asks how to read the file.
    QAction *const importAny;
    QAction *const pasteAsNew;
    QAction *const save;
    QAction *const saveAs;
    QAction *const close;

    QMenu *recentFiles() const;

    /// Goes to the file's document if it is open already. Null if it could not be opened.
    Document *openFile(const QString &path);
    /// Asks for a picture, and what should become of it.
    void choosePicture();
    /// Returns at once, since the program that the data came from should not wait for a question.
    void openDropped(const QMimeData &data);

signals:
    void message(const QString &text);
    /// The current document is a maze, which should be made from this picture.
    void drawingDropped(const MazeInput &picture);
    void photoDropped(const MazeInput &picture);

private:
    void createMaze();
    void createBook(Book empty);
    void chooseFile(ImportQuestion question);
    void pasteMaze();
    void useDropped(const MazeInput &input);
    Document *openInput(const MazeInput &input, ImportQuestion question);
    Document *openBook(const MazeInput &input);
    Document *openMaze(const MazeInput &input, ImportQuestion question);
    void followCurrent() const;

    DocumentManager &m_documents;
    QWidget *m_window;
    RecentFilesMenu *m_recent;
};

} // namespace mazewright

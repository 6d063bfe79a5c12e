#pragma once

#include "documents/bookdocument.h"
#include "workbench/workbench.h"

#include <QMainWindow>

namespace mazewright {

class BookFileActions;
class BookPanel;
class PagePreview;

/// Wires a book to its preview, its settings and the actions on its mazes.
class BookWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Mazes can be added from the editor's workbench. Both must outlive the window.
    BookWindow(BookDocument &document, Workbench &editor);

    BookFileActions &files() const { return *m_files; }
    void takeEditedMaze(int index, const Puzzle &puzzle);

signals:
    void editRequested(int index);
    /// Before the question about saving, so that a maze being edited can still be handed back.
    void closing();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addMazeActions();
    void addMenusAndToolBar();
    void storePanels();
    void addFromEditor();
    void rerollSelected();
    void editSelected();
    void moveSelectedTo(int place);
    void askWhereToMove();
    void removeSelected();
    void showTitle();

    BookDocument &m_document;
    Workbench &m_editor;
    BookFileActions *m_files;
    PagePreview *m_preview;
    QList<BookPanel *> m_panels;
    QAction *m_addFromEditor = nullptr;
    /// Those that need a selected maze.
    QList<QAction *> m_mazeActions;
};

} // namespace mazewright

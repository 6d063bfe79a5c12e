#pragma once

#include "documents/bookdocument.h"
#include "documents/documentmanager.h"
#include "forms/actions.h"

class QMenu;

namespace mazewright {

class InPlaceEditor;
class PagePreview;

/// Adding mazes and pages to a book, and what can be done with the one that is selected.
class BookActions : public QObject
{
    Q_OBJECT

public:
    /// Mazes are edited in, and added from, the manager's other documents.
    BookActions(BookDocument &book, DocumentManager &documents, PagePreview &preview);

    QAction *const reroll;
    QAction *const edit;
    QAction *const caption;
    QAction *const followLook;
    QAction *const earlier;
    QAction *const later;
    QAction *const moveTo;
    QAction *const remove;
    /// Each with a menu.
    QAction *const addMaze;
    QAction *const addPage;

    QList<QAction *> onSelection() const
    {
        return {reroll, edit, caption, followLook, earlier, later, moveTo, remove};
    }

signals:
    void ownPageOpened(int index);

private:
    void on(QAction *action, const std::function<void()> &act);
    void listOpenMazes(QMenu *menu);
    void insertMaze(const Puzzle &puzzle);
    void listPageKinds(QMenu *menu);
    void insertPage(const Page &page);
    void editSelected();
    void followCaption(const InPlaceEditor *editor);
    void setFollowsLook(bool follows);
    /// The number of the selected maze, or else of the selected own page.
    int selectedNumber() const;
    void moveSelectedTo(int number);
    void askWhereToMove();
    void removeSelected();
    void followSelection() const;

    BookDocument &m_book;
    DocumentManager &m_documents;
    PagePreview &m_preview;
};

} // namespace mazewright

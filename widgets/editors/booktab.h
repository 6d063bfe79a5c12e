#pragma once

#include "documents/documentmanager.h"
#include "editors/documenttab.h"

#include <QAction>
#include <QMenu>
#include <QWidget>

namespace mazewright {

class BookPanel;
class PagePreview;

/// Wires a book to its preview, its settings and the actions on its mazes.
class BookTab final : public DocumentTab, private PendingWork
{
    Q_OBJECT

public:
    /// Mazes are edited in, and added from, the manager's other documents.
    BookTab(BookDocument &book, DocumentManager &documents, const SharedActions &shared);
    ~BookTab() override;

    Arrangement arrangement() const override { return Arrangement::Book; }

private:
    bool isPending() const override;
    void settle(std::function<void()> done) override;

    QWidget *newSettingsPanel();
    QList<QAction *> newMazeActions();
    QAction *newAddAction();
    void listOpenMazes(QMenu *menu);
    void addMaze(const Puzzle &puzzle);
    void rerollSelected();
    void editSelected();
    void moveSelectedTo(int place);
    void askWhereToMove();
    void removeSelected();

    BookDocument &m_book;
    DocumentManager &m_documents;
    PagePreview *m_preview;
    QList<BookPanel *> m_panels;
};

} // namespace mazewright

#pragma once

#include "documents/documentmanager.h"
#include "editors/documenttab.h"

#include <QTabWidget>

namespace mazewright {

/// A tab for each open document. It follows the manager, and tells it what the user picks.
class TabArea : public QTabWidget
{
    Q_OBJECT

public:
    TabArea(DocumentManager &documents, SharedActions shared, QWidget *parent = nullptr);

    QAction *const next;
    QAction *const previous;

    /// Null if nothing is open.
    DocumentTab *currentTab() const;
    DocumentTab *tabOf(const Document *document) const;
    /// In the order of their tabs.
    QList<Document *> documents() const;

signals:
    void tabAdded(mazewright::DocumentTab *tab);
    /// Always before the tab that was current is destroyed.
    void currentTabChanged();
    /// A tab has come, gone or moved, or has another name or state.
    void tabsChanged();

private:
    DocumentTab *tabAt(int index) const;
    DocumentTab *newTab(Document &document);
    QAction *newBackAction(BookMazeDocument &maze);
    void addDocument(Document *document);
    void removeDocument(const Document *document);
    void showName(DocumentTab *tab);

    DocumentManager &m_documents;
    SharedActions m_shared;
};

} // namespace mazewright

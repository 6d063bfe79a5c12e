#pragma once

#include "documents/bookdocument.h"
#include "documents/documentmanager.h"
#include "editors/documenttab.h"

class QStackedLayout;

namespace mazewright {

class BookExportActions;
class BookPanel;
class PageEditor;
class PagePreview;

/// Wires a book to its preview, its settings and its actions. The cover or an own page is edited in
/// the preview's place.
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

    QWidget *newPages();
    QWidget *newSettingsPanel();
    QList<QAction *> newZoomActions();
    /// As for BookPageSource.
    void openPage(int index);
    void closePage();

    BookDocument &m_book;
    PagePreview *m_preview;
    QList<BookPanel *> m_panels;
    QStackedLayout *m_middle;
    BookExportActions *m_output;
    QAction *m_cover;
    /// Null while the preview is on show.
    PageEditor *m_pageEditor = nullptr;
};

} // namespace mazewright

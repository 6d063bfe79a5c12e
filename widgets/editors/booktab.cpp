#include "editors/booktab.h"

#include "book/preflight.h"
#include "bookpanels/layoutpanel.h"
#include "bookpanels/pagepreview.h"
#include "bookpanels/preflightpanel.h"
#include "bookpanels/sectionspanel.h"
#include "documents/bookpagesource.h"
#include "editors/bookactions.h"
#include "editors/bookexportactions.h"
#include "forms/controls.h"
#include "pages/pageeditor.h"
#include "pages/pageview.h"

#include <QMenu>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <functional>

namespace mazewright {

BookTab::BookTab(BookDocument &book, DocumentManager &documents, const SharedActions &shared)
    : DocumentTab(book)
    , m_book(book)
    , m_preview(new PagePreview(book))
    , m_panels{new SectionsPanel(book), new LayoutPanel(book)}
    , m_middle(new QStackedLayout(this))
    , m_output(new BookExportActions(book, this))
    , m_cover(newAction(this, "cover", tr("&Cover"), Qt::Key_F4))
{
    m_middle->addWidget(newPages());
    setFocusProxy(m_preview);
    m_cover->setCheckable(true);
    m_cover->setToolTip(tr("Lay out the back, the spine and the front (F4)"));

    const auto *pages = new BookActions(book, documents, *m_preview);
    const QList<QAction *> zooms = newZoomActions();
    setParts(
        {.panels = {{"bookDock", newSettingsPanel()}},
         .fileMenu = {QList{m_output->exportPdf, m_output->exportCover} + m_output->exportFiles,
                      {m_output->print}},
         .menus = {newMenu(tr("&Edit"), {{shared.undo, shared.redo},
                                         pages->onSelection(),
                                         {pages->addPage, pages->addMaze, shared.pasteAsNew},
                                         {shared.preferences}}),
                   newMenu(tr("&View"), {{m_cover}, zooms})},
         .toolBar = {{m_output->exportPdf, m_output->print, shared.newBook},
                     {m_cover, pages->addPage, pages->addMaze},
                     {pages->reroll, pages->edit, pages->remove},
                     zooms},
         .labelled = {m_output->exportPdf, shared.newBook, m_cover, pages->addPage, pages->reroll,
                      pages->edit},
         .manualPage = "books.md"});

    connect(m_output, &BookExportActions::message, this, &DocumentTab::message);
    connect(pages, &BookActions::ownPageOpened, this, &BookTab::openPage);
    connect(m_cover, &QAction::triggered, this, [this](bool isOn) {
        if (isOn)
            openPage(BookPageSource::Cover);
        else
            closePage();
    });
    connect(m_preview, &PagePreview::selectionChanged, this, [this] {
        if (m_preview->selectedPage() > 0)
            closePage();
    });

    book.setPendingWork(this);
}

BookTab::~BookTab()
{
    m_book.setPendingWork(nullptr);
}

bool BookTab::isPending() const
{
    return std::ranges::any_of(m_panels, &BookPanel::isWaiting);
}

void BookTab::settle(std::function<void()> done)
{
    for (BookPanel *panel : std::as_const(m_panels))
        panel->flush();
    done();
}

QWidget *BookTab::newPages()
{
    auto *preflight = new PreflightPanel(m_book);
    connect(preflight, &PreflightPanel::pageChosen, this, [this](int number) {
        if (number == Finding::OnCover)
            openPage(BookPageSource::Cover);
        else
            m_preview->showPage(number);
    });
    auto *pages = new QWidget;
    auto *column = new QVBoxLayout(pages);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_preview, 1);
    column->addWidget(preflight);
    return pages;
}

QWidget *BookTab::newSettingsPanel()
{
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->addTab(newScroller(m_panels[0]), tr("Mazes"));
    tabs->addTab(newScroller(m_panels[1]), tr("Pages"));
    return tabs;
}

QList<QAction *> BookTab::newZoomActions()
{
    const auto newZoom = [this](const QString &id, const QString &text, const QKeySequence &key,
                                void (PageOverview::*onPages)(), void (SheetView::*onPage)()) {
        QAction *action = newAction(this, id, text, key);
        connect(action, &QAction::triggered, this, [this, onPages, onPage] {
            if (m_pageEditor)
                std::invoke(onPage, m_pageEditor->view());
            else
                std::invoke(onPages, m_preview);
        });
        return action;
    };
    QAction *zoomIn = newZoom("zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn,
                              &PageOverview::zoomIn, &SheetView::zoomIn);
    zoomIn->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    return {newZoom("zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, &PageOverview::zoomOut,
                    &SheetView::zoomOut),
            zoomIn,
            newZoom("fit", tr("&Fit to Window"), Qt::CTRL | Qt::Key_0,
                    &PageOverview::toggleOverview, &SheetView::fitToWindow)};
}

void BookTab::openPage(int index)
{
    closePage();
    // What is selected there is out of sight, and no key should act on it.
    m_preview->select(-1);
    auto *source = new BookPageSource(m_book, index);
    QList<QAction *> first{newAction(source, "backToPages", tr("All Pages"))};
    first.first()->setIcon(appIcon("earlier"));
    connect(first.first(), &QAction::triggered, this, &BookTab::closePage);
    if (source->isCover())
        first.append(m_output->exportCover);
    m_pageEditor = new PageEditor(source, nullptr, first);
    connect(source, &BookPageSource::lost, this, &BookTab::closePage);
    connect(m_pageEditor, &PageEditor::message, this, &DocumentTab::message);
    m_middle->setCurrentIndex(m_middle->addWidget(m_pageEditor));
    m_cover->setChecked(source->isCover());
    setFocusProxy(m_pageEditor);
    setFocus();
}

void BookTab::closePage()
{
    if (!m_pageEditor)
        return;
    // One of its own buttons may have asked for this.
    PageEditor *editor = std::exchange(m_pageEditor, nullptr);
    m_middle->removeWidget(editor);
    editor->hide();
    editor->deleteLater();
    m_cover->setChecked(false);
    setFocusProxy(m_preview);
    setFocus();
}

} // namespace mazewright

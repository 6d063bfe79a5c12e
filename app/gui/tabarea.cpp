#include "gui/tabarea.h"

#include "editors/booktab.h"
#include "editors/mazetab.h"
#include "forms/controls.h"

#include <QDir>
#include <QTabBar>

namespace mazewright {

TabArea::TabArea(DocumentManager &documents, SharedActions shared, QWidget *parent)
    : QTabWidget(parent)
    , next(newAction(this, "nextTab", tr("Next Tab"), Qt::CTRL | Qt::Key_PageDown))
    , previous(newAction(this, "previousTab", tr("Previous Tab"), Qt::CTRL | Qt::Key_PageUp))
    , m_documents(documents)
    , m_shared(std::move(shared))
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    setAccessibleName(tr("Open mazes and books"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    next->setShortcuts({next->shortcut(), Qt::CTRL | Qt::Key_Tab});
    previous->setShortcuts({previous->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab});
    for (const auto &[action, step] : {std::pair(next, 1), std::pair(previous, -1)}) {
        connect(action, &QAction::triggered, this, [this, step = step] {
            if (count() > 0)
                setCurrentIndex((currentIndex() + step + count()) % count());
        });
    }

    connect(&documents, &DocumentManager::added, this, &TabArea::addDocument);
    connect(&documents, &DocumentManager::aboutToClose, this, &TabArea::removeDocument);
    connect(&documents, &DocumentManager::currentChanged, this, [this] {
        if (DocumentTab *tab = tabOf(m_documents.current()))
            setCurrentWidget(tab);
    });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_documents.setCurrent(currentTab() ? &currentTab()->document() : nullptr);
        emit currentTabChanged();
        emit tabsChanged();
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { m_documents.close(tabAt(index)->document()); });
    connect(tabBar(), &QTabBar::tabMoved, this, &TabArea::tabsChanged);
}

DocumentTab *TabArea::currentTab() const
{
    return tabAt(currentIndex());
}

DocumentTab *TabArea::tabOf(const Document *document) const
{
    return tabAt(int(documents().indexOf(document)));
}

QList<Document *> TabArea::documents() const
{
    QList<Document *> inOrder;
    for (int index = 0; index < count(); ++index)
        inOrder.append(&tabAt(index)->document());
    return inOrder;
}

DocumentTab *TabArea::tabAt(int index) const
{
    return static_cast<DocumentTab *>(widget(index));
}

DocumentTab *TabArea::newTab(Document &document)
{
    if (auto *book = qobject_cast<BookDocument *>(&document))
        return new BookTab(*book, m_documents, m_shared);
    auto *ofBook = qobject_cast<BookMazeDocument *>(&document);
    return new MazeTab(static_cast<MazeDocument &>(document), m_shared,
                       ofBook ? newBackAction(*ofBook) : nullptr);
}

QAction *TabArea::newBackAction(BookMazeDocument &maze)
{
    QAction *back = newAction(nullptr, "backToBook", tr("Back to Boo&k"));
    back->setIcon(appIcon("book"));
    const auto follow = [back, &maze] {
        setActionObstacle(back,
                          maze.index() < 0 ? tr("This maze is no longer in a book.") : QString(),
                          tr("Put this maze into its book, and close it"));
    };
    connect(&maze, &Document::stateChanged, back, follow);
    follow();
    connect(back, &QAction::triggered, this, [this, &maze] { m_documents.putBack(maze); });
    return back;
}

void TabArea::addDocument(Document *document)
{
    DocumentTab *tab = newTab(*document);
    emit tabAdded(tab);
    addTab(tab, appIcon(document->kind() == Document::Kind::Book ? "book" : "generate"), {});
    connect(document, &Document::stateChanged, tab, [this, tab] { showName(tab); });
    showName(tab);
}

void TabArea::removeDocument(const Document *document)
{
    const std::unique_ptr<DocumentTab> tab(tabOf(document));
    if (DocumentTab *book = tabOf(document->container()); book && tab.get() == currentTab())
        setCurrentWidget(book);
    removeTab(indexOf(tab.get()));
    emit tabsChanged();
}

void TabArea::showName(DocumentTab *tab)
{
    const Document &document = tab->document();
    const QString &path = document.origin().path;
    setTabText(indexOf(tab),
               document.name().replace(u'&', "&&") + (document.isModified() ? "*" : ""));
    setTabToolTip(
        indexOf(tab),
        "<p style='white-space:pre'>"
            + (path.isEmpty() ? document.name() : QDir::toNativeSeparators(path)).toHtmlEscaped());
    emit tabsChanged();
}

} // namespace mazewright

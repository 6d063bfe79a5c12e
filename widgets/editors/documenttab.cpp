#include "editors/documenttab.h"

#include <QMenu>
#include <QToolBar>

namespace mazewright {

DocumentTab::DocumentTab(Document &document)
    : m_document(document)
{}

void DocumentTab::setParts(Parts parts)
{
    m_parts = std::move(parts);
    for (QWidget *lent :
         m_parts.panels.values() + QList<QWidget *>{m_parts.bottomBar, m_parts.status}) {
        if (lent) {
            lent->setParent(this);
            lent->hide();
        }
    }
}

QMenu *DocumentTab::newMenu(const QString &title, const ActionGroups &groups)
{
    auto *menu = new QMenu(title, this);
    menu->setToolTipsVisible(true);
    addGroups(menu, groups);
    return menu;
}

void DocumentTab::deleteChildren()
{
    // Newest first, since each may use those before it.
    while (!children().isEmpty())
        delete children().constLast();
}

} // namespace mazewright

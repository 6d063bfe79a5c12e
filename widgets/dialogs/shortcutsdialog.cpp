#include "dialogs/shortcutsdialog.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFont>
#include <QGraphicsView>
#include <QHeaderView>
#include <QKeySequence>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

#include <algorithm>

namespace mazewright {
namespace {

void addShortcutGroup(QTreeWidget *tree, const QString &title, const QList<QStringList> &rows)
{
    if (rows.isEmpty())
        return;
    auto *group = new QTreeWidgetItem(tree, {title});
    QFont bold = tree->font();
    bold.setBold(true);
    group->setFont(0, bold);
    for (const QStringList &row : rows)
        new QTreeWidgetItem(group, row);
}

QList<QStringList> shortcutsIn(const QMenu &menu)
{
    QList<QStringList> rows;
    for (const QAction *action : menu.actions()) {
        if (action->menu())
            rows += shortcutsIn(*action->menu());
        if (!action->shortcut().isEmpty()) {
            rows.append(
                {action->text().remove(u'&').remove(u'…'),
                 QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        }
    }
    return rows;
}

} // namespace

ShortcutsDialog::ShortcutsDialog(QMainWindow *window)
    : QDialog(window)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto *tree = new QTreeWidget;
    tree->setObjectName("shortcutList");
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (const QList<QGraphicsView *> views = window->findChildren<QGraphicsView *>();
        std::ranges::any_of(views, &QWidget::isVisible)) {
        addShortcutGroup(tree, tr("In the maze"),
                         {{tr("Move the pointer"), tr("Arrow keys")},
                          {tr("Click"), tr("Enter")},
                          {tr("Start a drag, which Enter ends"), tr("Shift+Enter")},
                          {tr("Shift+click"), tr("Ctrl+Enter")},
                          {tr("Cancel, or stop a run"), tr("Esc")},
                          {tr("Pan"), tr("Drag with Space or the middle button")},
                          {tr("Zoom at the pointer"), tr("Ctrl+wheel")}});
    }
    for (const QAction *entry : window->menuBar()->actions())
        addShortcutGroup(tree, entry->iconText(), shortcutsIn(*entry->menu()));
    tree->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 90, 620);
}

} // namespace mazewright

#include "dialogs/shortcutsdialog.h"

#include "dialogs/commands.h"

#include <QDialogButtonBox>
#include <QFont>
#include <QGraphicsView>
#include <QHeaderView>
#include <QMainWindow>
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
    const QList<Command> commands = commandsOf(*window);
    for (auto first = commands.begin(); first != commands.end();) {
        QList<QStringList> rows;
        const QString place = first->place;
        for (; first != commands.end() && first->place == place; ++first) {
            if (!first->keys.isEmpty())
                rows.append({first->name, first->keys});
        }
        addShortcutGroup(tree, place.isEmpty() ? tr("Buttons") : place, rows);
    }
    tree->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 90, 620);
}

} // namespace mazewright

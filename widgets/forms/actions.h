#pragma once

#include <QAction>
#include <QKeySequence>

class QToolBar;

namespace mazewright {

/// The id is the action's object name, and its icon's name if there is such an icon.
QAction *newAction(QObject *parent, const QString &id, const QString &text,
                   const QKeySequence &key = {});

/// Disables the action with the reason as its tool tip, or enables it with the description.
void setActionObstacle(QAction *action, const QString &reason, const QString &description);

using ActionGroups = QList<QList<QAction *>>;

/// Each list is a group, with a separator between groups.
template <class MenuOrBar>
void addGroups(MenuOrBar *target, const ActionGroups &groups)
{
    for (const QList<QAction *> &group : groups) {
        if (!group.isEmpty() && !target->actions().isEmpty())
            target->addSeparator();
        target->addActions(group);
    }
}

/// Shows the names of these actions beside their icons. One with a menu opens it at a click.
void showTextOf(QToolBar *bar, const QList<QAction *> &actions);

} // namespace mazewright

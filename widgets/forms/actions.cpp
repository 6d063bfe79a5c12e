#include "forms/actions.h"

#include "forms/controls.h"

#include <QCoreApplication>
#include <QFile>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace mazewright {

QAction *newAction(QObject *parent, const QString &id, const QString &text, const QKeySequence &key)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(id);
    action->setShortcut(key);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(appIcon(id));
    action->setIconText(QString(text).remove(u'&').remove(u'…'));
    if (!key.isEmpty())
        action->setToolTip(action->iconText() + " (" + key.toString(QKeySequence::NativeText)
                           + u')');
    return action;
}

std::pair<QAction *, QAction *> newUndoActions(QObject *parent, const QUndoStack &stack)
{
    QAction *undo = stack.createUndoAction(parent, QCoreApplication::translate("Actions", "&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(appIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction *redo = stack.createRedoAction(parent, QCoreApplication::translate("Actions", "&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(appIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    return {undo, redo};
}

void showTextOf(QToolBar *bar, const QList<QAction *> &actions)
{
    for (QAction *action : bar->actions()) {
        if (auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(action))) {
            button->setPopupMode(QToolButton::InstantPopup);
            if (actions.contains(action))
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

void setActionObstacle(QAction *action, const QString &reason, const QString &description)
{
    action->setEnabled(reason.isEmpty());
    action->setToolTip(reason.isEmpty() ? description : reason);
    action->setStatusTip(action->toolTip());
}

} // namespace mazewright

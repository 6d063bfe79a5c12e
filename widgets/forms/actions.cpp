#include "forms/actions.h"

#include "forms/controls.h"

#include <QCoreApplication>
#include <QFile>
#include <QToolBar>
#include <QToolButton>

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

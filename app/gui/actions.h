#pragma once

#include <QAction>

namespace mazewright {

/// The id is the action's object name, and its icon's name if there is such an icon.
QAction *newAction(QObject *parent, const QString &id, const QString &text,
                   const QKeySequence &key = {});

/// Disables the action with the reason as its tool tip, or enables it with the description.
void setActionObstacle(QAction *action, const QString &reason, const QString &description);

} // namespace mazewright

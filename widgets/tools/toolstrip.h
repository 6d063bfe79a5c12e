#pragma once

#include <QList>

class QAction;
class QWidget;

namespace mazewright {

/// The tools' buttons, each with its name.
QWidget *newToolStrip(const QList<QList<QAction *>> &groups, int columns);

} // namespace mazewright

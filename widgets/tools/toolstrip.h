#pragma once

#include <QList>

class QAction;
class QWidget;

namespace mazewright {

/// The tools' buttons in two columns, so that all of them show on a small screen.
QWidget *newToolStrip(const QList<QList<QAction *>> &groups);

} // namespace mazewright

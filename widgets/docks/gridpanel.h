#pragma once

#include "workbench/workbench.h"

#include <QWidget>

namespace mazewright {

class GridEditor;

/// The kind and size of the next maze, which the open one can also be resized to.
class GridPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each list of actions gets a row of buttons.
    GridPanel(Workbench &bench, const QList<QList<QAction *>> &rows, QWidget *parent = nullptr);
};

} // namespace mazewright

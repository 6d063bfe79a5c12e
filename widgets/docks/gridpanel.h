#pragma once

#include "workbench.h"

#include <QWidget>

namespace mazewright {

class GridEditor;

/// The kind and size of the next maze, which the open one can also be resized to.
class GridPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each action gets a button.
    GridPanel(Workbench &bench, const QList<QAction *> &actions, QWidget *parent = nullptr);
};

} // namespace mazewright

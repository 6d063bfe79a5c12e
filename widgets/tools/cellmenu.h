#pragma once

#include "workbench/workbench.h"

#include <QMenu>

namespace mazewright {

/// What a right click on a cell offers. It deletes itself when it closes.
class CellMenu : public QMenu
{
    Q_OBJECT

public:
    CellMenu(Workbench &bench, CellId cell, QWidget *parent);
};

} // namespace mazewright

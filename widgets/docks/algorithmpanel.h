#pragma once

#include "workbench/workbench.h"

#include <QTabWidget>

namespace mazewright {

/// The generator's settings and the solver's, a tab each. A run brings its own tab to the front.
class AlgorithmPanel : public QTabWidget
{
    Q_OBJECT

public:
    AlgorithmPanel(Workbench &bench, QAction *generate, QAction *ruleTool,
                   const QList<QAction *> &solveActions, QWidget *parent = nullptr);
};

} // namespace mazewright

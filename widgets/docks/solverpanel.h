#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace mazewright {

class SolverEditor;

/// The choice of solver and its options.
class SolverPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each action gets a button.
    SolverPanel(Workbench &bench, const QList<QAction *> &actions, QWidget *parent = nullptr);

private:
    void showChoice();
    void storeChoice();

    Workbench &m_bench;
    SolverEditor *m_editor = nullptr;
    QCheckBox *m_diagonal;
    QLabel *m_obstacle;
    QLabel *m_explanation;
};

} // namespace mazewright

#pragma once

#include "base/progress.h"
#include "maze/maze.h"
#include "puzzle/puzzle.h"

#include <QDialog>

class QComboBox;

namespace mazewright {

class GridEditor;

class NewMazeDialog : public QDialog
{
    Q_OBJECT

public:
    NewMazeDialog(const GridSpec &suggestion, QWidget *parent);

    /// Makes what was asked for, on any thread. It throws Error or Cancelled.
    std::function<Puzzle(Progress &)> work() const;

private:
    GridEditor *m_grid = nullptr;
    QComboBox *m_fill;
};

} // namespace mazewright

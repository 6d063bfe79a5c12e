#pragma once

#include "maze/maze.h"

#include <QDialog>

class QComboBox;

namespace mazewright {

class GridEditor;

class NewMazeDialog : public QDialog
{
    Q_OBJECT

public:
    NewMazeDialog(const GridSpec &suggestion, QWidget *parent);

    GridSpec spec() const;
    Maze::Fill fill() const;

private:
    GridEditor *m_grid = nullptr;
    QComboBox *m_fill;
};

} // namespace mazewright

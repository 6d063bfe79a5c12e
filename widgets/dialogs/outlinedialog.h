#pragma once

#include "dialogs/makingdialog.h"

class QCheckBox;
class QLabel;

namespace mazewright {

class GridEditor;
class PictureChooser;

/// Fits a shape, a text or a picture to a grid, and previews the maze that it gives.
class OutlineDialog final : public MakingDialog
{
    Q_OBJECT

public:
    /// The request is that for the puzzle's next maze. The dialog gives it a grid and an outline.
    OutlineDialog(Puzzle puzzle, MazeRequest request, QWidget *parent);

private:
    void refit();
    void showReport();

    Puzzle m_puzzle;
    MazeRequest m_request;
    PictureChooser *m_picture = nullptr;
    QCheckBox *m_bridge;
    QCheckBox *m_keepWalls;
    QCheckBox *m_keepSketch;
    GridEditor *m_grid = nullptr;
    QLabel *m_report;
};

} // namespace mazewright

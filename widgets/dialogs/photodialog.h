#pragma once

#include "dialogs/makingdialog.h"

class QCheckBox;
class QSlider;

namespace mazewright {

class GridEditor;

/// Lets a photograph set the weight of the walls, of a new maze or of the one that is open.
class PhotoDialog final : public MakingDialog
{
    Q_OBJECT

public:
    /// The request is that for the puzzle's next maze. Only its recipe applies.
    PhotoDialog(Puzzle puzzle, const MazeRequest &request, QWidget *parent);

private:
    PictureButton &pictureButton() const override { return *m_file; }
    void takePhoto();
    void sizeGrid();
    void remake();
    void showResult();

    Puzzle m_puzzle;
    Recipe m_recipe;
    QImage m_greys;
    PictureButton *m_file = nullptr;
    QSlider *m_contrast;
    QSlider *m_brightness;
    QCheckBox *m_keepMaze;
    GridEditor *m_grid = nullptr;
    QLabel *m_report;
};

} // namespace mazewright

#pragma once

#include "dialogs/makingdialog.h"
#include "making/mazerequest.h"

#include <QWidget>

class QSpinBox;

namespace mazewright {

class PictureChooser;

/// Hides a shape, a word or a picture in the solution of a new square maze, and previews it.
class HiddenPictureDialog final : public MakingDialog
{
    Q_OBJECT

public:
    /// Of the request for the puzzle's next maze, only the recipe applies.
    HiddenPictureDialog(Puzzle puzzle, MazeRequest request, QWidget *parent);

private:
    PictureButton &pictureButton() const override;
    void widenForText();
    void remake();

    Puzzle m_puzzle;
    MazeRequest m_request;
    PictureChooser *m_picture = nullptr;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
};

} // namespace mazewright

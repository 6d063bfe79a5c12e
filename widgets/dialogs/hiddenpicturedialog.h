#pragma once

#include "puzzle/puzzle.h"
#include "qtbase/job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace mazewright {

class PictureChooser;
class SheetPreview;

/// Hides a shape, a word or a picture in the solution of a new square maze, and previews it.
class HiddenPictureDialog : public QDialog
{
    Q_OBJECT

public:
    /// The maze is made by the recipe, or by the backtracker if that cannot keep to a solution.
    HiddenPictureDialog(Puzzle puzzle, Recipe recipe, QWidget *parent);

    /// What the preview shows. There is one whenever the dialog can be accepted.
    const std::optional<Puzzle> &made() const { return m_made; }

private:
    void widenForText();
    void remake();
    void showMade();
    void showProblem(const QString &problem);

    Puzzle m_puzzle;
    Recipe m_recipe;
    std::optional<Puzzle> m_made;

    PictureChooser *m_picture = nullptr;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    QCheckBox *m_showsAnswer;
    QLabel *m_problem;
    SheetPreview *m_preview;
    QPushButton *m_accept = nullptr;
    Job m_job;
};

} // namespace mazewright

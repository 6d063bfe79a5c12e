#pragma once

#include "outline/outline.h"
#include "puzzle/puzzle.h"
#include "qtbase/job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace mazewright {

class GridEditor;
class PictureChooser;
class SheetPreview;

/// Fits a shape, a text or a picture to a grid, and previews the maze that it gives.
class OutlineDialog : public QDialog
{
    Q_OBJECT

public:
    struct Result
    {
        Puzzle puzzle;
        Outline outline;
        int pieces = 0;
    };

    /// A new maze is made by the recipe, or by the backtracker if that cannot follow an outline.
    OutlineDialog(Puzzle puzzle, const GridSpec &spec, Recipe recipe, QWidget *parent);

    /// What the preview shows. There is one whenever the dialog can be accepted.
    const std::optional<Result> &fitted() const { return m_result; }

private:
    void refit();
    void showResult(Result result);
    void showProblem(const QString &problem);

    Puzzle m_puzzle;
    Recipe m_recipe;
    std::optional<Result> m_result;

    PictureChooser *m_picture = nullptr;
    QCheckBox *m_bridge;
    QCheckBox *m_keepWalls;
    GridEditor *m_grid = nullptr;
    QLabel *m_report;
    SheetPreview *m_preview;
    QPushButton *m_accept = nullptr;
    Job m_job;
};

} // namespace mazewright

#pragma once

#include "gridplan.h"
#include "job.h"
#include "puzzle.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFontComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSlider;

namespace mazewright {

class GridEditor;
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
    enum Source { FromShape, FromText, FromPicture };

    void addRows();
    void choosePicture();
    std::function<QImage()> pictureMaker() const;
    void refit();
    void showResult(Result result);
    void showProblem(const QString &problem);

    Puzzle m_puzzle;
    Recipe m_recipe;
    QImage m_picture;
    std::optional<Result> m_result;

    QFormLayout *m_form;
    QComboBox *m_source;
    QComboBox *m_shape;
    QPlainTextEdit *m_text;
    QFontComboBox *m_font;
    QPushButton *m_browse;
    QSlider *m_threshold;
    QCheckBox *m_invert;
    QCheckBox *m_bridge;
    QCheckBox *m_keepWalls;
    GridEditor *m_grid = nullptr;
    QLabel *m_report;
    SheetPreview *m_preview;
    QPushButton *m_accept = nullptr;
    Job m_job;
};

} // namespace mazewright

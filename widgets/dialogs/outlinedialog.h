#pragma once

#include "dialogs/makingdialog.h"

class QCheckBox;
class QLabel;

namespace mazewright {

class GridEditor;
class OutlineChooser;

/// Fits a shape, a text, a picture or a drawing to a grid, and previews the maze that it gives.
class OutlineDialog final : public MakingDialog
{
    Q_OBJECT

public:
    /// The request is that for the puzzle's next maze. The dialog gives it a grid and an outline.
    OutlineDialog(Puzzle puzzle, MazeRequest request, QWidget *parent);

private:
    void refit();
    bool hasRegions() const;
    void toggleRegion(Point point);
    void showResult();
    QString reportOnPieces() const;
    QString reportOnRegions() const;
    PictureButton &pictureButton() const override;

    Puzzle m_puzzle;
    MazeRequest m_request;
    /// Where the regions of a drawing were clicked, as for drawingArtwork().
    std::vector<Point> m_toggles;
    /// What became of the last click.
    enum class Click { None, Tried, Refused } m_click = Click::None;
    OutlineChooser *m_outline = nullptr;
    /// Missing until the user sets a size. Until then the grid grows to hold a text.
    std::optional<GridSpec> m_chosenSpec;
    QCheckBox *m_keepOutline;
    QCheckBox *m_bridge;
    QCheckBox *m_keepWalls;
    QCheckBox *m_keepSketch;
    GridEditor *m_grid = nullptr;
    QLabel *m_report;
};

} // namespace mazewright

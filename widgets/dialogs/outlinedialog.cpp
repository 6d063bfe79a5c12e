#include "dialogs/outlinedialog.h"

#include "base/catalogue.h"
#include "forms/controls.h"
#include "forms/grideditor.h"
#include "forms/picturechooser.h"
#include "reshape/reshape.h"

#include <QCheckBox>
#include <QFormLayout>

namespace mazewright {

namespace {

/// The puzzle as it is drawn, less the cells outside the outline.
MakingDialog::Result cutToOutline(Puzzle puzzle, const Outline &outline)
{
    const FittedMask fitted = fitMask(puzzle.maze.grid(), outline.picture, outline.options);
    puzzle.maze = withMask(puzzle.maze, fitted.mask);
    MazeDetails details{.outline = outline, .pieces = fitted.pieces};
    const Sketch cut = puzzle.sketch.on(puzzle.maze.sharedGrid());
    if (std::exchange(puzzle.sketch, cut) != cut)
        details.notes.push_back(
            Text::tr("the outline cuts off part of the drawn solution or the locked cells"));
    return {std::move(puzzle), std::move(details)};
}

} // namespace

OutlineDialog::OutlineDialog(Puzzle puzzle, MazeRequest request, QWidget *parent)
    : MakingDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_request(std::move(request))
    , m_bridge(new QCheckBox(tr("Bridge separate pieces")))
    , m_keepWalls(new QCheckBox(tr("Keep the walls that are drawn")))
    , m_keepSketch(new QCheckBox(tr("Keep the drawn solution and locks")))
    , m_report(newNote())
{
    setWindowTitle(tr("Outline"));
    m_bridge->setObjectName("bridge");
    m_bridge->setChecked(true);
    m_keepSketch->setObjectName("keepSketch");
    m_keepSketch->setChecked(true);
    m_report->setObjectName("report");

    QFormLayout *form = newForm();
    m_picture = new PictureChooser(form);
    m_grid = new GridEditor(form);
    m_grid->setSpec(m_request.grid.spec);
    form->addRow(m_bridge);
    form->addRow(m_keepWalls);
    form->addRow(m_keepSketch);
    form->addRow(m_report);
    layOut(form);
    m_keepSketch->setVisible(!m_puzzle.sketch.isEmpty());

    for (const QCheckBox *box : {m_bridge, m_keepWalls, m_keepSketch})
        connect(box, &QCheckBox::toggled, this, &OutlineDialog::refit);
    connect(m_picture, &PictureChooser::edited, this, &OutlineDialog::refit);
    connect(m_grid, &GridEditor::edited, this, &OutlineDialog::refit);
    connect(this, &MakingDialog::madeChanged, this, &OutlineDialog::showReport);
    refit();
}

void OutlineDialog::refit()
{
    const GridSpec &before = m_puzzle.maze.grid().spec();
    MazeRequest request = m_request;
    request.grid = {m_grid->spec()};
    request.levelPicksSize = false;
    if (!findById(gridTypes(), request.grid.spec.id)->canWeave())
        request.recipe.weave = 0;

    Puzzle puzzle = m_puzzle;
    if (!m_keepSketch->isChecked())
        puzzle.sketch = {};
    const bool losesSketch = !puzzle.sketch.isEmpty() && request.grid.spec.id != before.id;
    request.around.reset();
    if (!puzzle.sketch.isEmpty() && !losesSketch)
        request.around = {puzzle.maze, puzzle.sketch};
    m_keepWalls->setEnabled(request.grid.spec == before);

    startMaking([request, puzzle, losesSketch, picture = m_picture->maker(),
                 bridges = m_bridge->isChecked(),
                 keepsWalls =
                     m_keepWalls->isEnabled() && m_keepWalls->isChecked()](Progress &progress) {
        if (losesSketch)
            throw Error(
                Text::tr("the drawn solution and locks cannot be kept on another kind of grid"));
        MazeRequest outlined = request;
        outlined.grid.outline = picture();
        outlined.grid.outline->options.bridge = bridges;
        return keepsWalls ? cutToOutline(puzzle, *outlined.grid.outline)
                          : makeOrFallBack(outlined, puzzle, progress);
    });
}

void OutlineDialog::showReport()
{
    m_report->clear();
    if (!made())
        return;
    const auto &[puzzle, details] = *made();
    QString report = tr("The outline is in one piece.");
    if (details.pieces > 1 && details.outline->options.bridge)
        report = tr("The outline's %L1 pieces are bridged.").arg(details.pieces);
    else if (details.pieces > 1)
        report = tr("The outline is in %L1 separate pieces, each a maze of its own.")
                     .arg(details.pieces);

    // A letter is about as wide as it is high, and its strokes need a few cells each.
    const Rect grid = puzzle.maze.grid().geometry().bounds();
    const QSizeF shown = QSizeF(details.outline->picture.size())
                             .scaled(grid.width(), grid.height(), Qt::KeepAspectRatio);
    const int lines = int(m_picture->linesOfText().size());
    const double lineHeight = shown.height() / std::max(1, lines);
    if (lines > 0 && lineHeight < 10) {
        report += u' '
                  + tr("The letters are hard to read at this size; try a grid %L1 times as wide.")
                        .arg(std::ceil(14 / lineHeight));
    }
    m_report->setText(report);
    showPreview({});
}

} // namespace mazewright

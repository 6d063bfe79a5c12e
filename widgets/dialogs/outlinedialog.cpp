#include "dialogs/outlinedialog.h"

#include "base/catalogue.h"
#include "fitting/fitcells.h"
#include "forms/controls.h"
#include "forms/grideditor.h"
#include "forms/outlinechooser.h"
#include "forms/sheetpreview.h"
#include "grid/fittedgeometry.h"
#include "reshape/reshape.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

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
    , m_keepOutline(new QCheckBox(tr("Keep the current outline")))
    , m_bridge(new QCheckBox(tr("Bridge separate pieces")))
    , m_keepWalls(new QCheckBox(tr("Keep the walls that are drawn")))
    , m_keepSketch(new QCheckBox(tr("Keep the drawn solution, rooms and locks")))
    , m_report(newNote())
{
    setWindowTitle(tr("Outline"));
    m_keepOutline->setObjectName("keepOutline");
    m_keepOutline->setChecked(m_request.grid.hasOutline());
    m_bridge->setObjectName("bridge");
    m_bridge->setChecked(true);
    m_keepWalls->setObjectName("keepWalls");
    m_keepSketch->setObjectName("keepSketch");
    m_keepSketch->setChecked(true);
    m_report->setObjectName("report");

    QFormLayout *form = newForm();
    form->addRow(m_keepOutline);
    m_outline = new OutlineChooser(form);
    m_grid = new GridEditor(form);
    m_grid->setSpec(m_request.grid.spec);
    form->addRow(m_bridge);
    form->addRow(m_keepWalls);
    form->addRow(m_keepSketch);
    form->addRow(m_report);
    layOut(form);
    m_keepOutline->setVisible(m_keepOutline->isChecked());
    m_keepSketch->setVisible(!m_puzzle.sketch.isEmpty());

    for (const QCheckBox *box : {m_keepOutline, m_bridge, m_keepWalls, m_keepSketch})
        connect(box, &QCheckBox::toggled, this, &OutlineDialog::refit);
    connect(m_outline, &OutlineChooser::edited, this, [this] {
        m_keepOutline->setChecked(false);
        m_toggles.clear();
        m_click = Click::None;
        refit();
    });
    connect(&preview(), &SheetPreview::clicked, this, &OutlineDialog::toggleRegion);
    connect(m_grid, &GridEditor::edited, this, [this] {
        m_chosenSpec = m_grid->spec();
        refit();
    });
    connect(this, &MakingDialog::madeChanged, this, &OutlineDialog::showResult);
    refit();
}

void OutlineDialog::refit()
{
    const GridSpec &before = m_puzzle.maze.grid().spec();
    MazeRequest request = m_request;
    request.grid = {m_chosenSpec.value_or(m_request.grid.spec)};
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
    m_keepWalls->setEnabled(request.grid.spec == before && !puzzle.maze.grid().fitted());
    const bool keepsWalls = m_keepWalls->isEnabled() && m_keepWalls->isChecked();
    QString whyWhole;
    if (findById(gridTypes(), request.grid.spec.id)->hasBlocks)
        whyWhole = tr("Blocks cannot be cut to a curve");
    else if (keepsWalls || !puzzle.sketch.isEmpty())
        whyWhole = tr("What is drawn can be kept only in whole cells");
    m_outline->limitToWholeCells(whyWhole);
    if (m_outline->kind() != Shaping::Kind::WholeCells && !puzzle.maze.grid().fitted())
        puzzle.look.pointOutEnds();
    preview().setCursor(hasRegions() ? Qt::PointingHandCursor : Qt::ArrowCursor);

    const bool keepsOutline = m_keepOutline->isChecked();
    const bool mayGrow =
        !m_chosenSpec && !keepsOutline && m_outline->kind() == Shaping::Kind::Fitted;
    const int lines = mayGrow ? int(m_outline->picture().linesOfText().size()) : 0;
    std::function<Outline(const Progress &)> outline = m_outline->maker(m_toggles);
    if (keepsOutline)
        outline = [plan = m_request.grid](const Progress &) { return *plan.outlineToFit(); };

    startMaking([request, puzzle, losesSketch, outline, lines, bridges = m_bridge->isChecked(),
                 keepsWalls](Progress &progress) {
        if (losesSketch)
            throw Error(
                Text::tr("the drawn solution and locks cannot be kept on another kind of grid"));
        MazeRequest outlined = request;
        outlined.grid.outline = outline(progress);
        outlined.grid.outline->options.bridge = bridges;
        if (lines > 0)
            outlined.grid.growForLetters(lines);
        return keepsWalls ? cutToOutline(puzzle, *outlined.grid.outline)
                          : makeOrFallBack(outlined, puzzle, progress);
    });
}

bool OutlineDialog::hasRegions() const
{
    return !m_keepOutline->isChecked() && m_outline->kind() == Shaping::Kind::Drawing;
}

void OutlineDialog::toggleRegion(Point point)
{
    if (!made() || !hasRegions())
        return;
    const Rect bounds = made()->puzzle.maze.grid().fitted()->fitting().artwork.bounds();
    if (!bounds.contains(point))
        return;
    m_toggles.push_back(
        {(point.x - bounds.left) / bounds.width(), (point.y - bounds.top) / bounds.height()});
    m_click = Click::Tried;
    refit();
}

void OutlineDialog::showResult()
{
    m_report->clear();
    if (made()) {
        if (!m_chosenSpec)
            m_grid->setSpec(made()->puzzle.maze.grid().spec());
        m_report->setText(hasRegions() ? reportOnRegions() : reportOnPieces());
        m_click = Click::None;
        showPreview({});
    } else if (m_click == Click::Tried) {
        m_toggles.pop_back();
        m_click = Click::Refused;
        refit();
    }
}

QString OutlineDialog::reportOnRegions() const
{
    const Grid &grid = made()->puzzle.maze.grid();
    if (m_click == Click::Refused)
        return tr("No region can be taken in or left out there.");
    if (m_click == Click::Tried && isOutOfReach(grid.fitted()->fitting(), m_toggles.back()))
        return tr("No passage reaches that region. It is too small at this size, or too far from "
                  "the others.");
    return tr("%Ln cell(s). Click a region to take it in or leave it out.", nullptr,
              int(grid.cellCount()));
}

PictureButton &OutlineDialog::pictureButton() const
{
    return m_outline->picture().file();
}

QString OutlineDialog::reportOnPieces() const
{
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
    const int lines = int(m_outline->picture().linesOfText().size());
    const double lineHeight = shown.height() / std::max(1, lines);
    if (lines > 0 && lineHeight < (puzzle.maze.grid().fitted() ? 6 : 10)) {
        report += u' '
                  + tr("The letters are hard to read at this size; try a grid %L1 times as wide.")
                        .arg(std::ceil(14 / lineHeight));
    }
    return report;
}

} // namespace mazewright

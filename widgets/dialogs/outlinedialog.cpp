#include "dialogs/outlinedialog.h"

#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/grideditor.h"
#include "forms/picturechooser.h"
#include "forms/sheetpreview.h"
#include "generators/generatorrun.h"
#include "reshape/reshape.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace mazewright {
namespace {

Puzzle generatedInside(Puzzle puzzle, const GridPtr &grid, Recipe recipe, const Progress &progress)
{
    if (!whyNotWeave(*grid).isEmpty())
        recipe.weave = 0;
    if (!whyNotGenerate(*grid, recipe).isEmpty())
        recipe = {.seed = recipe.seed, .braid = recipe.braid, .ends = recipe.ends};
    puzzle.maze = generate(grid, recipe, progress);
    puzzle.recipe = recipe;
    puzzle.sketch = {};
    return puzzle;
}

} // namespace

OutlineDialog::OutlineDialog(Puzzle puzzle, const GridSpec &spec, Recipe recipe, QWidget *parent)
    : QDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_recipe(std::move(recipe))
    , m_bridge(new QCheckBox(tr("Bridge separate pieces")))
    , m_keepWalls(new QCheckBox(tr("Keep the walls that are drawn")))
    , m_report(newNote())
    , m_preview(new SheetPreview)
{
    setWindowTitle(tr("Outline"));
    m_bridge->setObjectName("bridge");
    m_bridge->setChecked(true);
    m_report->setObjectName("report");

    QFormLayout *form = newForm();
    m_picture = new PictureChooser(form);
    m_grid = new GridEditor(form);
    m_grid->setSpec(spec);
    form->addRow(m_bridge);
    form->addRow(m_keepWalls);
    form->addRow(m_report);
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Apply"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    layOutWithPreview(this, form, m_preview, buttons);

    for (const QCheckBox *box : {m_bridge, m_keepWalls})
        connect(box, &QCheckBox::toggled, this, &OutlineDialog::refit);
    connect(m_picture, &PictureChooser::edited, this, &OutlineDialog::refit);
    connect(m_grid, &GridEditor::edited, this, &OutlineDialog::refit);
    connect(&m_job, &Job::failed, this, &OutlineDialog::showProblem);
    refit();
}

void OutlineDialog::refit()
{
    GridSpec spec = m_grid->spec();
    m_keepWalls->setEnabled(spec == m_puzzle.maze.grid().spec());
    const bool keepsWalls = m_keepWalls->isEnabled() && m_keepWalls->isChecked();
    spec.seed = m_recipe.seed;

    m_result.reset();
    m_accept->setEnabled(false);
    const auto fit = [puzzle = m_puzzle, recipe = m_recipe, outline = m_picture->maker(), spec,
                      bridges = m_bridge->isChecked(), keepsWalls](Progress &progress) {
        Result result{puzzle, outline()};
        result.outline.options.bridge = bridges;
        const GridPtr grid = keepsWalls ? puzzle.maze.sharedGrid() : Grid::create(spec);
        const FittedMask mask = fitMask(*grid, result.outline.picture, result.outline.options);
        result.pieces = mask.pieces;
        if (keepsWalls)
            result.puzzle.maze = withMask(puzzle.maze, mask.mask);
        else
            result.puzzle = generatedInside(puzzle, grid->withMask(mask.mask), recipe, progress);
        return result;
    };
    m_job.start(fit, [this](Result result) { showResult(std::move(result)); });
}

void OutlineDialog::showResult(Result result)
{
    m_report->setForegroundRole(QPalette::PlaceholderText);
    if (result.pieces == 1)
        m_report->setText(tr("The outline is in one piece."));
    else if (result.outline.options.bridge)
        m_report->setText(tr("The outline's %L1 pieces are bridged.").arg(result.pieces));
    else
        m_report->setText(tr("The outline is in %L1 separate pieces, each a maze of its own.")
                              .arg(result.pieces));
    // A letter is about as wide as it is high, and its strokes need a few cells each.
    const Rect grid = result.puzzle.maze.grid().geometry().bounds();
    const QSizeF shown = QSizeF(result.outline.picture.size())
                             .scaled(grid.width(), grid.height(), Qt::KeepAspectRatio);
    const int lines = int(m_picture->linesOfText().size());
    const double lineHeight = shown.height() / std::max(1, lines);
    if (lines > 0 && lineHeight < 10) {
        m_report->setText(
            m_report->text() + u' '
            + tr("The letters are hard to read at this size; try a grid %L1 times as wide.")
                  .arg(std::ceil(14 / lineHeight)));
    }
    m_preview->showSheet(result.puzzle, {});
    m_result = std::move(result);
    m_accept->setEnabled(true);
}

void OutlineDialog::showProblem(const QString &problem)
{
    m_report->setForegroundRole(WarningRole);
    m_report->setText(toSentence(verbatim(problem)));
    m_preview->clear();
}

} // namespace mazewright

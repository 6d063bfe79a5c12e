#include "dialogs/hiddenpicturedialog.h"

#include "base/catalogue.h"
#include "design/constrainedrun.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/picturechooser.h"
#include "forms/sheetpreview.h"
#include "outline/hiddenpicture.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {

HiddenPictureDialog::HiddenPictureDialog(Puzzle puzzle, Recipe recipe, QWidget *parent)
    : QDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_recipe(std::move(recipe))
    , m_columns(newSpinBox("columns", 4, 4096))
    , m_rows(newSpinBox("rows", 4, 4096))
    , m_showsAnswer(new QCheckBox(tr("Show the answer")))
    , m_problem(newWarning())
    , m_preview(new SheetPreview)
{
    setWindowTitle(tr("Hidden Picture"));
    m_recipe.weave = 0;
    if (!whyNotConstrain(*findById(generators(), m_recipe.generator), true).isEmpty())
        m_recipe = {.seed = m_recipe.seed, .braid = m_recipe.braid};
    // A picture needs more cells than an everyday maze has.
    constexpr int leastSide = 40;
    const Grid &grid = m_puzzle.maze.grid();
    const bool isSquare = grid.isLattice() && !grid.hasBlocks();
    m_columns->setValue(isSquare ? std::max(leastSide, grid.columns()) : leastSide);
    m_rows->setValue(isSquare ? std::max(leastSide, grid.rows()) : leastSide);
    m_showsAnswer->setChecked(true);
    m_problem->setObjectName("problem");

    QFormLayout *form = newForm();
    m_picture = new PictureChooser(form);
    form->addRow(tr("Columns"), m_columns);
    form->addRow(tr("Rows"), m_rows);
    form->addRow(m_showsAnswer);
    form->addRow(newNote(tr("Whoever traces the solution fills in the picture.")));
    form->addRow(m_problem);
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Apply"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    layOutWithPreview(this, form, m_preview, buttons);

    connect(m_picture, &PictureChooser::edited, this, [this] {
        widenForText();
        remake();
    });
    for (const QSpinBox *box : {m_columns, m_rows})
        connect(box, &QSpinBox::valueChanged, this, &HiddenPictureDialog::remake);
    connect(m_showsAnswer, &QCheckBox::toggled, this, &HiddenPictureDialog::showMade);
    connect(&m_job, &Job::failed, this, &HiddenPictureDialog::showProblem);
    remake();
}

void HiddenPictureDialog::widenForText()
{
    constexpr int columnsPerLetter = 20;
    constexpr int mostLetters = 20;
    for (const QString &line : m_picture->linesOfText()) {
        const int letters = std::min(int(line.size()), mostLetters);
        m_columns->setValue(std::max(m_columns->value(), columnsPerLetter * letters));
    }
}

void HiddenPictureDialog::remake()
{
    m_made.reset();
    m_accept->setEnabled(false);
    m_job.start(
        [puzzle = m_puzzle, recipe = m_recipe, picture = m_picture->maker(),
         spec = GridSpec{"square", m_columns->value(), m_rows->value()}](Progress &progress) {
            return withHiddenPicture(puzzle, Grid::create(spec), picture(), recipe, progress);
        },
        [this](Puzzle made) {
            m_made = std::move(made);
            showMade();
        });
}

void HiddenPictureDialog::showMade()
{
    if (!m_made)
        return;
    showObstacle(m_problem, {});
    m_preview->showSheet(*m_made, {.solution = m_showsAnswer->isChecked()});
    m_accept->setEnabled(true);
}

void HiddenPictureDialog::showProblem(const QString &problem)
{
    showObstacle(m_problem, verbatim(problem));
    m_preview->clear();
}

} // namespace mazewright

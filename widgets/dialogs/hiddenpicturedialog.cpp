#include "dialogs/hiddenpicturedialog.h"

#include "forms/controls.h"
#include "forms/picturechooser.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace mazewright {

HiddenPictureDialog::HiddenPictureDialog(Puzzle puzzle, MazeRequest request, QWidget *parent)
    : MakingDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_request(std::move(request))
    , m_columns(newSpinBox("columns", 4, 4096))
    , m_rows(newSpinBox("rows", 4, 4096))
{
    setWindowTitle(tr("Hidden Picture"));
    // A picture needs more cells than an everyday maze has.
    constexpr int leastSide = 40;
    const Grid &grid = m_puzzle.maze.grid();
    const bool isSquare = grid.isLattice() && !grid.hasBlocks();
    m_columns->setValue(isSquare ? std::max(leastSide, grid.columns()) : leastSide);
    m_rows->setValue(isSquare ? std::max(leastSide, grid.rows()) : leastSide);
    auto *showsAnswer = new QCheckBox(tr("Show the answer"));
    showsAnswer->setChecked(true);

    QFormLayout *form = newForm();
    m_picture = new PictureChooser(form);
    form->addRow(tr("Columns"), m_columns);
    form->addRow(tr("Rows"), m_rows);
    form->addRow(showsAnswer);
    form->addRow(newNote(tr("Whoever traces the solution fills in the picture.")));
    layOut(form);

    connect(m_picture, &PictureChooser::edited, this, [this] {
        widenForText();
        remake();
    });
    for (const QSpinBox *box : {m_columns, m_rows})
        connect(box, &QSpinBox::valueChanged, this, &HiddenPictureDialog::remake);
    const auto show = [this, showsAnswer] { showPreview({.solution = showsAnswer->isChecked()}); };
    connect(showsAnswer, &QCheckBox::toggled, this, show);
    connect(this, &MakingDialog::madeChanged, this, show);
    remake();
}

PictureButton &HiddenPictureDialog::pictureButton() const
{
    return m_picture->file();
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
    std::vector<Text> losses;
    if (m_request.level > 0 || m_request.recipe.weave > 0)
        losses.push_back(Text::tr("level and weave do not apply to a hidden picture"));
    if (!m_puzzle.sketch.isEmpty())
        losses.push_back(Text::tr("the picture takes the place of the drawn solution and locks"));

    MazeRequest request{.grid = {{"square", m_columns->value(), m_rows->value()}},
                        .recipe = m_request.recipe,
                        .hiddenPicture = Outline()};
    request.recipe.weave = 0;
    warnIfSlow(request);
    startMaking([request, losses, puzzle = m_puzzle, motif = m_picture->motif(),
                 options = m_picture->options()](Progress &progress) {
        MazeRequest hiding = request;
        hiding.hiddenPicture = {motif().toPicture(), options};
        Result result = makeOrFallBack(hiding, puzzle, progress);
        result.details.notes.insert(result.details.notes.end(), losses.begin(), losses.end());
        return result;
    });
}

} // namespace mazewright

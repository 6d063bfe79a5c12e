#include "dialogs/newmazedialog.h"

#include "base/error.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/grideditor.h"
#include "generators/generatorrun.h"
#include "reshape/contest.h"
#include "reshape/resize.h"
#include "workbench/mazesettings.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace mazewright {

namespace {

enum FirstMaze { Empty, Full, Classic, HalfSize };

} // namespace

NewMazeDialog::NewMazeDialog(const GridSpec &suggestion, QWidget *parent)
    : QDialog(parent)
    , m_fill(newComboBox("fill"))
{
    setWindowTitle(tr("New Maze"));
    setMinimumWidth(340);
    QFormLayout *form = newForm(this);
    m_grid = new GridEditor(form);
    m_grid->setSpec(suggestion);
    m_fill->addItems({tr("Empty, to draw walls in"), tr("Full, to carve passages in"),
                      tr("A classic micromouse maze, 16 x 16"),
                      tr("A half-size micromouse maze, 32 x 32")});
    form->addRow(tr("Start"), m_fill);
    connect(m_fill, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= Classic)
            m_grid->setSpec({"square", index == Classic ? 16 : 32, index == Classic ? 16 : 32});
    });
    form->addRow(newDialogButtons(this, tr("Create")));
}

std::function<Puzzle(Progress &)> NewMazeDialog::work() const
{
    return [spec = m_grid->spec(), first = m_fill->currentIndex()](Progress &progress) {
        const GridPtr grid = Grid::create(spec);
        if (first < Classic)
            return Puzzle{blankMaze(grid, first == Empty ? Maze::Fill::Empty : Maze::Fill::Full)};
        if (!canHoldContest(*grid))
            throw Error(contestNeeds());
        const Recipe recipe{.seed = freshSeed(), .braid = 40, .ends = EndsPlacement::Contest};
        return Puzzle{.maze = generate(grid, recipe, progress), .recipe = recipe};
    };
}

} // namespace mazewright

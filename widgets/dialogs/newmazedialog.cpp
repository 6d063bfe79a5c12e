#include "dialogs/newmazedialog.h"

#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/grideditor.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace mazewright {

NewMazeDialog::NewMazeDialog(const GridSpec &suggestion, QWidget *parent)
    : QDialog(parent)
    , m_fill(newComboBox("fill"))
{
    setWindowTitle(tr("New Maze"));
    setMinimumWidth(340);
    QFormLayout *form = newForm(this);
    m_grid = new GridEditor(form);
    m_grid->setSpec(suggestion);
    m_fill->addItems({tr("Empty, to draw walls in"), tr("Full, to carve passages in")});
    form->addRow(tr("Start"), m_fill);
    form->addRow(newDialogButtons(this, tr("Create")));
}

GridSpec NewMazeDialog::spec() const
{
    return m_grid->spec();
}

Maze::Fill NewMazeDialog::fill() const
{
    return m_fill->currentIndex() == 0 ? Maze::Fill::Empty : Maze::Fill::Full;
}

} // namespace mazewright

#include "docks/solverpanel.h"

#include "forms/controls.h"
#include "forms/optionsform.h"
#include "forms/solvereditor.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace mazewright {

SolverPanel::SolverPanel(Workbench &bench, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_diagonal(new QCheckBox(tr("Diagonal moves")))
    , m_obstacle(newWarning())
    , m_explanation(newNote())
{
    m_diagonal->setObjectName("diagonal");
    m_explanation->setTextFormat(Qt::RichText);
    QFormLayout *form = newForm(this);
    m_editor = new SolverEditor(form);
    form->addRow(m_diagonal);
    for (QAction *action : actions)
        form->addRow(newButton(action));
    form->addRow(m_obstacle);
    form->addRow(m_explanation);

    connect(m_editor, &SolverEditor::edited, this, &SolverPanel::storeChoice);
    connect(m_diagonal, &QCheckBox::clicked, this, &SolverPanel::storeChoice);
    connect(&bench.race, &Race::choiceChanged, this, &SolverPanel::showChoice);
    connect(&bench.document, &MazeDocument::mazeChanged, this, &SolverPanel::showChoice);
    showChoice();
}

void SolverPanel::showChoice()
{
    const Maze &maze = m_bench.document.maze();
    m_editor->setChoice(m_bench.race.choice());
    m_editor->offerFor(maze);
    m_diagonal->setChecked(m_bench.race.choice().diagonal);
    setObstacle(m_diagonal,
                maze.grid().hasBlocks() ? QString() : tr("Diagonal moves need a block maze"),
                tr("A diagonal costs √2 and needs the tiles on both sides free"));
    showObstacle(m_obstacle, m_editor->solver().whyNot(maze));
    m_explanation->setText(toHtml(m_editor->solver().explanation));
}

void SolverPanel::storeChoice()
{
    SolverChoice choice = m_editor->choice();
    choice.diagonal = m_diagonal->isChecked();
    m_bench.race.setChoice(choice);
}

} // namespace mazewright

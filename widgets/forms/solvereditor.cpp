#include "forms/solvereditor.h"

#include "forms/controls.h"
#include "forms/optionsform.h"

#include <QFormLayout>

namespace mazewright {

SolverEditor::SolverEditor(QFormLayout *form)
    : QObject(form)
    , m_solver(newComboBox("solver", solvers()))
{
    m_solver->setAccessibleName(tr("Solver"));
    form->addRow(m_solver);
    m_options = new OptionsForm(form);
    m_options->show(solver().options, {});
    connect(m_options, &OptionsForm::edited, this, &SolverEditor::edited);
    connect(m_solver, &QComboBox::currentIndexChanged, this, [this] {
        m_options->show(solver().options, {});
        emit edited();
    });
}

const Solver &SolverEditor::solver() const
{
    return solvers()[m_solver->currentIndex()];
}

SolverChoice SolverEditor::choice() const
{
    return {std::string(solver().id), m_options->values()};
}

void SolverEditor::setChoice(const SolverChoice &choice)
{
    const QSignalBlocker blocker(this);
    selectId(m_solver, choice.id);
    m_options->show(solver().options, choice.options);
}

void SolverEditor::offerFor(const Maze &maze)
{
    for (int index = 0; index < m_solver->count(); ++index)
        setItemObstacle(m_solver, index, solvers()[index].whyNot(maze));
}

} // namespace mazewright

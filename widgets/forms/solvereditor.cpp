#include "forms/solvereditor.h"

#include "forms/controls.h"
#include "forms/optionsform.h"

#include <QFormLayout>

namespace mazewright {

SolverEditor::SolverEditor(QFormLayout *form, const std::vector<Program> &programs)
    : QObject(form)
    , m_solver(newComboBox("solver", solvers()))
{
    m_solver->setAccessibleName(tr("Solver"));
    for (const Program &program : programs)
        addProgram(program);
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
    return solverOf(choiceAt(m_solver->currentIndex()));
}

SolverChoice SolverEditor::choice() const
{
    SolverChoice chosen = choiceAt(m_solver->currentIndex());
    chosen.options = m_options->values();
    return chosen;
}

void SolverEditor::setChoice(const SolverChoice &choice)
{
    const QSignalBlocker blocker(this);
    if (!choice.program) {
        selectId(m_solver, choice.id);
    } else {
        if (std::ranges::count(m_programs, *choice.program) == 0)
            addProgram(*choice.program);
        m_solver->setCurrentIndex(
            int(std::ssize(solvers())
                + (std::ranges::find(m_programs, *choice.program) - m_programs.begin())));
    }
    m_options->show(solver().options, choice.options);
}

void SolverEditor::offerFor(const Maze &maze)
{
    for (int index = 0; index < m_solver->count(); ++index)
        setItemObstacle(m_solver, index, solverOf(choiceAt(index)).whyNot(maze));
}

void SolverEditor::addProgram(const Program &program)
{
    m_programs.push_back(program);
    m_solver->addItem(toQString(program.name()));
}

SolverChoice SolverEditor::choiceAt(int index) const
{
    if (index < std::ssize(solvers()))
        return {std::string(solvers()[index].id)};
    return {.program = m_programs[index - solvers().size()]};
}

} // namespace mazewright

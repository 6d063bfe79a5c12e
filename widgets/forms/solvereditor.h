#pragma once

#include "solvers/solverrun.h"

#include <QObject>

class QComboBox;
class QFormLayout;

namespace mazewright {

class OptionsForm;

/// Rows in a form for a solver and its options.
class SolverEditor : public QObject
{
    Q_OBJECT

public:
    /// The programs are offered after the built-in solvers.
    explicit SolverEditor(QFormLayout *form, const std::vector<Program> &programs = {});

    const Solver &solver() const;
    /// With only its id and options set, or its program.
    SolverChoice choice() const;
    void setChoice(const SolverChoice &choice);
    /// Greys out the solvers that cannot work on the maze.
    void offerFor(const Maze &maze);

signals:
    /// By the user.
    void edited();

private:
    void addProgram(const Program &program);
    SolverChoice choiceAt(int index) const;

    QComboBox *m_solver;
    std::vector<Program> m_programs;
    OptionsForm *m_options = nullptr;
};

} // namespace mazewright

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
    explicit SolverEditor(QFormLayout *form);

    const Solver &solver() const;
    /// With only its id and options set.
    SolverChoice choice() const;
    void setChoice(const SolverChoice &choice);
    /// Greys out the solvers that cannot work on the maze.
    void offerFor(const Maze &maze);

signals:
    /// By the user.
    void edited();

private:
    QComboBox *m_solver;
    OptionsForm *m_options = nullptr;
};

} // namespace mazewright

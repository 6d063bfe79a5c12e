#pragma once

#include "solvers/solverrun.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace mazewright {

class SolverEditor;

/// A list of solvers, each with options of its own, and beside it the one that is selected.
class SolverList : public QWidget
{
    Q_OBJECT

public:
    struct Limits
    {
        int fewest;
        int most;
    };

    /// The maze decides which solvers are offered, and must outlive the list.
    SolverList(const Maze &maze, std::vector<SolverChoice> choices, Limits limits,
               QWidget *parent = nullptr);

    const std::vector<SolverChoice> &choices() const { return m_choices; }

private:
    void addUnused();
    void removeSelected();
    void refresh(int selected);
    void showSelected();

    const Maze &m_maze;
    std::vector<SolverChoice> m_choices;
    Limits m_limits;
    QListWidget *m_list;
    QPushButton *m_add;
    QPushButton *m_remove;
    SolverEditor *m_editor = nullptr;
    QLabel *m_idea;
};

} // namespace mazewright

#pragma once

#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace mazewright {

/// Generating, solving and comparing.
class RunActions : public QObject
{
    Q_OBJECT

public:
    RunActions(Workbench &bench, QWidget *window);

    QAction *const generate;
    QAction *const demo;
    QAction *const solve;
    QAction *const compare;
    QAction *const survey;
    QAction *const liveSolution;
    QAction *const heatMap;
    QAction *const forks;

private:
    bool askAboutLongRun(double seconds) const;
    void followComparison();
    void chooseAndCompare();
    void openSurvey();

    Workbench &m_bench;
    QWidget *m_window;
    std::vector<SolverChoice> m_compared{{"bfs"}, {"dfs"}, {"astar"}, {"wall-follower"}};
};

} // namespace mazewright

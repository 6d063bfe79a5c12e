#pragma once

#include "workbench/workbench.h"

#include <QObject>

class QAction;
class QWidget;

namespace mazewright {

struct Starter;

/// The user's own solvers: starting one, racing it, grading it and refuting it.
class ProgramActions : public QObject
{
    Q_OBJECT

public:
    ProgramActions(Workbench &bench, QWidget *window);

    /// Its menu has all of them.
    QAction *const all;

signals:
    /// One that has been set aside should come back first.
    void comparisonNeeded();
    void message(const QString &text);
    /// With the race to run on it.
    void counterexampleFound(const mazewright::Puzzle &puzzle);

private:
    void writeStarter(const Starter &starter);
    void addProgram();
    void race(const Program &program);
    void refute();

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright

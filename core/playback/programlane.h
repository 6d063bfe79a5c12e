#pragma once

#include "playback/solverlane.h"
#include "qtbase/job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mazewright {

/// A solver that is a program. It runs on a worker whenever the maze is new, and the lane then
/// replays what it did.
class ProgramLane final : public SolverLane
{
    Q_OBJECT

public:
    /// It starts nothing until run() has been called.
    ProgramLane(const MazeDocument &document, SolverChoice choice);

    const Program &program() const { return *choice().program; }
    bool isAllowed() const override { return m_isAllowed; }
    bool isRunning() const { return m_lull.isActive() || m_job.isRunning(); }
    /// A file that its commands name has been written since run().
    bool hasNewSource() const { return m_hasNewSource; }
    QString log() const;

    /// Allows it, builds it and runs it.
    void run();
    void followDocument() override;

signals:
    void stateChanged();
    /// There is a new transcript, whose replay stands at its start.
    void recorded();

private:
    void start();
    void watchSource();

    bool m_isAllowed = false;
    bool m_needsBuild = true;
    bool m_hasNewSource = false;
    QString m_buildLog;
    QFileSystemWatcher m_source;
    /// A stroke of the pen is many edits, and should start one process.
    QTimer m_lull;
    Job m_job;
};

} // namespace mazewright

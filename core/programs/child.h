#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "qtbase/interruption.h"
#include "solvers/program.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QProcess>

namespace mazewright {

/// Ends a run early, with what the program did wrong.
class Misbehaviour : public Error
{
public:
    Misbehaviour(Outcome outcome, Text reason)
        : Error(std::move(reason))
        , m_outcome(outcome)
    {}
    Outcome outcome() const { return m_outcome; }

private:
    Outcome m_outcome;
};

/// A line of a program's, cut short and in quotes, for a message.
Text quotedLine(std::string_view line);

/// A process to talk to in lines, from a thread that may wait. When this goes, so do the process
/// and all that it has started.
class Child
{
public:
    static constexpr qsizetype LongestLine = 16 << 20;
    static constexpr qsizetype LogBytes = 64 << 10;

    /// Throws Misbehaviour if it cannot be started.
    Child(const std::string &command, const std::string &folder, double timeout,
          const Progress &progress);
    ~Child();
    Q_DISABLE_COPY_MOVE(Child)

    void write(const QByteArray &bytes);
    void closeInput() { m_process.closeWriteChannel(); }
    /// Without CR and LF, and valid until the next call. Nothing once the process has ended or its
    /// time is up. Throws Misbehaviour for a flood, or Cancelled.
    std::optional<std::string_view> readLine();
    /// That of the last line read, from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }

    /// Leaves it no more than this from now.
    void shortenTime(double seconds);
    double seconds() const { return double(m_clock.nsecsElapsed()) / 1e9; }
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// How it ended, if that was by a signal or with an exit code. Otherwise empty.
    Text failure() const;

    /// Adds a line of our own to the log.
    void remark(const Text &text);
    std::string log();

private:
    bool readMore();
    void readErrors();

    const Progress &m_progress;
    /// The process has a session of its own, so Ctrl+C reaches it only by way of the destructor.
    InterruptionDelay m_delay;
    QProcess m_process;
    qint64 m_group = 0;
    QElapsedTimer m_clock;
    QDeadlineTimer m_deadline;
    QByteArray m_output;
    qsizetype m_lineStart = 0;
    std::int64_t m_lineNumber = 0;
    QByteArray m_log;
    qint64 m_bytesRead = 0;
};

} // namespace mazewright

#pragma once

#include "formats/format.h"

class QWidget;

namespace mazewright {

/// Does the work on another thread and returns when it is over. If that takes a while, a modal
/// dialog shows progress and offers to cancel. Returns false if it was cancelled or threw Error,
/// which is shown under `failure`. Cancelling returns at once, so the work must own all that it
/// uses.
bool waitForWork(QWidget *parent, const QString &activity, const QString &failure,
                 const std::function<void(Progress &)> &work);

/// waitForWork() for work that gives a value.
template <class Work>
auto computeWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                         Work work)
{
    using Result = std::optional<std::invoke_result_t<Work, Progress &>>;
    const auto result = std::make_shared<Result>();
    const auto fill = [result, work = std::move(work)](Progress &progress) {
        *result = work(progress);
    };
    return waitForWork(parent, activity, failure, fill) ? std::move(*result) : Result();
}

/// Writes a puzzle through waitForWork(), and gives the writer's notes.
std::optional<Notes> savePuzzleWithProgress(QWidget *parent, const QString &path,
                                            const Puzzle &puzzle, const Format &format,
                                            const WriteOptions &options = {});

/// Writes the file that `make` gives, through waitForWork().
bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make);

/// Whether a dialog, a menu or waitForWork() is holding the user up. Timers still fire then, and
/// must leave alone what those may be working on.
bool isUserHeldUp();

} // namespace mazewright

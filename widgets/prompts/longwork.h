#pragma once

#include "base/progress.h"
#include "formats/format.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace mazewright {

/// What becomes of work that has been cancelled, until its next checkpoint.
enum class CancelledWork {
    /// It may refer to the caller's variables.
    IsAwaited,
    /// It must own everything that it uses.
    IsLeftBehind,
};

/// Does the work on another thread and returns when it is over. If that takes a while, a modal
/// dialog shows progress and offers to cancel. Returns false if it was cancelled or threw Error,
/// which is shown under `failure`.
bool runWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                     const std::function<void(Progress &)> &work,
                     CancelledWork cancelled = CancelledWork::IsAwaited);

/// runWithProgress() for work that owns what it uses, so that cancelling returns at once.
template <class Work>
auto computeWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                         Work work)
{
    using Result = std::optional<std::invoke_result_t<Work, Progress &>>;
    const auto result = std::make_shared<Result>();
    const auto fill = [result, work = std::move(work)](Progress &progress) {
        *result = work(progress);
    };
    return runWithProgress(parent, activity, failure, fill, CancelledWork::IsLeftBehind)
               ? std::move(*result)
               : Result();
}

/// Writes a puzzle through computeWithProgress(), and gives the writer's notes.
std::optional<Notes> savePuzzleWithProgress(QWidget *parent, const QString &path,
                                            const Puzzle &puzzle, const Format &format,
                                            const WriteOptions &options = {});

/// Writes the file that `make` gives, through runWithProgress().
bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make);

} // namespace mazewright

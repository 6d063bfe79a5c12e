#pragma once

#include "progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace mazewright {

/// Does the work on another thread and returns when it is over. If that takes a while, a modal
/// dialog shows progress and offers to cancel. Returns false if it was cancelled or threw Error,
/// which is shown under `failure`.
bool runWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                     const std::function<void(Progress &)> &work);

/// runWithProgress() for work that writes this file.
bool writeWithProgress(QWidget *parent, const QString &path,
                       const std::function<void(Progress &)> &write);

/// Writes the file that `make` gives, through runWithProgress().
bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make);

} // namespace mazewright

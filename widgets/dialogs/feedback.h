#pragma once

#include "job.h"

#include <QString>

#include <optional>

class QDialog;
class QDialogButtonBox;
class QLayout;
class QWidget;

namespace mazewright {

/// `what` says what failed and `why` gives the cause. Both are shown as plain text.
void showError(QWidget *parent, const QString &what, const QString &why);
void showWarning(QWidget *parent, const QString &what, const QString &why);

/// Does the work on another thread and returns when it is over. If that takes a while, a modal
/// dialog shows progress and offers to cancel. Returns false if it was cancelled or threw Error,
/// which is shown under `failure`.
bool runWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                     const std::function<void(Progress &)> &work);

/// Asks where to save, in the folder last used. The suffix is added if the user gives none.
/// Empty if the user cancels.
QString askSavePath(QWidget *parent, const QString &baseName, const QString &kind,
                    const QString &suffix);
QString askOpenPath(QWidget *parent, const QString &caption, const QString &filter);

QString askPicturePath(QWidget *parent);

/// Writes the file that `make` gives, through runWithProgress().
bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make);

/// Offers to save the named document. True if it may now be dropped.
bool askToSave(QWidget *parent, const QString &name, const std::function<bool()> &save);

/// An accept button with this text and Cancel, wired to the dialog.
QDialogButtonBox *newDialogButtons(QDialog *dialog, const QString &acceptText);
/// The form on the left, the preview on the right, and the buttons below both.
void layOutWithPreview(QDialog *dialog, QLayout *form, QWidget *preview, QWidget *buttons);

} // namespace mazewright

#pragma once

#include <QString>

class QDialog;
class QDialogButtonBox;
class QLayout;
class QWidget;

namespace mazewright {

/// An accept button with this text and Cancel, wired to the dialog.
QDialogButtonBox *newDialogButtons(QDialog *dialog, const QString &acceptText);

/// The form on the left, the preview on the right, and the buttons below both.
void layOutWithPreview(QDialog *dialog, QLayout *form, QWidget *preview, QWidget *buttons);

} // namespace mazewright

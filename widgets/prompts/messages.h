#pragma once

#include "base/text.h"

#include <QString>

#include <functional>

class QWidget;

namespace mazewright {

/// `what` says what failed and `why` gives the cause. Both are shown as plain text.
void showError(QWidget *parent, const QString &what, const QString &why);
void showWarning(QWidget *parent, const QString &what, const QString &why);

/// Each as a sentence.
QString joinNotes(const std::vector<Text> &notes, QChar separator);

/// Offers to save the named document. True if it may now be dropped.
bool askToSave(QWidget *parent, const QString &name, const std::function<bool()> &save);

} // namespace mazewright

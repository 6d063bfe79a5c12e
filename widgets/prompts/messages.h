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

/// Asks in plain text, and returns the place of the chosen answer. The last one is the way out: it
/// is the default, and is also given if the question is closed.
int askWhich(QWidget *parent, const QString &question, const QStringList &answers);

} // namespace mazewright

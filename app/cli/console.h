#pragma once

#include "base/text.h"

#include <QJsonObject>
#include <QStringList>

namespace mazewright {

/// All three write to standard output, and throw Error if that fails.
void printBytes(const QByteArray &bytes);
void printJson(const QJsonObject &object);
/// With the columns lined up.
void printTable(const QList<QStringList> &rows);

/// One line on standard error.
void printMessage(const Text &message);

} // namespace mazewright

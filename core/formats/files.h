#pragma once

#include <QByteArray>
#include <QString>

class QFileDevice;

namespace mazewright {

inline constexpr qint64 MaxInputBytes = qint64(256) * 1024 * 1024;

/// Throws Error, with the cause but not the name, if it cannot be read or is past MaxInputBytes.
QByteArray readFile(const QString &path);
QByteArray readAll(QFileDevice &file);

/// The one way that files are written. Either the whole new content is in place afterwards, or
/// Error is thrown, naming the file and the cause, and the old file is as it was.
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace mazewright

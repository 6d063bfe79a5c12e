#pragma once

#include <QByteArray>
#include <QTemporaryDir>

class QFileDevice;

namespace mazewright {

inline constexpr qint64 MaxInputBytes = qint64(256) * 1024 * 1024;

/// Throws Error, with the cause but not the name, if it cannot be read or is past MaxInputBytes.
QByteArray readFile(const QString &path);
QByteArray readAll(QFileDevice &file);

/// The one way that files are written. Either the whole new content is in place afterwards, or
/// Error is thrown, naming the file and the cause, and the old file is as it was.
void writeFile(const QString &path, const QByteArray &bytes);

/// Many files in one folder, written all or not at all. They wait in a hidden folder beside their
/// places, which goes away with this object. Everything here throws Error like writeFile().
class FileBatch
{
public:
    /// The path of any of the files.
    explicit FileBatch(const QString &path);

    void add(const QString &path, const QByteArray &bytes);
    void commit();

private:
    QTemporaryDir m_waitingRoom;
    QStringList m_paths;
};

} // namespace mazewright

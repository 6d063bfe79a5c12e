#pragma once

#include "qtbase/bytesink.h"
#include "qtbase/interruption.h"

#include <QByteArray>
#include <QTemporaryDir>

#include <filesystem>
#include <set>

class QFileDevice;

namespace mazewright {

inline constexpr qint64 MaxInputBytes = qint64(256) * 1024 * 1024;

/// Throws Error, with the cause but not the name, if it cannot be read or is past MaxInputBytes.
QByteArray readFile(const QString &path);
QByteArray readAll(QFileDevice &file);

/// False if not all was written, and then errorString() has the cause. The file must be open as
/// Unbuffered.
bool writeAll(QFileDevice &file, QByteArrayView bytes);

/// The one way that files are written. Either the whole new content is in place afterwards, or
/// Error is thrown, naming the file and the cause, and the old file is as it was.
/// Throws Cancelled if a signal is ending the program.
void writeFile(const QString &path, const QByteArray &bytes);
/// The same for content that comes in pieces. If the stream throws, the old file stays as well.
void streamFile(const QString &path, const ByteStream &stream);

/// Many files in one folder, written all or not at all. They wait in a hidden folder beside their
/// places, which goes away with this object. Everything here throws like writeFile().
class FileBatch
{
public:
    /// The path of any of the files.
    explicit FileBatch(const QString &path);

    /// A link at the path will be replaced, not followed. Refuses a second file for one place.
    void add(const QString &path, const QByteArray &bytes);
    void commit();

private:
    /// First, so that it outlives the folder.
    InterruptionDelay m_delay;
    QTemporaryDir m_hiddenFolder;
    QStringList m_paths;
    std::set<std::filesystem::path> m_places;
};

} // namespace mazewright

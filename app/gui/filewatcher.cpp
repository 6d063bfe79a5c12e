#include "gui/filewatcher.h"

#include <QApplication>
#include <QFileInfo>

namespace mazewright {

FileWatcher::FileWatcher(QObject *parent)
    : QObject(parent)
{
    // A write comes as a burst of events, with the file incomplete until the last.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling,
            qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &FileWatcher::check);
}

void FileWatcher::watch(const QString &path)
{
    m_path = path;
    m_known = stamp();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The folder too, since a file that is replaced drops out of the watch.
    if (QFileInfo::exists(path))
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

FileWatcher::Stamp FileWatcher::stamp() const
{
    const QFileInfo info(m_path);
    return {info.lastModified(), info.size()};
}

void FileWatcher::check()
{
    if (!QFileInfo::exists(m_path) || stamp() == m_known)
        return;
    // The document must not be swapped under a dialog that is working on it.
    if (QApplication::activeModalWidget()) {
        m_settling.start();
        return;
    }
    watch(m_path);
    emit changed();
}

} // namespace mazewright

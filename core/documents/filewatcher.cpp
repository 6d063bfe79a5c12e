#include "documents/filewatcher.h"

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
    connect(&m_settling, &QTimer::timeout, this, [this] {
        listen();
        emit touched();
    });
}

void FileWatcher::watch(const QString &path)
{
    m_path = path;
    m_known = stamp();
    listen();
}

void FileWatcher::passOver()
{
    m_known = {};
    m_passedOver = stamp();
}

FileWatcher::State FileWatcher::state() const
{
    if (m_path.isEmpty())
        return State::AsKnown;
    if (!QFileInfo::exists(m_path))
        return State::Missing;
    const Stamp now = stamp();
    if (now == m_known)
        return State::AsKnown;
    return now == m_passedOver ? State::PassedOver : State::Changed;
}

void FileWatcher::listen()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The folder too, since a file that is replaced drops out of the watch.
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
    if (const QString folder = QFileInfo(m_path).absolutePath();
        !m_path.isEmpty() && QFileInfo::exists(folder))
        m_watcher.addPath(folder);
}

FileWatcher::Stamp FileWatcher::stamp() const
{
    const QFileInfo info(m_path);
    return {info.lastModified(), info.size()};
}

} // namespace mazewright

#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace mazewright {

/// Knows a file as it was last read or written here, and says when it may be otherwise.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    enum class State {
        AsKnown,
        Changed,
        /// Changed, but not since passOver().
        PassedOver,
        Missing,
    };

    explicit FileWatcher(QObject *parent = nullptr);

    /// Takes the file as it is now for known. An empty path stops watching.
    void watch(const QString &path);
    /// From now on the file counts as changed, whatever it holds.
    void forget() { m_known = m_passedOver = {}; }
    /// The file as it is now has been noticed, but not read.
    void passOver();
    /// Looks at the disk now, since not every file system sends events.
    State state() const;

signals:
    /// Something has happened to the file or its folder.
    void touched();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    Stamp stamp() const;
    void listen();

    QString m_path;
    Stamp m_known;
    Stamp m_passedOver;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace mazewright

#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mazewright {

/// Says when another program has changed a file.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);

    /// Takes the file as it is now for known. An empty path stops watching.
    void watch(const QString &path);

signals:
    void changed();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    Stamp stamp() const;
    void check();

    QString m_path;
    Stamp m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace mazewright

#pragma once

#include "documents/recoveryfile.h"
#include "qtbase/job.h"

#include <QTimer>
#include <QUndoStack>

namespace mazewright {

/// Keeps a recovery file for as long as a document is modified, written in the background soon
/// after each change. The file goes when the document is saved or this object is destroyed, so
/// only a crash leaves it behind.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Snapshot
    {
        RecoveryFile::Origin origin;
        /// Runs on another thread, so it owns its copy of the document.
        std::function<QByteArray()> encode;
    };

    Autosave(const QUndoStack &history, RecoveryFile::Kind kind, std::function<Snapshot()> snapshot,
             QObject *parent = nullptr);

    /// For a file that the document was restored from. It stays until this one is written.
    void supersede(std::shared_ptr<RecoveryFile> older);

signals:
    void failed(const QString &message);

private:
    void noteChange();
    void write();

    const QUndoStack &m_history;
    RecoveryFile::Kind m_kind;
    std::function<Snapshot()> m_snapshot;
    std::shared_ptr<RecoveryFile> m_file;
    std::vector<std::shared_ptr<RecoveryFile>> m_superseded;
    QTimer m_delay;
    Job m_job;
};

} // namespace mazewright

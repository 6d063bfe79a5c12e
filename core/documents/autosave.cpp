#include "documents/autosave.h"

namespace mazewright {

Autosave::Autosave(const QUndoStack &history, RecoveryFile::Kind kind,
                   std::function<Snapshot()> snapshot, QObject *parent)
    : QObject(parent)
    , m_history(history)
    , m_kind(kind)
    , m_snapshot(std::move(snapshot))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&history, &QUndoStack::indexChanged, this, &Autosave::noteChange);
    connect(&history, &QUndoStack::cleanChanged, this, &Autosave::noteChange);
    connect(&m_job, &Job::failed, this, &Autosave::failed);
}

void Autosave::supersede(std::shared_ptr<RecoveryFile> older)
{
    older->removeWhenDone();
    m_superseded.push_back(std::move(older));
}

void Autosave::noteChange()
{
    if (m_history.isClean()) {
        m_delay.stop();
        m_job.cancel();
        m_file.reset();
        m_superseded.clear();
    } else if (!m_delay.isActive()) {
        // Later changes do not put it off, or a long spell of drawing would never be saved.
        m_delay.start();
    }
}

void Autosave::write()
{
    if (m_job.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_file)
        m_file = RecoveryFile::create(m_kind);
    m_job.start(
        [file = m_file, snapshot = m_snapshot()](Progress &) {
            file->write(snapshot.origin, snapshot.encode());
            return true;
        },
        [this](bool) { m_superseded.clear(); });
}

} // namespace mazewright

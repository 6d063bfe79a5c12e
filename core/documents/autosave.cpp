#include "documents/autosave.h"

namespace mazewright {

Autosave::Autosave(const Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::unsavedWorkChanged, this, &Autosave::noteChange);
    connect(&m_job, &Job::failed, this, &Autosave::failed);
    noteChange();
}

void Autosave::supersede(std::shared_ptr<RecoveryFile> older)
{
    older->removeWhenDone();
    m_superseded.push_back(std::move(older));
}

void Autosave::noteChange()
{
    // Later changes do not put it off, or a long spell of drawing would never be saved.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    Document::Encoder encode = m_document.recoveryEncoder();
    if (!encode) {
        m_job.cancel();
        m_file.reset();
        m_superseded.clear();
        return;
    }
    if (m_job.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_file)
        m_file = RecoveryFile::create(m_document.kind());
    m_job.start(
        [file = m_file, origin = m_document.origin(),
         encode = std::move(encode)](Progress &progress) {
            file->write(origin, encode(progress));
            return true;
        },
        [this](bool) { m_superseded.clear(); });
}

} // namespace mazewright

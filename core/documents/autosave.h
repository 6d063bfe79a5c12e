#pragma once

#include "documents/document.h"
#include "documents/recoveryfile.h"
#include "qtbase/job.h"

#include <QTimer>

#include <vector>

namespace mazewright {

/// Keeps a recovery file for as long as a document has something to lose, written in the
/// background soon after each change. The file goes when the document is saved or this object is
/// destroyed, so only a crash leaves it behind.
class Autosave : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(const Document &document, QObject *parent = nullptr);

    /// For a file that the document was restored from. It stays until this one is written.
    void supersede(std::shared_ptr<RecoveryFile> older);

signals:
    void failed(const QString &message);

private:
    void noteChange();
    void write();

    const Document &m_document;
    std::shared_ptr<RecoveryFile> m_file;
    std::vector<std::shared_ptr<RecoveryFile>> m_superseded;
    QTimer m_delay;
    Job m_job;
};

} // namespace mazewright

#pragma once

#include "documents/document.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace mazewright {

/// A copy of unsaved work in the user's data folder: an ordinary .maze or .mazebook file, with a
/// note of where it came from. A lock marks it as this process's, so that other instances can tell
/// it from one that a crash has left behind.
class RecoveryFile
{
public:
    using Kind = Document::Kind;
    using Origin = Document::Origin;

    /// Nothing is on disk until write(), and nothing is left once the object is destroyed.
    static std::shared_ptr<RecoveryFile> create(Kind kind);
    /// Those that no running process holds, the newest first. They stay on disk unless
    /// removeWhenDone() is called.
    static std::vector<std::shared_ptr<RecoveryFile>> claimAbandoned();

    explicit RecoveryFile(const QString &path);
    ~RecoveryFile();
    Q_DISABLE_COPY_MOVE(RecoveryFile)

    const QString &path() const { return m_path; }
    Kind kind() const;
    Origin origin() const;
    QDateTime time() const;

    /// Throws Error. May be called on another thread.
    void write(const Origin &origin, const QByteArray &bytes);
    void removeWhenDone() { m_removes = true; }

private:
    QString notePath() const { return m_path + ".json"; }

    QString m_path;
    QLockFile m_lock;
    bool m_removes = false;
};

} // namespace mazewright

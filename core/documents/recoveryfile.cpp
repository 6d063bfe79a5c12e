#include "documents/recoveryfile.h"

#include "qtbase/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace mazewright {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryFile::RecoveryFile(const QString &path)
    : m_path(path)
    , m_lock(path + ".lock")
{
    // A lock is stale only if its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

RecoveryFile::~RecoveryFile()
{
    if (m_removes) {
        QFile::remove(m_path);
        QFile::remove(notePath());
    }
}

std::shared_ptr<RecoveryFile> RecoveryFile::create(Kind kind)
{
    auto file = std::make_shared<RecoveryFile>(recoveryFolder().filePath(
        QUuid::createUuid().toString(QUuid::Id128) + (kind == Kind::Book ? ".mazebook" : ".maze")));
    file->removeWhenDone();
    return file;
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claimAbandoned()
{
    std::vector<std::shared_ptr<RecoveryFile>> abandoned;
    const QFileInfoList entries =
        recoveryFolder().entryInfoList({"*.maze", "*.mazebook"}, QDir::Files, QDir::Time);
    for (const QFileInfo &entry : entries) {
        auto file = std::make_shared<RecoveryFile>(entry.filePath());
        if (file->m_lock.tryLock() && QFile::exists(file->path()))
            abandoned.push_back(std::move(file));
    }
    return abandoned;
}

RecoveryFile::Kind RecoveryFile::kind() const
{
    return m_path.endsWith(".mazebook") ? Kind::Book : Kind::Maze;
}

RecoveryFile::Origin RecoveryFile::origin() const
{
    QFile file(notePath());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject note = QJsonDocument::fromJson(file.readAll()).object();
    return {note["path"].toString(), note["isNative"].toBool()};
}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(m_path).lastModified();
}

void RecoveryFile::write(const Origin &origin, const QByteArray &bytes)
{
    // If either of these fails, so does the writing, which names the cause.
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    const QJsonObject note{{"path", origin.path}, {"isNative", origin.isNative}};
    writeFile(notePath(), QJsonDocument(note).toJson());
    writeFile(m_path, bytes);
}

} // namespace mazewright

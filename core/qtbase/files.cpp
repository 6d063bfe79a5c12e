#include "qtbase/files.h"

#include "base/error.h"
#include "qtbase/qtext.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace mazewright {
namespace {

// QSaveFile::commit() can report success on a full disk, so every stage is checked on its own.
bool writeWhole(QFileDevice &file, const QByteArray &bytes)
{
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

[[noreturn]] void failToWrite(const QString &path, const Text &cause)
{
    throw Error(Text::tr("cannot write %1: %2").arg(verbatim(path)).arg(cause));
}

} // namespace

QByteArray readFile(const QString &path)
{
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(verbatim(file.errorString()));
    return readAll(file);
}

QByteArray readAll(QFileDevice &file)
{
    // A pipe does not know its size, so the limit is also checked on the way.
    QByteArray bytes;
    while (std::max(file.size(), qint64(bytes.size())) <= MaxInputBytes) {
        const QByteArray block = file.read(1 << 20);
        if (file.error() != QFileDevice::NoError)
            throw Error(verbatim(file.errorString()));
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    throw Error(Text::tr("the file is past the limit of 256 MB"));
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    const QFileInfo target(path);
    if (target.isDir())
        failToWrite(path, Text::tr("this is a folder, not a file"));
    if (target.exists() && !target.isFile()) {
        // A device or a pipe must be written to, not replaced.
        if (QFile device(path); !writeWhole(device, bytes))
            failToWrite(path, verbatim(device.errorString()));
    } else if (QSaveFile file(path); !writeWhole(file, bytes) || !file.commit()) {
        failToWrite(path, verbatim(file.errorString()));
    }
}

FileBatch::FileBatch(const QString &path)
    : m_waitingRoom(QFileInfo(path).dir().filePath(".mazewright-XXXXXX"))
{
    if (!m_waitingRoom.isValid())
        failToWrite(path, verbatim(m_waitingRoom.errorString()));
}

void FileBatch::add(const QString &path, const QByteArray &bytes)
{
    if (QFileInfo(path).isDir() || !QFileInfo(path).dir().exists())
        failToWrite(path, Text::tr("this is a folder, or its folder does not exist"));
    if (QFile file(m_waitingRoom.filePath(QString::number(m_paths.size())));
        !writeWhole(file, bytes))
        failToWrite(path, verbatim(file.errorString()));
    m_paths.append(path);
}

void FileBatch::commit()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        // Unlike QFile's, this rename replaces a file in one step.
        std::error_code error;
        std::filesystem::rename(
            QFileInfo(m_waitingRoom.filePath(QString::number(index))).filesystemFilePath(),
            QFileInfo(m_paths[index]).filesystemFilePath(), error);
        if (error)
            failToWrite(m_paths[index], Text::verbatim(error.message()));
    }
}

} // namespace mazewright

#include "qtbase/files.h"

#include "base/error.h"
#include "qtbase/canonicalpath.h"
#include "qtbase/qtext.h"

#include <QFileInfo>
#include <QSaveFile>

#include <optional>

namespace mazewright {
namespace {

// With a buffer, QSaveFile::commit() can report success on a full disk.
bool openAndWrite(QFileDevice &file, const QByteArray &bytes)
{
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes);
}

[[noreturn]] void failToWrite(const QString &path, const Text &cause)
{
    throw Error(Text::tr("cannot write %1: %2").arg(verbatim(path)).arg(cause));
}

/// A file that is being written. Without commit(), the old one stays.
class NewFile
{
public:
    explicit NewFile(const QString &path)
        : m_path(path)
    {
        const QFileInfo target(path);
        if (target.isDir())
            failToWrite(path, Text::tr("this is a folder, not a file"));
        if (target.exists() && !target.isFile()) {
            // A device or a pipe must be written to, not replaced.
            m_file = std::make_unique<QFile>(path);
        } else {
            m_delay.emplace();
            // QSaveFile follows links too, but goes astray at ".." in a link that lies in a linked
            // folder.
            m_file = std::make_unique<QSaveFile>(
                target.isSymLink() ? QFileInfo(canonicalTarget(path)).filePath() : path);
        }
        require(openAndWrite(*m_file, {}));
    }

    void write(QByteArrayView bytes)
    {
        if (m_delay)
            m_delay->checkpoint();
        require(writeAll(*m_file, bytes));
    }

    void commit()
    {
        if (auto *replacement = qobject_cast<QSaveFile *>(m_file.get()))
            require(replacement->commit());
    }

private:
    void require(bool hasWorked) const
    {
        if (!hasWorked)
            failToWrite(m_path, verbatim(m_file->errorString()));
    }

    QString m_path;
    /// Before the file, so that it outlives it.
    std::optional<InterruptionDelay> m_delay;
    std::unique_ptr<QFileDevice> m_file;
};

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

// The write that reaches a limit is cut short with no error. Only the next one fails with a cause.
bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    streamFile(path, [&bytes](const ByteSink &sink) { sink(bytes); });
}

void streamFile(const QString &path, const ByteStream &stream)
{
    // An open file holds Ctrl+C back, so none is opened during the work before the first piece.
    std::optional<NewFile> file;
    const auto opened = [&]() -> NewFile & { return file ? *file : file.emplace(path); };
    stream([&opened](QByteArrayView piece) { opened().write(piece); });
    opened().commit();
}

FileBatch::FileBatch(const QString &path)
    : m_hiddenFolder(QFileInfo(path).dir().filePath(".mazewright-XXXXXX"))
{
    if (!m_hiddenFolder.isValid())
        failToWrite(path, verbatim(m_hiddenFolder.errorString()));
}

void FileBatch::add(const QString &path, const QByteArray &bytes)
{
    m_delay.checkpoint();
    if (QFileInfo(path).isDir() || !QFileInfo(path).dir().exists())
        failToWrite(path, Text::tr("this is a folder, or its folder does not exist"));
    if (!m_places.insert(canonicalEntry(path)).second)
        failToWrite(path, Text::tr("another of the files would go to the same place"));
    if (QFile file(m_hiddenFolder.filePath(QString::number(m_paths.size())));
        !openAndWrite(file, bytes))
        failToWrite(path, verbatim(file.errorString()));
    m_paths.append(path);
}

void FileBatch::commit()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        // Unlike QFile's, this rename replaces a file in one step.
        std::error_code error;
        std::filesystem::rename(
            QFileInfo(m_hiddenFolder.filePath(QString::number(index))).filesystemFilePath(),
            QFileInfo(m_paths[index]).filesystemFilePath(), error);
        if (error)
            failToWrite(m_paths[index], Text::verbatim(error.message()));
    }
}

} // namespace mazewright

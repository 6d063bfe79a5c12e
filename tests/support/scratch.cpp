#include "support/scratch.h"

#include <QFile>
#include <QProcess>

#include <sys/resource.h>

#include <csignal>

namespace mazewright {
namespace {

quint64 exchangeFileSizeLimit(quint64 bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

Scratch::Scratch()
    : m_folder(QDir::temp().filePath("mazewright-größe-XXXXXX"))
{}

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

QByteArray Scratch::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Scratch::names() const
{
    return QDir(folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

FullDisk::FullDisk(qint64 bytes)
    : m_oldLimit(exchangeFileSizeLimit(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(m_oldLimit);
}

} // namespace mazewright

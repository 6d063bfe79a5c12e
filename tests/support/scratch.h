#pragma once

#include <QTemporaryDir>

namespace mazewright {

/// A folder for one test's files, with a name that is not ASCII.
class Scratch
{
public:
    Scratch();

    QString folder() const { return m_folder.path(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    /// Empty if there is no such file.
    QByteArray read(const QString &name) const;
    QStringList names() const;

private:
    QTemporaryDir m_folder;
};

/// Runs a program such as pdftoppm, and gives its standard output.
QByteArray outputOf(const QString &program, const QStringList &arguments);

/// While it lives, writing past this size fails as it would on a full disk.
class FullDisk
{
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_oldLimit = 0;
};

} // namespace mazewright

#pragma once

#include "error.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace mazewright {

/// The content of a file that is being read. Its text is the same however it was saved: as UTF-8,
/// UTF-16 or Windows-1252, with or without a byte-order mark, and with any kind of line end.
class Source
{
public:
    explicit Source(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {}

    /// With "\n" for line ends.
    const QByteArray &utf8() const;
    /// Without their ends. Valid for as long as the source is.
    const QList<QStringView> &lines() const;

private:
    QByteArray m_bytes;
    mutable std::optional<QByteArray> m_utf8;
    mutable QString m_text;
    mutable std::optional<QList<QStringView>> m_lines;
};

/// Throws Error. Line and column count from 0 here, and from 1 in the message.
[[noreturn]] void failAt(qsizetype line, qsizetype column, const Text &cause);
[[noreturn]] void failAt(qsizetype line, const Text &cause);

/// Calls the function, and puts the file's name before any Error that it throws.
template <class Function>
auto namingFile(const QString &name, Function function)
{
    try {
        return function();
    } catch (const Error &error) {
        throw Error(Text::verbatim("%1: %2").arg(name.toStdString()).arg(error.text()));
    }
}

/// A character as a message shows it: in quotes, or by its code if it cannot be seen.
Text describe(QChar character);

} // namespace mazewright

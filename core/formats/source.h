#pragma once

#include "base/error.h"
#include "base/progress.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace mazewright {

struct Proposal;

/// The content of a file that is being read. Its text is the same however it was saved: as UTF-8,
/// UTF-16, Windows-1252, or UTF-32 with a byte-order mark, and with any kind of line end.
class Source
{
public:
    explicit Source(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {}

    const QByteArray &bytes() const { return m_bytes; }
    /// With "\n" for line ends.
    const QByteArray &utf8() const;
    /// Without their ends. Valid for as long as the source is.
    const QList<QStringView> &lines() const;
    /// The first lines, where a drawing or a grid must begin. So a huge file of something else is
    /// refused quickly.
    QList<QStringView> head() const { return lines().mid(0, 1000); }
    /// The beginning and the end, where a size or the ends are given.
    QString outskirts() const;
    /// For a part that was taken out of a file, whose other lines may list its ends.
    void keepOutskirtsOf(const Source &whole) { m_outskirts = whole.outskirts(); }

private:
    QByteArray m_bytes;
    std::optional<QString> m_outskirts;
    mutable std::optional<QByteArray> m_utf8;
    mutable QString m_text;
    mutable std::optional<QList<QStringView>> m_lines;
};

/// A reader could not decide what the file means, and the user may be able to tell it.
class AmbiguousInput : public Error
{
public:
    /// The readings that the user may choose from, the likeliest first. Null if there are none.
    using Candidates = std::shared_ptr<const std::vector<Proposal>>;

    explicit AmbiguousInput(Text text, Candidates candidates = {})
        : Error(std::move(text))
        , m_candidates(std::move(candidates))
    {}

    const Candidates &candidates() const { return m_candidates; }

private:
    Candidates m_candidates;
};

/// Line and column count from 0 here, and from 1 in the message.
Text atPlace(qsizetype line, qsizetype column, const Text &cause);
/// Both throw Error.
[[noreturn]] void failAt(qsizetype line, qsizetype column, const Text &cause);
[[noreturn]] void failAt(qsizetype line, const Text &cause);

/// Calls the function, and puts the file's name before any Error that it throws.
template <class Function>
auto namingFile(const QString &name, Function function)
{
    const Text prefix = Text::verbatim("%1: %2").arg(name.toStdString());
    try {
        return function();
    } catch (const AmbiguousInput &ambiguity) {
        throw AmbiguousInput(prefix.arg(ambiguity.text()), ambiguity.candidates());
    } catch (const Error &error) {
        throw Error(prefix.arg(error.text()));
    }
}

/// Throws Cancelled if the work has been. Does nothing without a Progress.
inline void reportProgress(Progress *progress, qsizetype done, qsizetype total)
{
    if (progress)
        progress->report(double(done) / double(total));
}

/// A character as a message shows it: in quotes, or by its code if it cannot be seen.
Text describe(QChar character);

} // namespace mazewright

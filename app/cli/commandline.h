#pragma once

#include "base/catalogue.h"
#include "base/error.h"
#include "base/options.h"
#include "grid/cell.h"
#include "qtbase/qtext.h"

#include <QCommandLineParser>

#include <optional>

namespace mazewright {

enum class ExitCode {
    Done = 0,
    BadInput = 1,
    WrongUsage = 2,
    NoPath = 3,
};

/// A mistake in the command itself, as against one in a file.
class UsageError : public Error
{
public:
    using Error::Error;
};

/// One command's options: first declared, then parsed, then read as checked values.
/// Every reader throws UsageError, naming the option.
class CommandLine
{
public:
    void addFlag(const QString &name, const Text &help);
    /// Names may be several, as "o,output".
    void addOption(const QString &names, const QString &valueName, const Text &help);
    enum class File { None, Optional, Required, Several };
    void addFile(const Text &help, File need = File::Required);

    /// Returns false if --help was asked for.
    bool parse(const QStringList &arguments);
    QString optionsHelp() const;

    QString file() const { return m_parser.positionalArguments().value(0); }
    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const QString &name) const { return m_parser.isSet(name); }
    QString text(const QString &name) const { return m_parser.value(name); }
    QStringList texts(const QString &name) const { return m_parser.values(name); }

    /// From values such as a,b. The option may be given more than once.
    QStringList ids(const QString &name) const
    {
        return has(name) ? texts(name).join(u',').split(u',') : QStringList();
    }
    int integer(const QString &name, int fallback, int least, int most) const;
    double number(const QString &name, double fallback, double least, double most) const;
    static double numberIn(const QString &name, const QString &text, double least, double most);
    std::optional<std::uint64_t> seed(const QString &name) const;
    /// From X,Y.
    std::vector<Position> positions(const QString &name) const;

    /// The row of a catalogue that the option names, or that the fallback does.
    template <class Table>
    const auto &row(const QString &name, const Table &table, std::string_view fallback) const
    {
        return rowWithId(name, table, has(name) ? text(name) : toQString(fallback));
    }

    template <class Table>
    static const auto &rowWithId(const QString &name, const Table &table, const QString &id)
    {
        const auto *found = findById(table, id.toStdString());
        if (!found)
            fail(name, Text::tr("\"%1\" is not one of %2").arg(verbatim(id)).arg(listIds(table)));
        return *found;
    }

    [[noreturn]] static void fail(const QString &name, const Text &cause);

private:
    QCommandLineParser m_parser;
    File m_file = File::None;
};

/// From a list of NAME=VALUE. Throws UsageError.
OptionTexts parseAlgorithmOptions(const QStringList &assignments);
/// Throws UsageError unless the algorithm takes these options.
void checkAlgorithmOptions(std::string_view id, const std::vector<Option> &options,
                           const OptionTexts &given);

/// A row of the command table. Each is one file.
struct Command
{
    std::string_view id;
    Text summary;
    QString example;
    void (*declare)(CommandLine &);
    /// May throw Error or UsageError.
    ExitCode (*run)(const CommandLine &);
};

} // namespace mazewright

#include "cli/commandline.h"

namespace mazewright {

void CommandLine::addFlag(const QString &name, const Text &help)
{
    addOption(name, {}, help);
}

void CommandLine::addOption(const QString &names, const QString &valueName, const Text &help)
{
    m_parser.addOption({names.split(u','), toQString(help), valueName});
}

void CommandLine::addFile(const Text &help, File need)
{
    m_parser.addPositionalArgument("FILE", toQString(help));
    m_file = need;
}

bool CommandLine::parse(const QStringList &arguments)
{
    addFlag("h,help", Text::tr("Show this help."));
    if (!m_parser.parse(arguments))
        throw UsageError(verbatim(m_parser.errorText()));
    if (has("help"))
        return false;
    const QStringList loose = m_parser.positionalArguments();
    if (m_file >= File::Required && loose.isEmpty())
        throw UsageError(Text::tr("name a file, or - for standard input"));
    if (const int allowed = m_file == File::None ? 0 : 1;
        loose.size() > allowed && m_file != File::Several)
        throw UsageError(Text::tr("unexpected argument \"%1\"").arg(verbatim(loose[allowed])));
    return true;
}

QString CommandLine::optionsHelp() const
{
    // The first line is a usage line that does not know the command's name.
    constexpr std::array fileUsage{"\n", " [FILE]\n", " FILE\n", " FILE...\n"};
    return fileUsage[std::size_t(m_file)] + m_parser.helpText().section(u'\n', 1);
}

int CommandLine::integer(const QString &name, int fallback, int least, int most) const
{
    if (!has(name))
        return fallback;
    bool isNumber = false;
    const int value = text(name).toInt(&isNumber);
    if (!isNumber || value < least || value > most) {
        fail(name, Text::tr("\"%1\" is not a whole number from %2 to %3")
                       .arg(verbatim(text(name)))
                       .arg(least)
                       .arg(most));
    }
    return value;
}

double CommandLine::number(const QString &name, double fallback, double least, double most) const
{
    return has(name) ? numberIn(name, text(name), least, most) : fallback;
}

double CommandLine::numberIn(const QString &name, const QString &text, double least, double most)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    fail(name, Text::tr("\"%1\" is not a number from %2 to %3")
                   .arg(verbatim(text))
                   .arg(formatNumber(least))
                   .arg(formatNumber(most)));
}

std::optional<std::uint64_t> CommandLine::seed(const QString &name) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const std::uint64_t value = text(name).toULongLong(&isNumber);
    if (!isNumber)
        fail(name,
             Text::tr("\"%1\" is not a whole number from 0 to 2^64 - 1").arg(verbatim(text(name))));
    return value;
}

std::vector<Position> CommandLine::positions(const QString &name) const
{
    std::vector<Position> positions;
    for (const QString &pair : texts(name)) {
        bool hasX = false;
        bool hasY = false;
        positions.push_back(
            {pair.section(u',', 0, 0).toInt(&hasX), pair.section(u',', 1).toInt(&hasY)});
        if (!hasX || !hasY)
            fail(name, Text::tr("\"%1\" is not a cell such as 0,15").arg(verbatim(pair)));
    }
    return positions;
}

void CommandLine::fail(const QString &name, const Text &cause)
{
    throw UsageError(Text::verbatim("--%1: %2").arg(verbatim(name)).arg(cause));
}

OptionTexts parseAlgorithmOptions(const QStringList &assignments)
{
    OptionTexts options;
    for (const QString &assignment : assignments) {
        if (!assignment.contains(u'='))
            CommandLine::fail("option",
                              Text::tr("\"%1\" is not NAME=VALUE").arg(verbatim(assignment)));
        options[assignment.section(u'=', 0, 0).toStdString()] =
            assignment.section(u'=', 1).toStdString();
    }
    return options;
}

void checkAlgorithmOptions(std::string_view id, const std::vector<Option> &options,
                           const OptionTexts &given)
{
    try {
        const OptionValues checked(options, given);
    } catch (const Error &error) {
        throw UsageError(Text::verbatim("%1: %2").arg(id).arg(error.text()));
    }
}

} // namespace mazewright

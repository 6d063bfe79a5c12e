#include "base/progress.h"
#include "cli/commandline.h"
#include "cli/console.h"
#include "cli/platform.h"
#include "qtbase/interruption.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
Command generateCommand();
Command convertCommand();
Command solveCommand();
Command counterexampleCommand();
Command starterCommand();
Command infoCommand();
Command bookCommand();
Command listCommand();
// NOLINTEND(readability-redundant-declaration)

namespace {

void printOverview(const std::vector<Command> &commands)
{
    QList<QStringList> lines{{toQString(Text::tr("Usage: mazewright-cli COMMAND [options]"))}, {}};
    for (const Command &command : commands)
        lines.append({"  " + toQString(command.id), toQString(command.summary)});
    lines << QStringList() << QStringList{toQString(Text::tr("Every command has --help. Example:"))}
          << QStringList{"  mazewright-cli " + commands.front().example};
    printTable(lines);
}

void printHelp(const Command &command, const CommandLine &line)
{
    const Text help =
        Text::tr("%1\n\nUsage: mazewright-cli %2 [options]%3\nExample:\n  mazewright-cli %4\n");
    printBytes(toQString(help.arg(command.summary)
                             .arg(command.id)
                             .arg(verbatim(line.optionsHelp()))
                             .arg(verbatim(command.example)))
                   .toUtf8());
}

ExitCode runCommand(const QStringList &arguments)
{
    const std::vector<Command> commands{generateCommand(),       convertCommand(), solveCommand(),
                                        counterexampleCommand(), starterCommand(), infoCommand(),
                                        bookCommand(),           listCommand()};
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "help") {
        printOverview(commands);
        return ExitCode::Done;
    }
    if (name == "--version") {
        printBytes("mazewright-cli " MAZEWRIGHT_VERSION "\n");
        return ExitCode::Done;
    }
    const Command *command = findById(commands, name.toStdString());
    if (!command)
        throw UsageError(
            Text::tr("the first argument must be one of %1, or --help").arg(listIds(commands)));

    CommandLine line;
    command->declare(line);
    if (line.parse(arguments.mid(1)))
        return command->run(line);
    printHelp(*command, line);
    return ExitCode::Done;
}

ExitCode runAndReport(const QStringList &arguments)
{
    try {
        return runCommand(arguments);
    } catch (const UsageError &error) {
        printMessage(error.text());
        return ExitCode::WrongUsage;
    } catch (const Error &error) {
        printMessage(error.text());
    } catch (const Cancelled &) {
        // A signal ends the program on the way here. With no catch, nothing would be unwound.
        return ExitCode::BadInput;
    } catch (const std::bad_alloc &) {
        printMessage(Text::tr("there is not enough memory"));
    }
    return ExitCode::BadInput;
}

} // namespace
} // namespace mazewright

int main(int argc, char *argv[])
{
    mazewright::installSignalHandlers();
    const mazewright::Platform platform(argc, argv);
    return int(mazewright::runAndReport(QCoreApplication::arguments()));
}

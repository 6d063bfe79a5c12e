#include "cli/commandline.h"
#include "cli/console.h"
#include "programs/starters.h"

#include <QFileInfo>

namespace mazewright {

namespace {

void declareStarter(CommandLine &line)
{
    line.addOption("language", "ID",
                   Text::tr("One of %1. The default is python.").arg(listIds(starters())));
    line.addOption("o,output", "FILE",
                   Text::tr("Where to write it. There must be no such file yet."));
}

ExitCode runStarter(const CommandLine &line)
{
    const Starter &starter = line.row("language", starters(), "python");
    const QString path = line.has("output") ? line.text("output") : starter.file;
    if (QFileInfo::exists(path))
        throw Error(Text::tr("%1 exists already; name another file with -o").arg(verbatim(path)));
    const Program program = starter.writeTo(path);
    if (!program.build.empty())
        printMessage(Text::tr("build it in its folder with: %1").arg(program.build));
    printMessage(
        Text::tr(
            "try it in its folder with: mazewright-cli solve FILE --program '%1' --protocol %2")
            .arg(program.command)
            .arg(idOf(protocols(), program.protocol)));
    return ExitCode::Done;
}

} // namespace

Command starterCommand()
{
    return {.id = "starter",
            .summary = Text::tr("Write a short working solver to make your own."),
            .example = "starter --language python -o mine.py",
            .declare = declareStarter,
            .run = runStarter};
}

} // namespace mazewright

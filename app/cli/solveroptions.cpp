#include "cli/solveroptions.h"

#include "cli/console.h"

namespace mazewright {

namespace {

std::vector<SolverChoice> readBuiltInSolvers(const CommandLine &line, bool diagonal)
{
    QString list = line.texts("solver").join(u',');
    if (!line.has("solver"))
        list = diagonal ? "astar" : "bfs";
    else if (list == "all")
        list = toQString(listIds(solvers()));

    const OptionTexts shared = parseAlgorithmOptions(line.texts("option"));
    OptionTexts unused = shared;
    std::vector<SolverChoice> choices;
    for (const QString &entry : list.split(u',')) {
        const QStringList parts = entry.trimmed().split(u':');
        const Solver &solver = CommandLine::rowWithId("solver", solvers(), parts.first());
        OptionTexts options = parseAlgorithmOptions(parts.mid(1));
        for (const auto &option : shared) {
            if (findById(solver.options, option.first)) {
                options.insert(option);
                unused.erase(option.first);
            }
        }
        checkAlgorithmOptions(solver.id, solver.options, options);
        choices.push_back(
            {std::string(solver.id), options, diagonal, line.seed("seed").value_or(0)});
    }
    if (!unused.empty())
        CommandLine::fail(
            "option",
            Text::tr("none of these solvers has an option \"%1\"").arg(unused.begin()->first));
    return choices;
}

} // namespace

void declareSolverOptions(CommandLine &line)
{
    line.addOption("option", "NAME=VALUE",
                   Text::tr("An option for each solver that has it; \"list\" shows them."));
    line.addFlag("diagonal", Text::tr("Allow diagonal moves, on blocks."));
    line.addOption(
        "program", "COMMAND",
        Text::tr("Your own solver. It runs in this folder, with your rights and without a shell."));
    line.addOption("protocol", "ID",
                   Text::tr("What the program speaks: one of %1. The default is graph.")
                       .arg(listIds(protocols())));
    line.addOption("timeout", "SECONDS",
                   Text::tr("The time for one run of a program. The default is 10."));
    line.addOption("reset-after", "N",
                   Text::tr("Tell an mms program of a reset after so many moves."));
}

std::vector<SolverChoice> readSolverChoices(const CommandLine &line, bool diagonal)
{
    Program program{.protocol = line.row("protocol", protocols(), "graph").value,
                    .timeout =
                        line.number("timeout", Program().timeout, 0.01, Program::MostSeconds),
                    .resetAfter = line.integer("reset-after", 0, 0, 1'000'000)};
    for (const QString name : {"protocol", "timeout", "reset-after"}) {
        if (line.has(name) && !line.has("program"))
            printMessage(
                Text::tr("warning: --%1 has no effect without --program").arg(verbatim(name)));
    }
    if (line.has("program") && diagonal)
        CommandLine::fail("program", Text::tr("a program is given no diagonal moves, so it cannot "
                                              "go with --diagonal or --scenarios"));

    std::vector<SolverChoice> choices;
    if (line.has("solver") || !line.has("program"))
        choices = readBuiltInSolvers(line, diagonal);
    for (const QString &command : line.texts("program")) {
        if (command.trimmed().isEmpty())
            CommandLine::fail("program", Text::tr("the command is empty"));
        program.command = command.toStdString();
        choices.push_back({.program = program});
    }
    return choices;
}

} // namespace mazewright

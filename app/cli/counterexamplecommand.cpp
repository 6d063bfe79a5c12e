#include "cli/console.h"
#include "cli/output.h"
#include "cli/solveroptions.h"
#include "programs/counterexample.h"

#include <QDir>

namespace mazewright {

namespace {

void declareCounterexample(CommandLine &line)
{
    line.addOption("solver", "ID",
                   Text::tr("One of %1. ID:NAME=VALUE sets an option.").arg(listIds(solvers())));
    declareSolverOptions(line);
    line.addOption("claim", "ID",
                   Text::tr("What is to be refuted: one of %1. The default is shortest.")
                       .arg(listIds(claims())));
    line.addFlag("terrain", Text::tr("Also try mud and water, so that shortest means cheapest."));
    line.addOption("seed", "N", Text::tr("For the mazes that are tried. The default is 0."));
    Output::declare(line);
}

ExitCode runCounterexample(const CommandLine &line)
{
    const std::vector<SolverChoice> choices = readSolverChoices(line, line.has("diagonal"));
    if (choices.size() != 1 || line.has("solver") == line.has("program"))
        throw UsageError(Text::tr("name one solver with --solver, or one program with --program"));
    CounterexampleRequest request{.solver = choices.front(),
                                  .claim = line.row("claim", claims(), "shortest").value,
                                  .hasTerrain = line.has("terrain"),
                                  .seed = line.seed("seed").value_or(0)};
    if (request.solver.program)
        request.solver.program->folder = QDir::currentPath().toStdString();
    const Output output(line);

    Progress progress;
    const auto [puzzle, report] = findCounterexample(request, progress);
    if (puzzle)
        output.write(*puzzle, output.path());
    printMessage(report);
    return puzzle ? ExitCode::Done : ExitCode::NoPath;
}

} // namespace

Command counterexampleCommand()
{
    return {.id = "counterexample",
            .summary = Text::tr("Find a small maze on which a solver goes wrong."),
            .example = "counterexample --solver greedy -o trap.maze",
            .declare = declareCounterexample,
            .run = runCounterexample};
}

} // namespace mazewright

#include "programs/runprogram.h"

#include "programs/graphprotocol.h"
#include "programs/mmsprotocol.h"

namespace mazewright {

std::shared_ptr<const Transcript> runProgram(const Program &program, const Maze &maze,
                                             const Progress &progress)
{
    const bool isMouse = program.protocol == Program::Protocol::Mms;
    auto transcript = std::make_shared<Transcript>(Transcript{isMouse ? asInMms(maze) : maze});
    if (isMouse)
        transcript->mouse = {.score = 2000};
    if (!problemWithEnds(transcript->maze).isEmpty())
        return transcript;

    // Writing it takes time that is not the program's.
    const QByteArray question = isMouse ? QByteArray() : graphLine(maze);
    std::optional<Child> child;
    try {
        child.emplace(program.command, program.folder, program.timeout, progress);
        if (isMouse) {
            hearMmsProgram(*child, program, *transcript);
        } else {
            child->write(question);
            child->closeInput();
            hearGraphProgram(*child, program, *transcript);
        }
    } catch (const Misbehaviour &fault) {
        if (child)
            child->remark(fault.text());
        if (!isMouse || !transcript->solution.isFound())
            transcript->solution = {.outcome = fault.outcome(), .reason = fault.text()};
    }
    if (child) {
        transcript->seconds = transcript->seconds > 0 ? transcript->seconds : child->seconds();
        transcript->log = child->log();
    }
    return transcript;
}

void buildProgram(const Program &program, const Progress &progress)
{
    constexpr int mostSeconds = 300;
    if (program.build.empty())
        return;
    Child child(program.build, program.folder, mostSeconds, progress);
    child.closeInput();
    while (const std::optional<std::string_view> line = child.readLine())
        child.remark(Text::verbatim(std::string(*line)));
    const Text failure =
        child.isRunning() ? Text::tr("its %1 s were up").arg(mostSeconds) : child.failure();
    if (!failure.isEmpty())
        throw Error(Text::verbatim("%1\n%2")
                        .arg(Text::tr("the build failed: %1").arg(failure))
                        .arg(child.log()));
}

void buildPrograms(const std::vector<SolverChoice> &choices, const Progress &progress)
{
    for (const SolverChoice &choice : choices) {
        if (choice.program)
            buildProgram(*choice.program, progress);
    }
}

SolverChoice recorded(SolverChoice choice, const Maze &maze, const Progress &progress)
{
    if (const Text reason = whyNotSolve(maze, choice); !reason.isEmpty())
        throw Error(reason);
    if (choice.program && !choice.transcript)
        choice.transcript = runProgram(*choice.program, maze, progress);
    return choice;
}

} // namespace mazewright

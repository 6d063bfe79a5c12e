#include "solvers/program.h"

#include "solvers/solver.h"

namespace mazewright {

namespace {

Steps replayTranscript(const SolverContext &context)
{
    using enum Transcript::Event::Kind;
    Board &board = context.board;
    const Transcript &transcript = *context.transcript;
    for (const auto &[kind, cell, value] : transcript.events) {
        if (kind == Note) {
            board.setNote(cell, transcript.notes[value]);
        } else if (kind == Count) {
            board.setCounter(Counter(cell), value);
        } else {
            board.count(Counter::Frontier,
                        int(kind == Queue) - int(board.mark(cell) == Mark::Frontier));
            board.setCounter(Counter::PeakFrontier,
                             std::max(board.overlay().counter(Counter::PeakFrontier),
                                      board.overlay().counter(Counter::Frontier)));
            board.setMark(cell, kind == Queue ? Mark::Frontier : Mark::Visited);
        }
        if (kind == Visit || kind == Enter) {
            board.setCurrent(cell);
            co_await board.step();
        }
        co_await board.work();
    }
    context.solution = transcript.solution;
}

Steps startReplay(const SolverContext &context, const OptionValues & /*options*/)
{
    return replayTranscript(context);
}

} // namespace

std::string Program::name() const
{
    const std::string path = folder.substr(0, folder.find_last_not_of("/\\") + 1);
    return path.empty() ? command : path.substr(path.find_last_of("/\\") + 1) + ": " + command;
}

const NamedValues<Program::Protocol> &protocols()
{
    static const NamedValues<Program::Protocol> table{
        {Program::Protocol::Graph, "graph", Text::tr("Graph: it reads the maze and writes a path")},
        {Program::Protocol::Mms, "mms", Text::tr("mms: a micromouse that feels its way")},
    };
    return table;
}

const Solver &replayingSolver(Program::Protocol protocol)
{
    static const Solver searching{
        .name = Text::tr("A program"),
        .explanation = {.idea = Text::tr("A program that reads the maze as a graph, and writes the "
                                         "cells that it visits and its path.")},
        .mostCells = Program::MostCells,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start = startReplay,
        .startUnderRules = startReplay,
    };
    static const Solver mouse{
        .name = Text::tr("An mms program"),
        .explanation = {.idea = Text::tr("A program for the mms simulator. It starts at the bottom "
                                         "left, and its goal is the centre.")},
        .learnsWalls = true,
        .takesNotes = true,
        .needs = Solver::Needs::ThinSquares,
        .mostCells = Program::MostCells,
        .counters = {Counter::Turns, Counter::Score},
        .marks = {Mark::Visited},
        .start = startReplay,
    };
    return protocol == Program::Protocol::Mms ? mouse : searching;
}

} // namespace mazewright

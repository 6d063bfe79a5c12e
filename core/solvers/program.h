#pragma once

#include "base/named.h"
#include "maze/maze.h"
#include "run/overlay.h"
#include "solvers/solution.h"

#include <optional>

namespace mazewright {

/// Somebody's own solver, as a command. Texts are UTF-8.
struct Program
{
    enum class Protocol { Graph, Mms };
    static constexpr int LongestCommand = 2000;
    static constexpr double MostSeconds = 3600;
    /// The graph of a larger maze would be hundreds of megabytes.
    static constexpr CellId MostCells = 1024 * 1024;

    /// Split at spaces outside quotes. No shell is involved.
    std::string command;
    /// Empty for the current one.
    std::string folder;
    /// A command that makes the program from its source, or nothing.
    std::string build;
    Protocol protocol = Protocol::Graph;
    double timeout = 10;
    /// The mouse is told of a reset once it has entered so many cells. 0 for never.
    int resetAfter = 0;

    /// For people: a class has the same command in a folder for each student.
    std::string name() const;
    bool operator==(const Program &) const = default;
};

const NamedValues<Program::Protocol> &protocols();

/// All that a program did on one maze. A replay shows this, and never runs the program again.
struct Transcript
{
    struct Event
    {
        enum class Kind : std::uint8_t {
            /// One step each.
            Visit,
            Enter,
            Queue,
            /// The value is an index into the notes.
            Note,
            /// In place of a cell it has a Counter.
            Count,
        };
        Kind kind;
        CellId cell;
        std::uint32_t value = 0;
    };

    /// What the mms simulator would say of a mouse.
    struct MouseFigures
    {
        std::optional<std::int64_t> movesToGoal;
        std::int64_t turns = 0;
        double score = 0;
    };

    /// With the ends that the program had to go by.
    Maze maze;
    std::vector<Event> events;
    std::vector<CellNote> notes;
    /// Only its outcome, reason and path, which has been checked.
    Solution solution;
    /// It kept to the protocol, but answered that there is no path when there is one.
    bool missesPath = false;
    std::optional<MouseFigures> mouse;
    double seconds = 0;
    /// The end of its standard error, with remarks on what it did wrong.
    std::string log;
};

struct Solver;

/// Stands where a row of the catalogue would, and replays a transcript.
const Solver &replayingSolver(Program::Protocol protocol);

} // namespace mazewright

#pragma once

#include "run/run.h"
#include "solvers/program.h"
#include "solvers/solver.h"

namespace mazewright {

/// With a maze, everything that fixes a solver's steps.
struct SolverChoice
{
    std::string id = "bfs";
    OptionTexts options;
    /// Blocks only.
    bool diagonal = false;
    /// For solvers that choose at random.
    std::uint64_t seed = 0;
    /// It takes the place of the id and the options.
    std::optional<Program> program;
    /// What the program did on the maze. There is no run without it.
    std::shared_ptr<const Transcript> transcript;

    bool isMmsProgram() const { return program && program->protocol == Program::Protocol::Mms; }
    bool operator==(const SolverChoice &) const = default;
};

/// The choice must be one that can be made.
const Solver &solverOf(const SolverChoice &choice);

/// Why no solver can find a path, if the start or the goal is missing or inside a wall.
Text problemWithEnds(const Maze &maze);

/// Why the choice can run on no maze: an unknown id or a bad option. Empty if it can.
Text whyNotChoose(const SolverChoice &choice);
/// Why the choice cannot run on the maze: an unknown id, a bad option, the wrong kind of maze.
/// Empty if it can. Missing or walled-in ends are no obstacle: they are an outcome.
Text whyNotSolve(const Maze &maze, const SolverChoice &choice);

/// A maze being solved.
class SolverRun final : public Run
{
public:
    enum class Audience {
        Nobody,
        /// Readings are kept.
        Tracing,
        /// Readings are kept up to MostCellsRead, and a live solver keeps trying for as long as it
        /// is advanced.
        Watching,
    };
    /// Past this size the readings would outweigh the maze and the search together.
    static constexpr CellId MostCellsRead = 1024 * 1024;

    /// Throws Error with whyNotSolve().
    SolverRun(Maze maze, const SolverChoice &choice, Audience audience = Audience::Nobody);

    const Solver &solver() const { return m_solver; }
    /// How many of the first so many steps expanded a cell or made a move.
    std::uint64_t expandedBy(std::uint64_t position) const;
    bool isEdited() const { return m_context.edits > 0; }
    /// Only once the run is finished.
    Solution result() const;

    /// Whether the run can go on in this edited maze: the solver is live and between two steps, and
    /// the grid and the ends are the same. One that repairs may have ended, and may have another
    /// start.
    bool canCarryOnIn(const Maze &maze) const;
    void carryOnIn(Maze maze);

private:
    friend Solution solve(const Maze &maze, const SolverChoice &choice, const Progress &progress,
                          TableStore *tables);

    SolverRun(Maze maze, const SolverChoice &choice, Audience audience, TableStore *tables);
    void addStages();

    const Solver &m_solver;
    OptionValues m_options;
    /// The steps that were ends of the run, before it went on.
    std::vector<std::uint64_t> m_ends;
    Solution m_solution;
    SolverContext m_context;
};

/// Runs a solver at full speed. Throws Error with whyNotSolve(), or Cancelled. To solve one maze
/// many times, with any ends and solvers, pass the same tables each time.
Solution solve(const Maze &maze, const SolverChoice &choice, const Progress &progress = {},
               TableStore *tables = nullptr);

struct TimedSolution
{
    Solution solution;
    double seconds = 0;
};

/// solve() against the clock, set-up included. A program's time is that of its transcript.
TimedSolution timedSolve(const Maze &maze, const SolverChoice &choice,
                         const Progress &progress = {}, TableStore *tables = nullptr);

} // namespace mazewright

#pragma once

#include "puzzle/puzzle.h"
#include "solvers/solverrun.h"

namespace mazewright {

enum class Claim {
    /// It always finds a path, and one that costs least.
    Shortest,
    /// It always finds a path if there is one.
    Complete,
};

const NamedValues<Claim> &claims();

struct CounterexampleRequest
{
    SolverChoice solver;
    Claim claim = Claim::Shortest;
    /// The mazes may have mud and water.
    bool hasTerrain = false;
    std::uint64_t seed = 0;
};

struct Counterexample
{
    /// A solvable maze on which the claim fails, with a race against a solver that is right.
    /// Missing if none was found.
    std::optional<Puzzle> puzzle;
    /// What went wrong on it, or else how many mazes were tried.
    Text report;
};

/// Tries small random mazes, and shrinks the first on which the claim fails. A program that crashes
/// or breaks the protocol gives no counterexample. Throws Error or Cancelled.
Counterexample findCounterexample(const CounterexampleRequest &request, Progress &progress);

} // namespace mazewright

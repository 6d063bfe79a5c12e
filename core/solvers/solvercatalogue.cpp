#include "solver.h"

namespace mazewright {

Solver breadthFirstSolver();

const std::vector<Solver> &solvers()
{
    static const std::vector<Solver> table{
        breadthFirstSolver(),
    };
    return table;
}

} // namespace mazewright

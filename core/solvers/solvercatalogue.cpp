#include "solver.h"

namespace mazewright {

Solver breadthFirstSolver();
Solver depthFirstSolver();
Solver dijkstraSolver();
Solver aStarSolver();
Solver greedySolver();
Solver bidirectionalBfsSolver();
Solver bidirectionalAStarSolver();
Solver jumpPointSolver();
Solver wallFollowerSolver();
Solver pledgeSolver();
Solver tremauxSolver();
Solver deadEndFillSolver();
Solver randomMouseSolver();
Solver micromouseSolver();
Solver explorerSolver();

const std::vector<Solver> &solvers()
{
    static const std::vector<Solver> table{
        breadthFirstSolver(),
        depthFirstSolver(),
        dijkstraSolver(),
        aStarSolver(),
        greedySolver(),
        bidirectionalBfsSolver(),
        bidirectionalAStarSolver(),
        jumpPointSolver(),
        wallFollowerSolver(),
        pledgeSolver(),
        tremauxSolver(),
        deadEndFillSolver(),
        randomMouseSolver(),
        micromouseSolver(),
        explorerSolver(),
    };
    return table;
}

} // namespace mazewright

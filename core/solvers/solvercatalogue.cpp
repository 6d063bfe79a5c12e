#include "solvers/solver.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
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
Solver dStarLiteSolver();
Solver thetaStarSolver();
Solver idaStarSolver();
Solver speedRunSolver();
// NOLINTEND(readability-redundant-declaration)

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
        dStarLiteSolver(),
        thetaStarSolver(),
        idaStarSolver(),
        speedRunSolver(),
    };
    return table;
}

} // namespace mazewright

#include "solvers/solver.h"

namespace mazewright {

Text Solver::whyNot(const GridType &type) const
{
    if (needs == Needs::PlainBlocks && !type.hasBlocks)
        return Text::tr("%1 works only on blocks").arg(name);
    return {};
}

Text Solver::whyNot(const Maze &maze) const
{
    if (Text reason = whyNot(maze.grid().type()); !reason.isEmpty())
        return reason;
    if (needs == Needs::PlainBlocks && maze.hasCosts())
        return Text::tr("%1 needs equal costs, and this maze has mud or water").arg(name);
    return {};
}

} // namespace mazewright

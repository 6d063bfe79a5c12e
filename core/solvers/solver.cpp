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
    if (!startUnderRules && maze.rules().changesMoves())
        return Text::tr("%1 knows only walls, and this maze has keys, checkpoints, arrows, stairs, "
                        "portals or a trail")
            .arg(name);
    if (needs == Needs::PlainBlocks && maze.hasCosts())
        return Text::tr("%1 needs equal costs, and this maze has mud or water").arg(name);
    return {};
}

} // namespace mazewright

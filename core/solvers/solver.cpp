#include "solvers/solver.h"

namespace mazewright {

Text Solver::whyNot(const GridType &type) const
{
    if (needs == Needs::PlainBlocks && !type.hasBlocks)
        return Text::tr("%1 works only on blocks").arg(name);
    if (needs >= Needs::Squares && (type.tile || (needs == Needs::ThinSquares && type.hasBlocks)))
        return (needs == Needs::Squares ? Text::tr("%1 works only on square cells")
                                        : Text::tr("%1 works only on square cells with thin walls"))
            .arg(name);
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
    if (needs >= Needs::Squares && (!maze.grid().isLattice() || maze.grid().isWoven()))
        return Text::tr("%1 needs whole square cells, with no fitted outline, weave or floors")
            .arg(name);
    if (maze.grid().cellCount() > mostCells)
        return Text::tr("%1 is limited to %2 cells").arg(name).arg(mostCells);
    if (needs == Needs::PlainBlocks && maze.hasCosts())
        return Text::tr("%1 needs equal costs, and this maze has mud or water").arg(name);
    return {};
}

} // namespace mazewright

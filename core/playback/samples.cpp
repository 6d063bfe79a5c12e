#include "playback/samples.h"

#include "formats/format.h"
#include "qtbase/qtext.h"

namespace mazewright {

Puzzle Sample::load() const
{
    return loadPuzzle(":/samples/" + toQString(id) + ".maze").puzzle;
}

const std::vector<Sample> &samples()
{
    static const std::vector<Sample> table{
        {"island",
         Text::tr("The island"),
         Text::tr("The goal's walls do not touch the others, so a hand on the wall goes round for "
                  "ever."),
         {{"wall-follower"}, {"tremaux"}}},
        {"greedy-trap",
         Text::tr("A trap for greedy search"),
         Text::tr("Heading straight for the goal leads into a long zigzag. A* takes the short way "
                  "round."),
         {{"greedy"}, {"astar"}}},
        {"swamp",
         Text::tr("Round the swamp"),
         Text::tr("The straight way has the fewest moves, but the detour costs less."),
         {{"bfs"}, {"dijkstra"}, {"astar"}, {"greedy"}}},
        {"open-rooms",
         Text::tr("Open rooms"),
         Text::tr("In open space many paths are equally short, and what counts is how few cells "
                  "are expanded."),
         {{"bfs"}, {"astar"}, {"bidirectional-bfs"}, {"jump-point"}}},
        {"walled-in",
         Text::tr("The walled-in goal"),
         Text::tr("The flood fill proves that there is no path. The explorer keeps trying: open a "
                  "wall for it."),
         {{"explorer"}, {"bfs"}}},
    };
    return table;
}

} // namespace mazewright

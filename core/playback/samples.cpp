#include "playback/samples.h"

#include "formats/format.h"
#include "qtbase/qtext.h"

namespace mazewright {

Puzzle Sample::load() const
{
    Puzzle puzzle = loadPuzzle(":/samples/" + toQString(id) + ".maze").puzzle;
    puzzle.comparison.value().caption = toQString(lesson);
    return puzzle;
}

const std::vector<Sample> &samples()
{
    static const std::vector<Sample> table{
        {"island", Text::tr("The island"),
         Text::tr("The goal's walls do not touch the others, so a hand on the wall goes round for "
                  "ever.")},
        {"greedy-trap", Text::tr("A trap for greedy search"),
         Text::tr("Heading straight for the goal leads into a long zigzag. A* takes the short way "
                  "round.")},
        {"swamp", Text::tr("Round the swamp"),
         Text::tr("The straight way has the fewest moves, but the detour costs less.")},
        {"open-rooms", Text::tr("Open rooms"),
         Text::tr("In open space many paths are equally short, and what counts is how few cells "
                  "are expanded.")},
        {"walled-in", Text::tr("The walled-in goal"),
         Text::tr("The flood fill proves that there is no path. The explorer keeps trying: open a "
                  "wall for it.")},
    };
    return table;
}

bool isLessonOfSample(const QString &caption)
{
    return std::ranges::any_of(
        samples(), [&](const Sample &sample) { return toQString(sample.lesson) == caption; });
}

} // namespace mazewright

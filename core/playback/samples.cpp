#include "playback/samples.h"

#include "formats/format.h"
#include "qtbase/qtext.h"

namespace mazewright {

Puzzle Sample::load() const
{
    Puzzle puzzle = loadPuzzle(":/samples/" + toQString(id) + ".maze").puzzle;
    if (puzzle.comparison)
        puzzle.comparison->caption = toQString(lesson);
    return puzzle;
}

const std::vector<Sample> &samples()
{
    constexpr auto puzzle = Sample::Kind::Puzzle;
    static const std::vector<Sample> table{
        {"birthday", Text::tr("A birthday sheet"),
         Text::tr("The letters on the way spell where the present is."), puzzle},
        {"cat", Text::tr("Inside a cat"), Text::tr("The cells are cut to the outline."), puzzle},
        {"keys", Text::tr("Keys and doors"), Text::tr("Each door needs the key with its number."),
         puzzle},
        {"times-tables", Text::tr("Times tables"),
         Text::tr("At each fork, the right answer shows the way."), puzzle},
        {"hidden-picture", Text::tr("A hidden picture"),
         Text::tr("Press S, and the solution shows it."), puzzle},
        {"rings", Text::tr("Rings for experts"),
         Text::tr("Dozens of wrong turns, and none ends within sight."), puzzle},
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

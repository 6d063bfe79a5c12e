#include "playback/stepwords.h"

#include "drawing/coordinates.h"
#include "drawing/drawreadings.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

Text figureOf(double value)
{
    return verbatim(formatReading(value));
}

Text describeTaking(const SolverRun &run, const Text &cell, const Reading &reading)
{
    if (reading.key < 0)
        return Text::tr("took %1: it has waited longest, and lies at distance %2")
            .arg(cell)
            .arg(figureOf(reading.distance));
    if (run.counter(Counter::Candidates) == 1)
        return Text::tr("took %1, the only cell that waited, with f = %2")
            .arg(cell)
            .arg(figureOf(reading.key));
    const Text ties = run.maze().rules().changesMoves()
                          ? Text::tr("ties go to the smaller h, and then to the oldest")
                          : run.solver().explanation.ties;
    return Text::tr("took %1: f = %2 is the least of %3; %4")
        .arg(cell)
        .arg(figureOf(reading.key))
        .arg(run.counter(Counter::Candidates))
        .arg(ties);
}

Text describeSolving(const SolverRun &run, const Text &cell, const Reading &reading)
{
    const Text bound = figureOf(run.counter(Counter::Bound) / 100.0);
    switch (run.deed()) {
    case Deed::Take:
        return describeTaking(run, cell, reading);
    case Deed::Reach:
        return Text::tr("%1 is a goal, reached with g = %2")
            .arg(cell)
            .arg(figureOf(reading.distance));
    case Deed::Advance:
        if (run.counter(Counter::Bound) > 0)
            return Text::tr("went on to %1: f = %2 is within the bound of %3")
                .arg(cell)
                .arg(figureOf(reading.key))
                .arg(bound);
        return Text::tr("went on to %1; %2").arg(cell).arg(run.solver().explanation.ties);
    case Deed::Retreat:
        return Text::tr("there was no way on, so it backed up and is now at %1").arg(cell);
    case Deed::Follow:
        return Text::tr("followed the wall to %1").arg(cell);
    case Deed::Bounce:
        return Text::tr("it has been at %1 before, so it turns straight back").arg(cell);
    case Deed::Replan:
        return Text::tr("flooded its map for a new route, and moved to %1").arg(cell);
    case Deed::Deepen:
        return Text::tr("started again at %1, with a bound of %2").arg(cell).arg(bound);
    case Deed::Raise:
        return Text::tr("took %1: its way to the goal is cut or dearer, so its g is forgotten")
            .arg(cell);
    case Deed::Prove:
        return Text::tr("moved to %1, on its way to an unseen part of the fastest run").arg(cell);
    case Deed::Return:
        return Text::tr("the fastest run is proved, and on the way home it moved to %1").arg(cell);
    case Deed::Race:
        return Text::tr("ran into %1 on its fastest run").arg(cell);
    case Deed::Fill:
        return Text::tr("filled %1, which is a dead end").arg(cell);
    default:
        return {};
    }
}

Text wordsForCarving(Deed deed)
{
    switch (deed) {
    case Deed::Plant:
        return Text::tr("started at %1");
    case Deed::Carve:
        return Text::tr("carved a passage, and is now at %1");
    case Deed::Retire:
        return Text::tr("the last cell had no new neighbour, so it goes on from %1");
    case Deed::Hunt:
        return Text::tr("the walk was stuck, and the hunt found %1");
    case Deed::Wander:
        return Text::tr("walked on to %1 without carving");
    case Deed::Join:
        return Text::tr("joined what lies apart at %1");
    case Deed::Skip:
        return Text::tr("left a wall of %1: both its sides are joined already");
    case Deed::Build:
        return Text::tr("built a piece of wall at %1");
    case Deed::Swap:
        return Text::tr("opened a wall at %1 and shut another");
    case Deed::Scatter:
        return Text::tr("scattered rock over the row of %1");
    case Deed::Smooth:
        return Text::tr("smoothed the row of %1");
    case Deed::Dig:
        return Text::tr("dug a tunnel through %1");
    case Deed::Clear:
        return Text::tr("cleared %1 for a room");
    case Deed::Draw:
        return Text::tr("drew a helper line through %1");
    case Deed::Erase:
        return Text::tr("erased the helper line at %1");
    case Deed::Braid:
        return Text::tr("opened the dead end at %1");
    default:
        return {};
    }
}

} // namespace

QString describeReading(const Reading &reading)
{
    const Text g = figureOf(reading.distance);
    const Text h = figureOf(reading.estimate);
    if (reading.distance < 0)
        return {};
    if (reading.estimate < 0)
        return toQString(Text::tr("distance %1").arg(g));
    return toQString(
        reading.key < 0
            ? Text::verbatim("g %1, h %2").arg(g).arg(h)
            : Text::verbatim("g %1, h %2, f %3").arg(g).arg(h).arg(figureOf(reading.key)));
}

QString describeStep(const SolverRun &run)
{
    const Overlay &overlay = run.overlay();
    if (overlay.current == NoCell)
        return {};
    const Text cell = verbatim(cellLabel(run.maze().grid(), overlay.current));
    const Reading reading = overlay.reading(overlay.current);
    return toSentence(overlay.readings.empty() || run.deed() == Deed::None
                          ? Text::tr("it is now at %1").arg(cell)
                          : describeSolving(run, cell, reading));
}

QString describeCarving(const Run &run)
{
    const CellId cell = run.overlay().current;
    const Text words = wordsForCarving(run.deed());
    return cell == NoCell || words.isEmpty()
               ? QString()
               : toSentence(words.arg(verbatim(cellLabel(run.maze().grid(), cell))));
}

} // namespace mazewright

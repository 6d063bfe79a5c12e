#include "run/overlay.h"

namespace mazewright {

Text nameOf(Mark mark)
{
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Visited:
        return Text::tr("Visited");
    case Mark::Frontier:
        return Text::tr("Frontier");
    case Mark::Stack:
        return Text::tr("Stack");
    case Mark::Trail:
        return Text::tr("Trail");
    case Mark::Dead:
        return Text::tr("Dead end");
    case Mark::BlackHole:
        return Text::tr("Black hole");
    case Mark::VisitedFromGoal:
        return Text::tr("Visited from goal");
    case Mark::FrontierFromGoal:
        return Text::tr("Goal's frontier");
    case Mark::Kept:
        return Text::tr("Kept");
    case Mark::Helper:
        return Text::tr("Helper line");
    }
    return {};
}

Text nameOf(Counter counter)
{
    switch (counter) {
    case Counter::Carved:
        return Text::tr("Cells carved");
    case Counter::StackDepth:
        return Text::tr("Stack depth");
    case Counter::Frontier:
        return Text::tr("Frontier");
    case Counter::PeakFrontier:
        return Text::tr("Peak frontier");
    case Counter::Sets:
        return Text::tr("Sets");
    case Counter::Row:
        return Text::tr("Row");
    case Counter::Phase:
        return Text::tr("Phase");
    case Counter::WalkLength:
        return Text::tr("Walk length");
    case Counter::TrailLength:
        return Text::tr("Trail length");
    case Counter::SinceEdit:
        return Text::tr("Since the edit");
    case Counter::Deed:
    case Counter::Candidates:
    case Counter::Pose:
    case Counter::Bound:
        break;
    case Counter::Turns:
        return Text::tr("Turns");
    case Counter::Score:
        return Text::tr("Score");
    case Counter::Rooms:
        return Text::tr("Rooms");
    case Counter::Tries:
        return Text::tr("Tries");
    case Counter::Keys:
        return Text::tr("Keys");
    case Counter::Checkpoints:
        return Text::tr("Checkpoints");
    case Counter::BlackHoles:
        return Text::tr("Black holes");
    }
    return {};
}

void CellNote::setText(std::string_view utf8)
{
    letters = {};
    std::size_t count = 0;
    for (const char byte : utf8) {
        const bool continuesLetter = (byte & 0xc0) == 0x80;
        if (!continuesLetter && count < MostLetters)
            letters[count++] = byte >= ' ' && byte <= '~' ? byte : '?';
    }
}

} // namespace mazewright

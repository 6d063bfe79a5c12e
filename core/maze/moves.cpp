#include "maze/moves.h"

namespace mazewright {

Text describeHeld(const Rules &rules, Standing standing)
{
    std::string numbers;
    for (int number = 1; number <= Rules::MostKeys; ++number) {
        if (standing.hasKey(number))
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(number);
    }
    Text keys = numbers.empty() ? Text::tr("No key") : Text::tr("Keys %1").arg(numbers);
    Text stops =
        Text::tr("Checkpoints %1 of %2").arg(standing.checkpoints).arg(rules.checkpoints.size());
    if (rules.keys.empty())
        return rules.checkpoints.empty() ? Text() : stops;
    return rules.checkpoints.empty() ? keys : Text::verbatim("%1  ·  %2").arg(keys).arg(stops);
}

Standing Moves::entering(CellId cell, Standing before) const
{
    const Rules &rules = m_maze.rules();
    Standing after{cell, before.keys, before.checkpoints};
    if (const auto key = rules.keys.find(cell); key != rules.keys.end())
        after.keys |= 1U << (key->second - 1);
    if (after.checkpoints < rules.checkpoints.size()
        && rules.checkpoints[after.checkpoints] == cell)
        ++after.checkpoints;
    return after;
}

bool Moves::allows(Standing standing, CellId next) const
{
    const Rules &rules = m_maze.rules();
    const Passage passage{standing.cell, next};
    const auto door = rules.doors.find(passage.eitherWay());
    return (door == rules.doors.end() || standing.hasKey(door->second))
           && !rules.arrows.contains(passage.reversed())
           && (!rules.trail
               || rules.trail->allows(rules.textAt(standing.cell), rules.textAt(next)));
}

} // namespace mazewright

#include "rules/labels.h"

namespace mazewright {

std::vector<CellId> allStartsOf(const Maze &maze)
{
    std::set<CellId> starts = maze.rules().falseStarts;
    starts.insert(maze.ends().start);
    starts.erase(NoCell);
    return {starts.begin(), starts.end()};
}

std::string letterOfStart(std::size_t index)
{
    // Without the letters of the start and the goal, and those that look like digits or like their
    // capitals.
    constexpr std::string_view letters("ABCDEFHJKLMNPQRTUVWXYZabdefghijmnqrty&%@#$+=?*~<>");
    return {letters[index]};
}

std::string letterOfLink(const Rules &rules, std::size_t index)
{
    return letterOfStart(index + (rules.falseStarts.empty() ? 0 : rules.falseStarts.size() + 1));
}

} // namespace mazewright

#include "maze/rules.h"

#include <algorithm>

namespace mazewright {

namespace {

int kindsOfKey(const Rules &rules)
{
    std::set<int> numbers;
    for (const auto &[cell, number] : rules.keys)
        numbers.insert(number);
    return int(numbers.size());
}

/// The pieces that stand on a cell.
void mapCells(const Rules &from, const std::function<CellId(CellId)> &map, Rules &to)
{
    for (const auto &[cell, number] : from.keys)
        to.keys[map(cell)] = number;
    for (const auto &[cell, text] : from.texts)
        to.texts[map(cell)] = text;
    for (const CellId cell : from.checkpoints)
        to.checkpoints.push_back(map(cell));
    for (const CellId cell : from.falseStarts)
        to.falseStarts.insert(map(cell));
    to.keys.erase(NoCell);
    to.texts.erase(NoCell);
    to.falseStarts.erase(NoCell);
    std::erase(to.checkpoints, NoCell);
}

} // namespace

CellId Rules::linkedTo(CellId cell) const
{
    for (const Link &link : links) {
        if (link.one == cell || link.other == cell)
            return link.one == cell ? link.other : link.one;
    }
    return NoCell;
}

std::string_view Rules::textAt(CellId cell) const
{
    const auto text = texts.find(cell);
    return text == texts.end() ? std::string_view() : text->second;
}

bool Rules::occupies(CellId cell) const
{
    return keys.contains(cell) || texts.contains(cell) || falseStarts.contains(cell)
           || linkedTo(cell) != NoCell || std::ranges::count(checkpoints, cell) > 0;
}

Rules Rules::mapped(const std::function<CellId(CellId)> &map) const
{
    Rules result{.message = message, .trail = trail, .footnotes = footnotes, .isEdited = isEdited};
    mapCells(*this, map, result);
    const auto stays = [&map](CellId one, CellId other) {
        return map(one) != NoCell && map(other) != NoCell;
    };
    for (const auto &[passage, number] : doors) {
        if (stays(passage.from, passage.to))
            result.doors[Passage{map(passage.from), map(passage.to)}.eitherWay()] = number;
    }
    for (const auto &[from, to] : arrows) {
        if (stays(from, to))
            result.arrows.insert({map(from), map(to)});
    }
    for (const Link &link : links) {
        if (stays(link.one, link.other))
            result.links.push_back({map(link.one), map(link.other), link.isStair});
    }
    for (const auto &[cell, right] : questions) {
        if (stays(cell, right))
            result.questions[map(cell)] = map(right);
    }
    return result;
}

std::int64_t Rules::stateCount(std::int64_t cells) const
{
    return (cells << kindsOfKey(*this)) * (std::ssize(checkpoints) + 1);
}

Text whyTooManyStates(std::int64_t cells, int keys, int checkpoints)
{
    const std::int64_t states = (cells << keys) * (checkpoints + 1);
    if (states <= Rules::MostStates)
        return {};
    return Text::tr("these cells, keys and checkpoints make %1 search states, past the limit of "
                    "20,000,000; use fewer of any")
        .arg(states);
}

Text whyNotRules(const Rules &rules, const Grid &grid)
{
    if (grid.hasBlocks())
        return Text::tr("rules need a grid with thin walls");
    if (std::ssize(rules.checkpoints) > Rules::MostCheckpoints
        || std::ssize(rules.links) > Rules::MostLinks
        || std::ssize(rules.falseStarts) >= Rules::MostStarts)
        return Text::tr("a maze is limited to 20 checkpoints, 40 stairs and portals, and 9 starts");
    std::set<CellId> linked;
    for (const Link &link : rules.links) {
        if (!linked.insert(link.one).second || !linked.insert(link.other).second)
            return Text::tr("a cell can have only one stair or portal");
    }
    return whyTooManyStates(grid.cellCount(), kindsOfKey(rules), int(rules.checkpoints.size()));
}

} // namespace mazewright

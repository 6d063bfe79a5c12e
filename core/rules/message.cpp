#include "rules/message.h"

#include "maze/distances.h"
#include "rules/rulekind.h"

// A secret message: its letters are spaced along the solution, and others lie as densely elsewhere.

namespace mazewright {

namespace {

void lengthenSolution(Draft &draft)
{
    const int letters = draft.plan.letterCount();
    if (!draft.keepsWalls)
        draft.rewire(
            [&](const Tree &tree) { return std::max(0, letters + 2 - int(tree.way.size())); });
}

void addLetters(Draft &draft, const Mask &spared)
{
    const auto isBare = [&](CellId cell) {
        return draft.isBare(cell) && (spared.empty() || !spared[cell]);
    };
    Message letters = draft.plan.message;
    std::erase(letters, " ");
    const std::vector<CellId> solution = solutionOf(draft.maze);
    std::vector<int> visits(draft.maze.grid().cellCount());
    for (const CellId cell : solution)
        ++visits[cell];
    // A letter that is passed twice would be read twice.
    std::vector<CellId> places;
    std::ranges::copy_if(solution, std::back_inserter(places),
                         [&](CellId cell) { return visits[cell] == 1 && isBare(cell); });
    if (places.size() < letters.size())
        throw NoRoom(Text::tr("no solution was found that is long enough for %1 letters; use more "
                              "cells or a shorter message")
                         .arg(letters.size()));

    std::map<CellId, std::string> texts;
    for (std::size_t index = 0; index < letters.size(); ++index)
        texts[places[(2 * index + 1) * places.size() / (2 * letters.size())]] = letters[index];
    for (CellId cell = 0; cell < visits.size(); ++cell) {
        if (visits[cell] == 0 && draft.maze.isFree(cell) && isBare(cell)
            && draft.random.below(std::uint32_t(places.size())) < letters.size())
            texts[cell] = draft.anyOf(letters);
    }
    draft.maze.editRules().texts = std::move(texts);
    draft.maze.editRules().message = draft.plan.message;
}

} // namespace

Maze withMessageRespelled(const Maze &maze, const Message &message, const Mask &spared)
{
    if (message.empty() || maze.rules().isEdited)
        return maze;
    const RulePlan plan{.message = message};
    const Progress progress;
    Draft draft{.plan = plan, .maze = maze, .random = Random(message.size()), .progress = progress};
    draft.maze.editRules().texts.clear();
    try {
        addLetters(draft, spared);
    } catch (const NoRoom &) {
        return maze;
    }
    return draft.maze;
}

RuleKind messageRule()
{
    return {.id = "message",
            .name = Text::tr("Secret message"),
            .example = {.message = {"W", "E", "L", "L", " ", "D", "O", "N", "E"}},
            .isAsked = [](const RulePlan &plan) { return plan.letterCount() > 0; },
            .cellsNeeded = [](const RulePlan &plan) { return 2 + plan.letterCount() * 5 / 4; },
            .shape = lengthenSolution,
            .place = [](Draft &draft) { addLetters(draft, {}); }};
}

} // namespace mazewright

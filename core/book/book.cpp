#include "book/book.h"

#include "analysis/difficulty.h"
#include "maze/distances.h"

namespace mazewright {

const std::vector<LayoutSwitch> &layoutSwitches()
{
    static const std::vector<LayoutSwitch> table{
        {"title-page", Text::tr("Title page"), &BookLayout::titlePage},
        {"copyright-page", Text::tr("Copyright page"), &BookLayout::copyrightPage},
        {"running-title", Text::tr("Title on every page"), &BookLayout::titleOnEveryPage},
        {"name-lines", Text::tr("Name and date lines"), &BookLayout::nameLines},
        {"captions", Text::tr("Captions"), &BookLayout::captions},
        {"level-marks", Text::tr("Level marks"), &BookLayout::levelMarks},
        {"page-numbers", Text::tr("Page numbers"), &BookLayout::pageNumbers},
        {"blank-backs", Text::tr("Blank backs"), &BookLayout::blankBacks},
        {"mirrored-margins", Text::tr("Mirrored margins"), &BookLayout::mirroredMargins},
        {"print-on-demand", Text::tr("Print on demand"), &BookLayout::printOnDemand},
    };
    return table;
}

Entry Entry::of(Puzzle puzzle)
{
    const std::optional<Difficulty> difficulty =
        rateDifficulty(puzzle.maze, solutionOf(puzzle.maze));
    return {.puzzle = std::move(puzzle),
            .isEdited = true,
            .level = difficulty ? levelOfScore(difficulty->score()).number : 0};
}

Entry Entry::editedTo(Puzzle edited) const
{
    if (edited == puzzle)
        return *this;
    Entry entry = of(std::move(edited));
    entry.section = section;
    entry.plan = plan;
    entry.id = id;
    return entry;
}

bool Entry::operator==(const Entry &other) const
{
    return puzzle == other.puzzle && section == other.section && plan == other.plan
           && isEdited == other.isEdited && level == other.level;
}

} // namespace mazewright

#include "book/book.h"

#include "analysis/difficulty.h"
#include "analysis/levelscale.h"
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
        {"contents", Text::tr("Contents"), &BookLayout::contents, 2},
        {"bleed", Text::tr("Bleed"), &BookLayout::bleed, 2},
    };
    return table;
}

Entry Entry::of(Puzzle puzzle)
{
    const std::optional<double> score = scoreOf(puzzle.maze);
    return {.puzzle = std::move(puzzle),
            .isEdited = true,
            .level = score ? levelOfScore(*score).number : 0};
}

Entry Entry::editedTo(Puzzle edited) const
{
    if (edited == puzzle)
        return *this;
    Entry entry = of(std::move(edited));
    entry.section = section;
    entry.plan = plan;
    entry.id = id;
    entry.keepsOwnLook = keepsOwnLook || entry.puzzle.look != puzzle.look;
    return entry;
}

bool Entry::operator==(const Entry &other) const
{
    return puzzle == other.puzzle && section == other.section && plan == other.plan
           && isEdited == other.isEdited && level == other.level
           && keepsOwnLook == other.keepsOwnLook;
}

Ink BookLayout::ink() const
{
    return {paper == Paper::White || paper == Paper::Cream ? Ink::Tones::Lines : Ink::Tones::Colour,
            printOnDemand};
}

const Section *Book::sectionOf(const Entry &entry) const
{
    const auto section = std::ranges::find(sections, entry.section, &Section::id);
    return section == sections.end() ? nullptr : &*section;
}

const PageTheme *Book::themeOf(const Entry &entry) const
{
    const Section *section = sectionOf(entry);
    const auto theme = section ? themes.find(section->theme) : themes.end();
    return theme == themes.end() ? nullptr : &theme->second;
}

const PageTheme *Book::mainTheme() const
{
    for (const Section &section : sections) {
        if (const auto theme = themes.find(section.theme); theme != themes.end())
            return &theme->second;
    }
    return nullptr;
}

} // namespace mazewright

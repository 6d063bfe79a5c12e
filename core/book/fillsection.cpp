#include "book/fillsection.h"

#include "analysis/difficulty.h"
#include "analysis/levelscale.h"
#include "base/catalogue.h"
#include "base/error.h"
#include "base/random.h"
#include "book/entryplan.h"
#include "book/pagelayout.h"
#include "making/fittingcache.h"
#include "making/mazerequest.h"
#include "qtbase/parallel.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

Section &sectionWithId(Book &book, int id)
{
    return *std::ranges::find(book.sections, id, &Section::id);
}

/// Of the space for a maze of this section, which may be null.
double aspectOf(const Book &book, const Section *section)
{
    const auto theme = section ? book.themes.find(section->theme) : book.themes.end();
    return puzzleAspect(book.layout, Pagination(book),
                        theme == book.themes.end() ? nullptr : &theme->second);
}

Look lookFor(const Book &book, const Entry &entry, int turn)
{
    const Section &section = *book.sectionOf(entry);
    const PageTheme *theme = book.themeOf(entry);
    Look look = theme ? theme->lookFor(section.look, turn) : section.look;
    look.fillsSolution |= !entry.puzzle.sketch.path().empty() && section.hidesShapes;
    return look;
}

void generateEntry(const Book &book, Entry &entry, const std::shared_ptr<FittingCache> &fittings,
                   const Progress &progress)
{
    MazeRequest request = requestFor(book, *entry.plan, entry.puzzle.look);
    request.grid.fittings = fittings;
    const MadeMaze made = request.make(progress);
    entry.puzzle = made.placedIn(entry.puzzle);
    entry.level = Entry::of(entry.puzzle).level;
    entry.isEdited = false;
}

void takeNextSeed(Entry &entry)
{
    entry.plan->seed = Random(entry.plan->seed).next();
}

void generateEntries(Book &book, const std::vector<int> &indexes, Progress &progress)
{
    const auto fittings = std::make_shared<FittingCache>();
    std::atomic<int> done = 0;
    forEachInParallel(int(indexes.size()), [&](int turn) {
        generateEntry(book, book.entries[indexes[turn]], fittings, progress);
        progress.report(double(++done) / double(indexes.size()));
    });

    for (const int index : indexes) {
        Entry &entry = book.entries[index];
        const auto isTwin = [&entry](const Entry &other) {
            return &other != &entry && other.puzzle.maze == entry.puzzle.maze;
        };
        for (int tries = 0; std::ranges::any_of(book.entries, isTwin); ++tries) {
            if (tries == 200)
                throw Error(Text::tr("there are not enough different mazes of level %1; use fewer, "
                                     "or more grids")
                                .arg(entry.plan->level));
            takeNextSeed(entry);
            generateEntry(book, entry, fittings, progress);
        }
    }
}

/// In their turns, with those not yet made last.
std::vector<int> entriesOf(const Book &book, int sectionId)
{
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(book.entries); ++index) {
        if (book.entries[index].section == sectionId)
            indexes.push_back(index);
    }
    std::ranges::stable_sort(indexes, {}, [&book](int index) {
        const std::optional<EntryPlan> &plan = book.entries[index].plan;
        return plan ? plan->turn : std::numeric_limits<int>::max();
    });
    return indexes;
}

/// The own pages that stand before this entry, or a later one, stay with their mazes.
void shiftOwnPages(Book &book, int entry, int by)
{
    for (OwnPage &own : book.ownPages) {
        if (own.place >= entry && own.place < OwnPage::AtBack - 1)
            own.place += by;
    }
}

/// New mazes go after the section's last, or else before the first of a later section.
void resizeSection(Book &book, const Section &section)
{
    std::vector<int> own = entriesOf(book, section.id);
    constexpr int dropped = -1;
    for (; std::ssize(own) > section.count; own.pop_back())
        book.entries[own.back()].section = book.entries[own.back()].isEdited ? 0 : dropped;
    for (int index = int(book.entries.size()); index > 0; --index) {
        if (book.entries[index - 1].section == dropped)
            shiftOwnPages(book, index, -1);
    }
    std::erase_if(book.entries, [](const Entry &entry) { return entry.section == dropped; });
    own = entriesOf(book, section.id);
    const auto place = std::ranges::find(book.sections, section.id, &Section::id);
    const auto isLater = [&](const Entry &entry) {
        return std::ranges::count(place, book.sections.end(), entry.section, &Section::id) > 0;
    };
    const auto before = own.empty() ? std::ranges::find_if(book.entries, isLater)
                                    : book.entries.begin() + std::ranges::max(own) + 1;
    const Entry unmade{.puzzle = {Maze(Grid::create({"square", 1, 1}), Maze::Fill::Full)},
                       .section = section.id};
    // The pages of a preset are placed for the book as it will be.
    if (!own.empty())
        shiftOwnPages(book, int(before - book.entries.begin()), section.count - int(own.size()));
    book.entries.insert(before, section.count - own.size(), unmade);
}

/// Gives the section's entries their orders, and adds those that need a new maze to `stale`.
void planEntries(Book &book, const Section &section, std::vector<int> &stale)
{
    const double aspect = aspectOf(book, &section);
    const std::vector<int> own = entriesOf(book, section.id);
    for (int place = 0; place < section.count; ++place) {
        Entry &entry = book.entries[own[place]];
        if (entry.plan)
            entry.plan->turn = place;
        if (entry.isEdited)
            continue;
        if (const EntryPlan wanted = planFor(book, section, place, aspect);
            !entry.plan || !stillFits(*entry.plan, wanted)) {
            entry.plan = wanted;
            stale.push_back(own[place]);
        }
    }
}

/// A maze only comes near the score that is asked of it, so neighbours on a ramp may be out of
/// order. The section's generated mazes change places among themselves to mend that.
void sortRamp(Book &book, const Section &section)
{
    std::vector<int> places;
    std::vector<std::pair<double, Entry>> scored;
    for (int index = 0; index < std::ssize(book.entries); ++index) {
        const Entry &entry = book.entries[index];
        if (entry.section != section.id || entry.isEdited)
            continue;
        const double score = scoreOf(entry.puzzle.maze).value_or(0);
        places.push_back(index);
        scored.emplace_back(section.lastLevel < section.firstLevel ? -score : score, entry);
    }
    std::ranges::stable_sort(scored, {}, &std::pair<double, Entry>::first);
    for (std::size_t index = 0; index < places.size(); ++index)
        book.entries[places[index]] = std::move(scored[index].second);
}

void fillEach(Book &book, const std::vector<Section> &sections, Progress &progress)
{
    // The limit on pages is checked before anything large is made.
    int added = 0;
    for (const Section &section : sections)
        added += section.count - int(entriesOf(book, section.id).size());
    puzzleAspect(book.layout, Pagination(book, added));

    for (const Section &section : sections)
        resizeSection(book, section);
    followSections(book);
    std::vector<int> stale;
    for (const Section &section : sections)
        planEntries(book, section, stale);
    generateEntries(book, stale, progress);
    for (const Section &section : sections) {
        if (section.ramps && !stale.empty())
            sortRamp(book, section);
    }
    followSections(book);
}

} // namespace

void setSection(Book &book, const Section &section, Progress &progress)
{
    if (std::ranges::count(book.sections, section.id, &Section::id) == 0)
        book.sections.push_back({.id = section.id, .count = 0});
    Section before = std::exchange(sectionWithId(book, section.id), section);
    before.look = section.look;
    if (before != section)
        fillEach(book, {section}, progress);
    else
        followSections(book);
}

void fillSections(Book &book, Progress &progress)
{
    fillEach(book, book.sections, progress);
}

void checkLayout(const Book &book)
{
    aspectOf(book, nullptr);
}

void chooseTheme(Book &book, Section &section, const QString &id, const PageTheme *theme)
{
    section.theme = theme ? id : QString();
    if (theme)
        book.themes[id] = *theme;
}

void followSections(Book &book)
{
    for (int index = 0; index < std::ssize(book.entries); ++index) {
        if (Entry &entry = book.entries[index]; !entry.keepsOwnLook && book.sectionOf(entry))
            entry.puzzle.look = lookFor(book, entry, index);
    }
    std::erase_if(book.themes, [&book](const auto &theme) {
        return std::ranges::count(book.sections, theme.first, &Section::theme) == 0;
    });
}

void moveEntry(Book &book, int entry, int place)
{
    const Entry moved = book.entries[entry];
    book.entries.erase(book.entries.begin() + entry);
    book.entries.insert(book.entries.begin() + place, moved);
    followSections(book);
}

void insertEntry(Book &book, int place, const Entry &entry)
{
    shiftOwnPages(book, place, 1);
    book.entries.insert(book.entries.begin() + place, entry);
    followSections(book);
    checkLayout(book);
}

void fitToLayout(Book &book, Progress &progress)
{
    checkLayout(book);
    std::map<int, double> aspects{{0, aspectOf(book, nullptr)}};
    for (const Section &section : book.sections)
        aspects[section.id] = aspectOf(book, &section);
    std::vector<int> stale;
    for (int index = 0; index < std::ssize(book.entries); ++index) {
        Entry &entry = book.entries[index];
        const double aspect = aspects[entry.section];
        if (!entry.isEdited && entry.plan && !isSameShape(entry.plan->aspect, aspect)) {
            entry.plan->aspect = aspect;
            stale.push_back(index);
        }
    }
    generateEntries(book, stale, progress);
}

void reroll(Book &book, int entry, Progress &progress)
{
    Entry &chosen = book.entries[entry];
    if (!chosen.plan) {
        chosen.plan = EntryPlan{toQString(chosen.puzzle.maze.grid().type().id), "none",
                                std::max(1, chosen.level), aspectOf(book, nullptr),
                                Random::at(book.seed, 0, entry).next()};
        chosen.plan->method.recipe.generator = CraftedId;
        chosen.plan->method.recipe.rules = chosen.puzzle.recipe.value_or(Recipe()).rules;
    }
    takeNextSeed(chosen);
    generateEntries(book, {entry}, progress);
}

void removeEntry(Book &book, int entry)
{
    if (const int section = book.entries[entry].section; section != 0)
        --sectionWithId(book, section).count;
    book.entries.erase(book.entries.begin() + entry);
    shiftOwnPages(book, entry + 1, -1);
    followSections(book);
}

void removeSection(Book &book, int sectionId)
{
    sectionWithId(book, sectionId).count = 0;
    resizeSection(book, sectionWithId(book, sectionId));
    std::erase_if(book.sections,
                  [sectionId](const Section &section) { return section.id == sectionId; });
}

} // namespace mazewright

#include "book/fillsection.h"

#include "analysis/difficulty.h"
#include "base/catalogue.h"
#include "base/error.h"
#include "base/random.h"
#include "book/pagelayout.h"
#include "making/mazerequest.h"
#include "qtbase/parallel.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

Section &sectionWithId(Book &book, int id)
{
    return *std::ranges::find(book.sections, id, &Section::id);
}

/// For the book as it will be once it has this many more mazes.
double aspectOf(const Book &book, int added = 0)
{
    return puzzleAspect(book.layout, Pagination(book.layout, int(book.entries.size()) + added));
}

/// The inside margin moves with the page count, and that alone should not replace any maze.
bool isSameShape(double aspect, double other)
{
    return std::abs(std::log(aspect / other)) < 0.12;
}

EntryPlan planFor(const Book &book, const Section &section, int index, double aspect)
{
    const int span = std::abs(section.lastLevel - section.firstLevel) + 1;
    // With fewer mazes than levels, the first and the last level must still both appear.
    const int rise = section.count < span ? index * (span - 1) / std::max(1, section.count - 1)
                                          : index * span / section.count;
    return {.grid = section.grids[index % section.grids.size()],
            .outline = section.outlines[index % section.outlines.size()],
            .level = section.firstLevel + (section.lastLevel < section.firstLevel ? -rise : rise),
            .aspect = aspect,
            .seed = Random::at(book.seed, section.id, index).next(),
            .turn = index,
            .hidesShape = section.hidesShapes};
}

bool stillFits(const EntryPlan &made, const EntryPlan &wanted)
{
    return made.grid == wanted.grid && made.outline == wanted.outline && made.level == wanted.level
           && made.hidesShape == wanted.hidesShape && isSameShape(made.aspect, wanted.aspect);
}

Look lookFor(const Entry &entry, const Section &section)
{
    Look look = section.look;
    look.fillsSolution |= !entry.puzzle.sketch.path().empty() && section.hidesShapes;
    return look;
}

MazeRequest requestFor(const EntryPlan &plan, Look::Markers markers)
{
    MazeRequest request{.grid = {{plan.grid.toStdString()}}, .recipe = {.seed = plan.seed}};
    const OutlineShape *shape = findById(outlineShapes(), plan.outline.toStdString());
    if (shape && plan.hidesShape) {
        // A picture needs many cells and makes the solution long, so the level only sets the size.
        const auto evenCells = [shortSide = 18 + 8 * plan.level](double ratio) {
            return 2 * int(shortSide * std::clamp(ratio, 1.0, 3.0) / 2);
        };
        request.grid.spec = {"square", evenCells(plan.aspect), evenCells(0.95 / plan.aspect)};
        request.hiddenPicture = {shapePicture(*shape)};
        return request;
    }
    if (shape)
        request.grid.outline = {shapePicture(*shape)};

    // Markers stand above and below the maze, and take more of the space from a small one.
    const bool hasOuterMarkers =
        markers == Look::Markers::Arrows || markers == Look::Markers::Pictures;
    const double markerRows = markers == Look::Markers::Pictures ? 5 : 2.5;
    const double rows =
        std::sqrt(0.8 * effortOfScore(levelNumbered(plan.level).typical) / plan.aspect);
    request.level = plan.level;
    request.aspect = plan.aspect * (hasOuterMarkers ? 1 + markerRows / rows : 1);
    return request;
}

void generateEntry(Entry &entry, const Progress &progress)
{
    const MadeMaze made = requestFor(*entry.plan, entry.puzzle.look.markers).make(progress);
    entry.puzzle = made.placedIn(entry.puzzle);
    entry.level = made.details.score ? levelOfScore(*made.details.score).number
                                     : Entry::of(entry.puzzle).level;
    entry.isEdited = false;
}

void takeNextSeed(Entry &entry)
{
    entry.plan->seed = Random(entry.plan->seed).next();
}

void generateEntries(Book &book, const std::vector<int> &indexes, Progress &progress)
{
    std::atomic<int> done = 0;
    forEachInParallel(int(indexes.size()), [&](int turn) {
        generateEntry(book.entries[indexes[turn]], progress);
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
            generateEntry(entry, progress);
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

/// New mazes go after the section's last, or else before the first of a later section.
void resizeSection(Book &book, const Section &section)
{
    std::vector<int> own = entriesOf(book, section.id);
    constexpr int dropped = -1;
    for (; std::ssize(own) > section.count; own.pop_back())
        book.entries[own.back()].section = book.entries[own.back()].isEdited ? 0 : dropped;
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
    book.entries.insert(before, section.count - own.size(), unmade);
}

/// Gives the section's entries their orders, and adds those that need a new maze to `stale`.
void planEntries(Book &book, const Section &section, std::vector<int> &stale)
{
    const double aspect = aspectOf(book);
    const std::vector<int> own = entriesOf(book, section.id);
    for (int place = 0; place < section.count; ++place) {
        Entry &entry = book.entries[own[place]];
        if (entry.plan)
            entry.plan->turn = place;
        if (entry.isEdited)
            continue;
        entry.puzzle.look = lookFor(entry, section);
        if (const EntryPlan wanted = planFor(book, section, place, aspect);
            !entry.plan || !stillFits(*entry.plan, wanted)) {
            entry.plan = wanted;
            stale.push_back(own[place]);
        }
    }
}

void fillEach(Book &book, const std::vector<Section> &sections, Progress &progress)
{
    // The limit on pages is checked before anything large is made.
    int added = 0;
    for (const Section &section : sections)
        added += section.count - int(entriesOf(book, section.id).size());
    aspectOf(book, added);

    for (const Section &section : sections)
        resizeSection(book, section);
    std::vector<int> stale;
    for (const Section &section : sections)
        planEntries(book, section, stale);
    generateEntries(book, stale, progress);
}

} // namespace

void setSection(Book &book, const Section &section, Progress &progress)
{
    if (std::ranges::count(book.sections, section.id, &Section::id) == 0)
        book.sections.push_back({.id = section.id, .count = 0});
    Section before = std::exchange(sectionWithId(book, section.id), section);
    before.look = section.look;
    if (before != section) {
        fillEach(book, {section}, progress);
        return;
    }
    for (Entry &entry : book.entries) {
        if (entry.section == section.id && !entry.isEdited)
            entry.puzzle.look = lookFor(entry, section);
    }
}

void fillSections(Book &book, Progress &progress)
{
    fillEach(book, book.sections, progress);
}

void checkLayout(const Book &book)
{
    aspectOf(book);
}

void fitToLayout(Book &book, Progress &progress)
{
    const double aspect = aspectOf(book);
    std::vector<int> stale;
    for (int index = 0; index < std::ssize(book.entries); ++index) {
        Entry &entry = book.entries[index];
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
                                std::max(1, chosen.level), aspectOf(book),
                                Random::at(book.seed, 0, entry).next()};
    }
    takeNextSeed(chosen);
    generateEntries(book, {entry}, progress);
}

void removeEntry(Book &book, int entry)
{
    if (const int section = book.entries[entry].section; section != 0)
        --sectionWithId(book, section).count;
    book.entries.erase(book.entries.begin() + entry);
}

void removeSection(Book &book, int sectionId)
{
    sectionWithId(book, sectionId).count = 0;
    resizeSection(book, sectionWithId(book, sectionId));
    std::erase_if(book.sections,
                  [sectionId](const Section &section) { return section.id == sectionId; });
}

} // namespace mazewright

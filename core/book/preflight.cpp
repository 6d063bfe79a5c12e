#include "book/preflight.h"

#include "analysis/difficulty.h"
#include "book/cover.h"
#include "book/drawbookpage.h"
#include "drawing/cellshape.h"
#include "page/pagechecks.h"
#include "page/puzzlepage.h"
#include "qtbase/qtext.h"

#include <QFontDatabase>

namespace mazewright {
namespace {

/// On a ramp, a maze near the edge of its band may fall just outside it.
bool missesLevel(const Entry &entry)
{
    const EntryPlan &plan = *entry.plan;
    return plan.level > 0 && !entry.puzzle.maze.hasRules()
           && std::abs(std::min(plan.level, LevelCount) - entry.level) > (plan.score ? 1 : 0);
}

/// Lets a value that was rounded on its way through a dialog or a file still meet its rule.
constexpr double Leeway = 0.005;

std::string rounded(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return formatNumber(std::round(value * scale) / scale);
}

std::string inInches(double millimetres)
{
    return rounded(millimetres / MillimetresPerInch, 4);
}

double leastMarginOf(const BookLayout &layout)
{
    return layout.rules.outerMargin + (layout.bleed ? Bleed : 0);
}

void checkWholeBook(const Book &book, const Pagination &pagination, std::vector<Finding> &findings)
{
    const BookLayout &layout = book.layout;
    const PrintRules &rules = layout.rules;
    const int pages = pagination.pageCount();
    const auto report = [&findings](const Text &problem) { findings.push_back({0, problem}); };
    if (book.entries.empty())
        report(Text::tr("the book has no mazes"));
    if (!layout.font.isEmpty()
        && !QFontDatabase::families().contains(layout.font, Qt::CaseInsensitive))
        report(Text::tr("the font \"%1\" is not installed, so another takes its place")
                   .arg(verbatim(layout.font)));
    if (layout.margin < leastMarginOf(layout) - Leeway) {
        report(Text::tr("the margin of every page is %1 mm, and printers need %2 mm")
                   .arg(rounded(layout.margin, 2))
                   .arg(rounded(leastMarginOf(layout), 2)));
    }
    if (book.entries.size() > 1 && layout.solutionsPerPage > 0 && !layout.captions
        && !layout.pageNumbers)
        report(Text::tr("the solutions name mazes and pages by numbers that are not printed; turn "
                        "on captions or page numbers"));
    if (!layout.printOnDemand)
        return;
    if (pagination.insideMargin(layout) < rules.insideMarginFor(pages) - Leeway) {
        report(Text::tr("%1 pages need an inside margin of %2 mm; turn on mirrored margins")
                   .arg(pages)
                   .arg(rounded(rules.insideMarginFor(pages), 2)));
    }
    if (!PrintRules::allowsTrim(layout.page))
        report(Text::tr("the printer trims pages to 4 to 8.5 in wide and 6 to 11.69 in high, and "
                        "these are %1 x %2 in")
                   .arg(rounded(layout.page.width() / MillimetresPerInch, 2))
                   .arg(rounded(layout.page.height() / MillimetresPerInch, 2)));
    if (pages < rules.fewestPages)
        report(Text::tr("the book has %n page(s), and the printer needs at least %1; add mazes",
                        nullptr, pages)
                   .arg(rounded(rules.fewestPages, 0)));
    if (pages > rules.mostPagesFor(layout.page, layout.paper)) {
        report(Text::tr("the book has %1 pages, and the printer binds at most %2 of this size; use "
                        "fewer mazes")
                   .arg(pages)
                   .arg(rules.mostPagesFor(layout.page, layout.paper)));
    }
}

Text faultOfMaze(const Book &book, const PlacedMaze &placed)
{
    const Entry &entry = book.entries[placed.entry];
    const PrintRules &rules = book.layout.rules;
    const int number = placed.entry + 1;
    const double corridor =
        placed.cellSize
        * (Figure{entry.puzzle.maze, entry.puzzle.look}.hasCorridors() ? CorridorWidth : 1);
    const double linePoints = printedWallWidth(book, placed) / MillimetresPerPoint;
    if (!placed.isSolution && entry.level == 0)
        return Text::tr("maze %1 has no solution").arg(number);
    if (const Text fault =
            !placed.isSolution && entry.isEdited ? brokenRuleFault(entry.puzzle.maze) : Text();
        !fault.isEmpty())
        return Text::tr("maze %1: %2").arg(number).arg(fault);
    // Generated mazes are all different, but one from the editor may repeat another.
    const auto self = book.entries.begin() + placed.entry;
    const auto twin =
        std::ranges::find_if(book.entries.begin(), self, [&entry](const Entry &other) {
            return (entry.isEdited || other.isEdited) && other.puzzle.maze == entry.puzzle.maze;
        });
    if (!placed.isSolution && twin != self)
        return Text::tr("maze %1 is the same as maze %2")
            .arg(number)
            .arg(twin - book.entries.begin() + 1);
    const Look &look = entry.puzzle.look;
    if (!placed.isSolution && !book.layout.hasBlackMazes()
        && std::abs(qGray(look.wallColour.rgb()) - qGray(look.floorColour.rgb())) < 50)
        return Text::tr("the walls of maze %1 hardly show against its floor; change their colour")
            .arg(number);
    if (!placed.isSolution && corridor < rules.narrowestCorridor - Leeway) {
        return Text::tr("the corridors of maze %1 are %2 mm wide, too narrow for a pencil; use a "
                        "lower level, or fewer puzzles a page")
            .arg(number)
            .arg(rounded(corridor, 1));
    }
    if (!placed.isSolution && !look.photo.isNull() && entry.puzzle.maze.grid().cellCount() < 1500)
        return Text::tr(
                   "maze %1 has too few cells to show its photograph; give it a size such as 60x75")
            .arg(number);
    if (linePoints < rules.thinnestLinePoints - Leeway) {
        return Text::tr("the walls of maze %1 are %2 pt, under the printer's %3 pt; raise the "
                        "least line width")
            .arg(number)
            .arg(rounded(linePoints, 2))
            .arg(rounded(rules.thinnestLinePoints, 2));
    }
    if (placed.isSolution && corridor < 3 * book.layout.leastLinePoints * MillimetresPerPoint)
        return Text::tr("the solution of maze %1 is too fine to follow; use fewer solutions a page")
            .arg(number);
    if (!placed.isSolution && !entry.isEdited && entry.plan && missesLevel(entry))
        return Text::
            tr("maze %1 is of level %2, the nearest to level %3 that its grid and outline allow")
                .arg(number)
                .arg(entry.level)
                .arg(entry.plan->level);
    return {};
}

PageRules rulesFor(const BookLayout &layout, const Pagination &pagination, int number)
{
    // A margin that is too small everywhere is reported once.
    const double outer = std::min(layout.margin, leastMarginOf(layout));
    const double inner = layout.printOnDemand
                             ? std::min(pagination.insideMargin(layout),
                                        layout.rules.insideMarginFor(pagination.pageCount()))
                             : outer;
    const bool isOnRight = number % 2 == 1;
    return {layout.rules.smallestTypePoints, layout.printOnDemand ? 300 : PageRules().leastDpi,
            Rect{isOnRight ? inner : outer, outer,
                 layout.page.width() - (isOnRight ? outer : inner), layout.page.height() - outer}};
}

} // namespace

Text Finding::message() const
{
    if (page == OnCover)
        return Text::tr("cover: %1").arg(problem);
    return page == 0 ? problem : Text::tr("page %1: %2").arg(page).arg(problem);
}

std::vector<Text> faultsOfPage(const Book &book, const Pagination &pagination, int number)
{
    const auto &[page, mazes] = layOutPage(book, pagination, number);
    const PageRules rules = rulesFor(book.layout, pagination, number);
    std::vector<Text> faults = faultsOfItems(page, rules);
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        const PageItem &item = page.items[index];
        if (book.layout.printOnDemand && !book.layout.bleed && item.kind != PageItem::Kind::Text
            && page.bounds().including(item.bounds()) != page.bounds())
            faults.push_back(
                Text::tr("something runs off the edge of the page; turn on bleed, or move it in"));
        if (item.kind != PageItem::Kind::Maze || item.number == PageLayout::Ornament)
            continue;
        const PlacedMaze &maze = mazes[item.number];
        if (const Text fault = faultOfMaze(book, maze); !fault.isEmpty())
            faults.push_back(fault);
        const Look look = printedLook(book, maze.entry, maze.isSolution);
        if (!maze.isSolution)
            std::ranges::move(faultsOfRules(printedFigure(book, maze, look), maze.cellSize, rules),
                              std::back_inserter(faults));
        std::ranges::move(faultsAroundMaze(page, index, printedFigure(book, maze, look), rules),
                          std::back_inserter(faults));
    }
    return faults;
}

std::vector<Finding> preflight(const Book &book, const Progress &progress)
{
    const Pagination pagination(book);
    std::vector<Finding> findings;
    checkWholeBook(book, pagination, findings);
    for (int number = 1; number <= pagination.pageCount(); ++number) {
        progress.checkpoint();
        for (const Text &fault : faultsOfPage(book, pagination, number))
            findings.push_back({number, fault});
    }
    for (const Text &fault : book.cover ? faultsOfCover(book) : std::vector<Text>())
        findings.push_back({Finding::OnCover, fault});
    return findings;
}

Text summaryOf(const Book &book)
{
    const BookLayout &layout = book.layout;
    const Pagination pagination(book);
    Text counts =
        Text::tr("mazes: %1, pages: %2").arg(book.entries.size()).arg(pagination.pageCount());
    if (!layout.printOnDemand && !layout.mirroredMargins)
        return counts;
    const PrintRules::Cover cover =
        layout.rules.coverFor(layout.page, pagination.pageCount(), layout.paper);
    return Text::tr("%1; inside margin at least %2 in; cover %3 x %4 in (%5 x %6 mm) with a spine "
                    "of %7 in (%8 mm)")
        .arg(counts)
        .arg(inInches(layout.rules.insideMarginFor(pagination.pageCount())))
        .arg(inInches(cover.size.width()))
        .arg(inInches(cover.size.height()))
        .arg(rounded(cover.size.width(), 1))
        .arg(rounded(cover.size.height(), 1))
        .arg(inInches(cover.spine))
        .arg(rounded(cover.spine, 2));
}

} // namespace mazewright

#include "book/preflight.h"

#include "analysis/difficulty.h"
#include "book/drawpage.h"
#include "drawing/cellshape.h"
#include "qtbase/qtext.h"

#include <QFontDatabase>

namespace mazewright {
namespace {

/// On a ramp, a maze near the edge of its band may fall just outside it.
bool missesLevel(const Entry &entry)
{
    const EntryPlan &plan = *entry.plan;
    return plan.level > 0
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
    if (layout.margin < rules.outerMargin - Leeway) {
        report(Text::tr("the margin of every page is %1 mm, and printers need %2 mm")
                   .arg(rounded(layout.margin, 2))
                   .arg(rounded(rules.outerMargin, 2)));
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
    if (pages < rules.fewestPages)
        report(Text::tr("the book has %n page(s), and the printer needs at least %1; add mazes",
                        nullptr, pages)
                   .arg(rounded(rules.fewestPages, 0)));
    if (pages > rules.mostPagesFor(layout.page)) {
        report(Text::tr("the book has %1 pages, and the printer binds at most %2 of this size; use "
                        "fewer mazes")
                   .arg(pages)
                   .arg(rules.mostPagesFor(layout.page)));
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
    if (!placed.isSolution && !book.layout.printOnDemand
        && std::abs(qGray(look.wallColour.rgb()) - qGray(look.floorColour.rgb())) < 50)
        return Text::tr("the walls of maze %1 hardly show against its floor; change their colour")
            .arg(number);
    if (!placed.isSolution && corridor < rules.narrowestCorridor - Leeway) {
        return Text::tr("the corridors of maze %1 are %2 mm wide, too narrow for a pencil; use a "
                        "lower level, or fewer puzzles a page")
            .arg(number)
            .arg(rounded(corridor, 1));
    }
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

void checkTexts(const Book &book, const PageLayout &page, int number,
                std::vector<Finding> &findings)
{
    QString text;
    const TextLine *smallest = nullptr;
    for (const TextLine &line : page.texts) {
        text += line.text;
        if (!smallest || line.style.size < smallest->style.size)
            smallest = &line;
    }
    if (!smallest)
        return;
    if (const QString missing = missingGlyphs(text, smallest->style); !missing.isEmpty())
        findings.push_back(
            {number, Text::tr("no installed font has the characters %1; install one that does")
                         .arg(verbatim(missing))});
    if (const double points = smallest->style.size / MillimetresPerPoint;
        points < book.layout.rules.smallestTypePoints - Leeway) {
        findings.push_back({number, Text::tr("\"%1\" had to shrink to %2 pt to fit; shorten it")
                                        .arg(verbatim(smallest->text.left(30)))
                                        .arg(rounded(points, 1))});
    }
}

} // namespace

Text Finding::message() const
{
    return page == 0 ? problem : Text::tr("page %1: %2").arg(page).arg(problem);
}

std::vector<Finding> preflight(const Book &book, const Progress &progress)
{
    const Pagination pagination(book.layout, int(book.entries.size()));
    std::vector<Finding> findings;
    checkWholeBook(book, pagination, findings);
    for (int number = 1; number <= pagination.pageCount(); ++number) {
        progress.checkpoint();
        const PageLayout page = layOutPage(book, pagination, number);
        checkTexts(book, page, number, findings);
        for (const PlacedMaze &maze : page.mazes) {
            if (const Text fault = faultOfMaze(book, maze); !fault.isEmpty())
                findings.push_back({number, fault});
        }
    }
    return findings;
}

Text summaryOf(const Book &book)
{
    const BookLayout &layout = book.layout;
    const Pagination pagination(layout, int(book.entries.size()));
    Text counts =
        Text::tr("mazes: %1, pages: %2").arg(book.entries.size()).arg(pagination.pageCount());
    if (!layout.printOnDemand && !layout.mirroredMargins)
        return counts;
    const PrintRules::Cover cover = layout.rules.coverFor(layout.page, pagination.pageCount());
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

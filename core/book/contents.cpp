#include "book/contents.h"

#include "analysis/levelscale.h"
#include "qtbase/qtext.h"

#include <set>

namespace mazewright {

namespace {

QString headingOf(const Book &book, const Entry &entry)
{
    if (const PageTheme *theme = book.themeOf(entry))
        return theme->name;
    const Section *section = book.sectionOf(entry);
    if (!section || section->firstLevel == 0)
        return toQString(Text::tr("Mazes"));
    const Text first = nameOfLevel(section->firstLevel);
    return toQString(
        section->firstLevel == section->lastLevel
            ? first
            : Text::tr("%1 to %2", "two levels").arg(first).arg(nameOfLevel(section->lastLevel)));
}

} // namespace

std::vector<ContentsLine> contentsOf(const Book &book, const Pagination &pagination)
{
    constexpr int solutions = -1;
    std::vector<ContentsLine> lines;
    std::set<int> listed;

    for (int number = 1; number <= pagination.pageCount(); ++number) {
        const PagePlan &plan = pagination.page(number);
        if (plan.kind == PagePlan::Kind::Own) {
            const QString title = book.ownPages[plan.first]
                                      .page.textOf(PageItem::Role::Title)
                                      .value_or(QString())
                                      .simplified();
            if (!title.isEmpty())
                lines.push_back({title, number});
        } else if (plan.kind == PagePlan::Kind::Puzzles) {
            const Entry &entry = book.entries[plan.first];
            const QString heading = headingOf(book, entry);
            const bool hasOpener = !lines.empty() && lines.back().heading == heading
                                   && lines.back().page >= number - 2;
            if (listed.insert(entry.section).second && !hasOpener)
                lines.push_back({heading, number});
        } else if (plan.kind == PagePlan::Kind::Solutions && listed.insert(solutions).second) {
            lines.push_back({toQString(Text::tr("Solutions")), number});
        }
    }
    return lines;
}

} // namespace mazewright

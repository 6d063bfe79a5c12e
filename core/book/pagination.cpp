#include "book/pagination.h"

#include "base/error.h"

namespace mazewright {

Pagination::Pagination(const BookLayout &layout, int entries, const std::vector<OwnPage> &ownPages)
{
    const auto add = [this](PagePlan plan) {
        if (pageCount() == MaxBookPages)
            throw Error(Text::tr(
                "the book is past the limit of 1,000 pages; use fewer mazes, or more to a page"));
        m_pages.push_back(plan);
    };
    const auto startOnRight = [&] {
        if (layout.blankBacks && pageCount() % 2 == 1)
            add({PagePlan::Kind::Blank});
    };
    const auto nextPlace = [&] {
        return m_ownPages.size() < ownPages.size() ? ownPages[m_ownPages.size()].place
                                                   : std::numeric_limits<int>::max();
    };
    const auto addOwnUpTo = [&](int place) {
        while (nextPlace() <= place) {
            startOnRight();
            add({PagePlan::Kind::Own, int(m_ownPages.size())});
            m_ownPages.push_back(pageCount());
        }
    };

    addOwnUpTo(OwnPage::AtFront);
    if (layout.titlePage && !layout.title.trimmed().isEmpty())
        add({PagePlan::Kind::Title});
    if (layout.copyrightPage)
        add({PagePlan::Kind::Copyright});
    if (layout.contents)
        add({PagePlan::Kind::Contents});
    for (int first = 0; first < entries; first = m_pages.back().end) {
        addOwnUpTo(first);
        startOnRight();
        add({PagePlan::Kind::Puzzles, first,
             std::min({entries, first + layout.puzzlesPerPage, nextPlace()})});
        m_puzzlePages.resize(m_pages.back().end, pageCount());
    }
    addOwnUpTo(OwnPage::AtBack - 1);
    startOnRight();
    for (int first = 0; layout.solutionsPerPage > 0 && first < entries;
         first += layout.solutionsPerPage)
        add({PagePlan::Kind::Solutions, first, std::min(entries, first + layout.solutionsPerPage)});
    addOwnUpTo(OwnPage::AtBack);
}

double Pagination::insideMargin(const BookLayout &layout) const
{
    // The printer's least margin only clears the binding, so a pencil gets some room beyond it.
    constexpr double roomForPencil = 6;
    if (!layout.mirroredMargins)
        return layout.margin;
    return std::max(layout.margin, layout.rules.insideMarginFor(pageCount()) + roomForPencil);
}

Rect Pagination::contentArea(const BookLayout &layout, int number) const
{
    const bool isOnRight = number % 2 == 1;
    return {isOnRight ? insideMargin(layout) : layout.margin, layout.margin,
            layout.page.width() - (isOnRight ? layout.margin : insideMargin(layout)),
            layout.page.height() - layout.margin};
}

} // namespace mazewright

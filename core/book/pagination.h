#pragma once

#include "book/book.h"

namespace mazewright {

/// What one page is for. Pages count from 1, and odd ones are on the right.
struct PagePlan
{
    enum class Kind { Title, Copyright, Contents, Own, Puzzles, Solutions, Blank };

    Kind kind;
    /// The entries on it, from `first` up to, but not including, `end`. Or the own page `first`.
    int first = 0;
    int end = 0;
};

/// Which page holds what. It is cheap, and all that depends on the page count follows from it.
class Pagination
{
public:
    /// Throws Error past MaxBookPages.
    Pagination(const BookLayout &layout, int entries, const std::vector<OwnPage> &ownPages = {});
    /// For the book as it will be once it has this many more mazes.
    explicit Pagination(const Book &book, int added = 0)
        : Pagination(book.layout, int(book.entries.size()) + added, book.ownPages)
    {}

    int pageCount() const { return int(m_pages.size()); }
    const PagePlan &page(int number) const { return m_pages[number - 1]; }
    int pageOfPuzzle(int entry) const { return m_puzzlePages[entry]; }

    int pageOfOwn(int index) const { return m_ownPages[index]; }

    /// Inside the margins.
    Rect contentArea(const BookLayout &layout, int number) const;
    double insideMargin(const BookLayout &layout) const;

private:
    std::vector<PagePlan> m_pages;
    std::vector<int> m_puzzlePages;
    std::vector<int> m_ownPages;
};

} // namespace mazewright

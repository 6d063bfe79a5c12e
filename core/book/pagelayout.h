#pragma once

#include "book/pagination.h"
#include "page/drawpage.h"

// Where everything on a page goes, in millimetres. These are pure functions of the book, which the
// preview, the preflight and every kind of output share. They need a QGuiApplication.

namespace mazewright {

struct PlacedMaze
{
    int entry;
    bool isSolution;
    /// The space that it has, with its caption.
    Rect slot;
    Point origin;
    double cellSize;
};

struct PageLayout
{
    /// At the trim size. A maze item's number is an index into `mazes`, or Ornament.
    Page page;
    std::vector<PlacedMaze> mazes;

    static constexpr int Ornament = -1;
};

/// With the book's font and texts filled in, and any maze as an ornament.
Page filledIn(Page page, const BookLayout &layout);

/// A solution is black on a greyed maze, which survives a photocopier.
Look printedLook(const Book &book, int entry, bool isSolution);

PageLayout layOutPage(const Book &book, const Pagination &pagination, int number);

/// A puzzle's page without its number and footer, to lay out one's own from. The book must have
/// one puzzle a page.
Page usualPageOf(const Book &book, int entry);

/// Width over height of the space that a puzzle gets. Throws Error, saying what to change, if the
/// layout leaves puzzles or solutions no room.
double puzzleAspect(const BookLayout &layout, const Pagination &pagination,
                    const PageTheme *theme = nullptr);

} // namespace mazewright

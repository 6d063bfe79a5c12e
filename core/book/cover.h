#pragma once

#include "book/book.h"

namespace mazewright {

/// The parts of a wrap-around cover, in millimetres from its corner, bleed included.
struct CoverParts
{
    /// Texts keep this far inside the trim, and this far from a fold.
    static constexpr double TrimMargin = 0.25 * MillimetresPerInch;
    static constexpr double FoldMargin = 0.0625 * MillimetresPerInch;
    static constexpr int FewestPagesForSpineText = 79;

    explicit CoverParts(const Book &book);

    int pages;
    QSizeF size;
    /// As they are trimmed.
    Rect back;
    Rect spine;
    Rect front;
    /// The printer puts the barcode here.
    Rect barcode;
};

/// The book's cover at the size that it now needs, with its texts filled in.
Page coverOf(const Book &book);
/// Keeps the cover, and takes over its title, author and blurb.
void setCover(Book &book, Page cover);

/// What would spoil the cover. Needs a QGuiApplication.
std::vector<Text> faultsOfCover(const Book &book);

} // namespace mazewright

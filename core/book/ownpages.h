#pragma once

#include "book/book.h"

namespace mazewright {

/// A row of the catalogue of pages to start one's own from.
struct OwnPageKind
{
    std::string_view id;
    Text name;
    /// In the book's margins, with the scenery of the theme, which may be null.
    Page (*make)(const BookLayout &, const PageTheme *);
};

const std::vector<OwnPageKind> &ownPageKinds();

/// The picture covers the page and its bleed, and loses what sticks out.
Page fullPagePicture(const BookLayout &layout, const QByteArray &picture);

/// Puts the page where page `number` now is, or at the end. Returns its index. Throws Error past
/// the limit of pages.
int insertOwnPage(Book &book, int number, Page page);
/// Moves it to the other side of page `number`. Returns its new index.
int moveOwnPage(Book &book, int index, int number);

} // namespace mazewright

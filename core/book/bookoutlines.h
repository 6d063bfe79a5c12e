#pragma once

#include "book/book.h"
#include "outline/outline.h"

namespace mazewright {

/// Stores the outline in the book, and returns its id: the name, made unlike that of any shape or
/// other outline.
QString addOwnOutline(Book &book, const QString &name, const Outline &outline);

/// A built-in shape, one of the book's own, or a character of the line art. Nothing for any other
/// id. A drawing is fitted whether that is asked for or not.
std::optional<Outline> outlineOfBook(const Book &book, const QString &id, bool isFitted = false);

} // namespace mazewright

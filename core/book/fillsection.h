#pragma once

#include "base/progress.h"
#include "book/book.h"

// The changes to a book that generate mazes. Each uses every core, gives the same book on any
// number of them, and throws Error or Cancelled, after which the book must be dropped.

namespace mazewright {

/// Changes the section with this id, or adds it, and brings its mazes in line. Those that still
/// fit, and those that were edited, stay as and where they are. No new maze is like any other in
/// the book.
void setSection(Book &book, const Section &section, Progress &progress);

/// Makes the mazes of every section of a new book.
void fillSections(Book &book, Progress &progress);

/// Throws Error, saying what to change, if the book has too many pages or they have no room.
void checkLayout(const Book &book);

/// After a change of layout: checks that it is possible, and makes anew those mazes that no longer
/// have the shape of their space, unless they were edited.
void fitToLayout(Book &book, Progress &progress);

/// Gives the section this theme, of which the book keeps a copy, or none. Its mazes are not yet
/// brought in line.
void chooseTheme(Book &book, Section &section, const QString &id, const PageTheme *theme);
/// Gives each maze that follows its section that section's look, with a theme's pictures in turn.
void followSections(Book &book);
/// Makes it the entry of this index.
void moveEntry(Book &book, int entry, int place);

/// The own pages stay with their mazes. Throws Error past the limit of pages.
void insertEntry(Book &book, int place, const Entry &entry);

/// Replaces one maze by another of its kind.
void reroll(Book &book, int entry, Progress &progress);

/// Takes one maze out, and counts its section down.
void removeEntry(Book &book, int entry);
/// Its edited mazes stay in the book.
void removeSection(Book &book, int sectionId);

} // namespace mazewright

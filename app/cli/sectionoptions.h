#pragma once

#include "book/book.h"
#include "cli/commandline.h"

namespace mazewright {

// The options of the book command that say which mazes it holds.

void declareSectionOptions(CommandLine &line);
bool hasSectionOptions(const CommandLine &line);

/// Changes the sections of a book that is yet to be filled. Options that choose other mazes leave
/// only its first section; those that only say how they are made hold for all. Throws UsageError,
/// or Error for a bad picture.
void applySectionOptions(const CommandLine &line, Book &book);

} // namespace mazewright

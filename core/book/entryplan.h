#pragma once

#include "book/book.h"
#include "making/mazerequest.h"

namespace mazewright {

/// What the section's maze of this turn should be, in a space of this width over height.
EntryPlan planFor(const Book &book, const Section &section, int turn, double aspect);

/// The inside margin moves with the page count, and that alone should not replace any maze.
bool isSameShape(double aspect, double other);
/// Whether a maze that was made to one plan can stand for the other.
bool stillFits(const EntryPlan &made, const EntryPlan &wanted);

/// The look is that of the maze, whose markers need room beside it.
MazeRequest requestFor(const Book &book, const EntryPlan &plan, const Look &look);

} // namespace mazewright

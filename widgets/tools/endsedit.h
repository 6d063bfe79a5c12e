#pragma once

#include "documents/mazedocument.h"

namespace mazewright {

/// Moves the document's ends and their openings with moveEnds(), as one undo step. `from` is where
/// the ends were before a drag carried them off without their openings. `clicked` is freed if it is
/// a block that one of the ends stands on, even one that stood there before.
void editEnds(MazeDocument &document, const QString &step, const Ends &from, const Ends &to,
              CellId clicked, Gesture gesture = 0);

} // namespace mazewright

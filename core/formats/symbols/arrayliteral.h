#pragma once

#include "formats/symbols/symbolgrid.h"

// Finds rows of tiles in JSON, JavaScript, Python or C. The code is scanned, never evaluated.

namespace mazewright {

/// From the weakest to the strongest.
enum class ArrayClue {
    None,
    Pairs, ///< Lists of two values, which may as well be places.
    Rows,  ///< A list of lists, of strings, or of lines of numbers.
};

ArrayClue arrayClueIn(const Source &source);

struct ArrayLiteral
{
    SymbolGrid grid;
    qsizetype line = 0;
    /// The second largest array, if there is one of more than two rows.
    std::optional<SymbolGrid> runnerUp;
};

/// The largest array, if there is any. Throws Error, naming the place, if that one is damaged.
std::optional<ArrayLiteral> readArrayLiteral(const Source &source, Progress *progress);

} // namespace mazewright

#pragma once

#include "cli/commandline.h"
#include "generators/recipe.h"

#include <QSize>

namespace mazewright {

// The options that say how a maze is made, which generate and book share.

void declareRecipeOptions(CommandLine &line);
bool hasRecipeOptions(const CommandLine &line);

/// Changes those parts of the recipe that the options name, but for its seed. Throws UsageError.
void applyRecipeOptions(const CommandLine &line, Recipe &recipe);

/// For a recipe that goes with a level.
void warnOfUnusedDials(const Recipe &recipe);

/// The value of --size, which must be given, for this kind of grid. Throws UsageError or Error.
QSize readSize(const CommandLine &line, const GridType &type);

} // namespace mazewright

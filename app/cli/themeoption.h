#pragma once

#include "cli/commandline.h"
#include "formats/themefile.h"

namespace mazewright {

void declareTheme(CommandLine &line);
/// Nothing without --theme. For `none`, a theme with no pages. Throws UsageError, or Error for a
/// bad file.
std::optional<NamedTheme> readTheme(const CommandLine &line);

} // namespace mazewright

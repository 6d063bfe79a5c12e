#pragma once

#include "cli/commandline.h"
#include "making/mazerequest.h"

namespace mazewright {

void declareOutlineOptions(CommandLine &line);

/// Puts the pictures of the --mask and --hidden options into the request.
/// Throws UsageError, or Error for a bad picture, text or font.
void readOutlineOptions(const CommandLine &line, MazeRequest &request);

} // namespace mazewright

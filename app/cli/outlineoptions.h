#pragma once

#include "cli/commandline.h"
#include "making/mazerequest.h"

namespace mazewright {

void declareOutlineOptions(CommandLine &line);

int readCells(const CommandLine &line, int fallback);

/// Gets fonts ready for an SVG, and warns if it will not be drawn whole.
void prepareForPicture(const QString &path);
/// Does that, and loads it. Throws Error.
QImage readPictureFile(const QString &path);

/// Puts the pictures of the --mask, --drawing and --hidden options into the request, and sizes its
/// grid by --cells.
/// Throws UsageError, or Error for a bad picture, text or font.
void readOutlineOptions(const CommandLine &line, MazeRequest &request);

/// Those that --toggle-region took in.
void warnOfRegionsOutOfReach(const CommandLine &line, const Grid &grid);

} // namespace mazewright

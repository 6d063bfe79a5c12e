#pragma once

#include "formats/jsonfield.h"
#include "puzzle/puzzle.h"

#include <QJsonObject>

namespace mazewright {

/// All the keys of a .maze file but its format and version.
QJsonObject toJson(const Puzzle &puzzle);
Puzzle puzzleFromJson(const JsonField &root);
/// The oldest version that holds all of it, so that a file opens in as many releases as it can.
int versionNeeded(const Puzzle &puzzle);

/// Throws Error, with `otherwise` if the file is of another format, or if its version is too new.
void checkSignature(const JsonField &root, QLatin1String format, int newestVersion,
                    const Text &otherwise);

} // namespace mazewright

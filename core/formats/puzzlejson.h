#pragma once

#include "formats/jsonfield.h"
#include "puzzle/puzzle.h"

#include <QJsonObject>

namespace mazewright {

/// All the keys of a .maze file but its format and version.
QJsonObject toJson(const Puzzle &puzzle);
Puzzle puzzleFromJson(const JsonField &root);

/// Throws Error, with `otherwise` if the file is of another format, or if its version is too new.
void checkSignature(const JsonField &root, QLatin1String format, int newestVersion,
                    const Text &otherwise);

} // namespace mazewright

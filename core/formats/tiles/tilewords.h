#pragma once

#include <QString>

namespace mazewright {

/// The customary character for a tile that is spelt out: "#" for "wall" or "WALL", "S" for "start",
/// and one of a character that is only repeated. Any other word is given back.
QString symbolForWord(const QString &word);

} // namespace mazewright

#pragma once

#include <QJsonObject>

namespace mazewright {

/// The customary character for a tile that is spelt out: "#" for "wall" or "WALL", "S" for "start",
/// and one of a character that is only repeated. Any other word is given back.
QString symbolForWord(const QString &word);
/// The same for such words among an object's values, or as flags such as "isStart". A space if it
/// has none.
QString symbolForFields(const QJsonObject &tile);

} // namespace mazewright

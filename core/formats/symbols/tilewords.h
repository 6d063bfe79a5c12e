#pragma once

#include "grid/cell.h"

#include <QJsonObject>

#include <optional>

namespace mazewright {

/// The customary character for a tile that is spelt out: "#" for "wall" or "WALL", "S" for "start",
/// and one of a character that is only repeated. Any other word is given back.
QString symbolForWord(const QString &word);
/// The same for such words among an object's values, or as flags such as "isStart". A space if it
/// has none.
QString symbolForFields(const QJsonObject &tile);
/// True for "yes" or a word such as "wall", and false for "no" or one such as "open".
std::optional<bool> yesOrNoIn(const QString &word);

/// Those of a cell that is spelt with their initials, as in "NEW" or "UL".
std::optional<SideSet> sidesIn(QStringView word);
/// Whether it stands for one tile or cell, and not for a row of them.
bool isTileWord(const QString &word);

} // namespace mazewright

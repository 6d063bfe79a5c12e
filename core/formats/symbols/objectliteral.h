#pragma once

#include "formats/source.h"
#include "grid/grid.h"

#include <QJsonArray>

namespace mazewright {

/// A JSON file, or else an object of the bracketed values in a program, as JavaScript and Python
/// write them: keys need no quotes, and any word but a number or a truth is text. Throws Error.
QJsonValue readObjectLiterals(const Source &source);

/// Of a list, or of an object whose keys count from 0.
QJsonArray itemsOf(const QJsonValue &value);

/// "PosX" and "position": {"x": 1} count as "x". -1 if it has none of the keys.
int wholeNumberUnder(const QJsonObject &object, const QStringList &keys);
/// The coordinates that a cell or a tile gives itself. Negative if it gives none.
Position placeOf(const QJsonObject &cell);

} // namespace mazewright

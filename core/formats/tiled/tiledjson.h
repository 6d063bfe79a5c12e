#pragma once

#include "formats/source.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mazewright {

/// A map, tileset or template of the Tiled editor in the shape of its JSON, even if the file is
/// XML, so that one reader serves both. Numbers may be strings, and a layer's ids always are one.
/// Throws Error, naming the place.
QJsonObject parseTiledFile(const Source &source);

/// 0 if it is missing or no number.
double numberUnder(const QJsonObject &object, QStringView key);

} // namespace mazewright

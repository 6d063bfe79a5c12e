#pragma once

#include "design/sketch.h"
#include "formats/jsonfield.h"

#include <QJsonObject>

namespace mazewright {

/// The "sketch" of a .maze file. See docs/formats.md.
QJsonObject toJson(const Sketch &sketch, const Grid &grid);
Sketch sketchFromJson(const JsonField &json, const GridPtr &grid);

} // namespace mazewright

#pragma once

#include "formats/jsonfield.h"
#include "grid/fitting.h"

namespace mazewright {

/// The "fitted" value of a grid. See docs/formats.md.
QJsonValue toJson(const Fitting &fitting);
Fitting fittingFromJson(const JsonField &field);

/// The same for an artwork alone, whose coordinates must be from 0 to 8192.
QJsonValue toJson(const Artwork &artwork);
Artwork artworkFromJson(const JsonField &field);

} // namespace mazewright

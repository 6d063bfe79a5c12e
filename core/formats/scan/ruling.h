#pragma once

#include "base/progress.h"
#include "formats/scan/strokes.h"

#include <QImage>

#include <array>
#include <optional>

namespace mazewright {

/// Whether a line of one colour can be seen on the other.
bool areApart(QRgb one, QRgb other);

/// Across and down, the square tiles on whose lines a picture's long edges lie. The picture is
/// RGB32.
std::optional<std::array<Spacing, 2>> rulingOf(const QImage &picture, Progress *progress);

} // namespace mazewright

#pragma once

#include <QImage>

#include <optional>

namespace mazewright {

/// If the picture is of a drawing on ruled or squared paper: the drawing alone, on white, however
/// it was lit. The picture is in RGB32, and about a thousand pixels large.
std::optional<QImage> withoutRuling(const QImage &picture);

} // namespace mazewright

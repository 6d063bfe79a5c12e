#pragma once

#include "base/progress.h"
#include "outline/plane.h"

#include <QImage>

#include <optional>

namespace mazewright {

/// What the lines of a photograph are like.
enum class LineTone {
    /// Dark and not colourful, which leaves out marks and a drawn solution.
    Black,
    Dark,
    /// The same on a dark ground.
    White,
    Light,
};

/// How much ink each pixel of an RGB32 picture has, from 0 for the paper around it to 1 for a full
/// line, however unevenly the paper is lit. All 0 if the picture has no lines.
Plane<float> inkOfPhoto(const QImage &picture, LineTone tone, Progress *progress);

/// The ink with the gaps in dashed lines, or between characters, closed. Nothing if it hangs
/// together as it is, or not even then.
std::optional<Plane<float>> withStrokesJoined(const Plane<float> &ink, Progress *progress);

/// The value that this share of the values are below. There must be one.
float quantileOf(std::vector<float> values, double share);

} // namespace mazewright

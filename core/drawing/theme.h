#pragma once

#include "drawing/figure.h"

// The colours that are no part of a maze's Look. They are built on the blue and orange of Okabe and
// Ito's palette and differ in lightness too, for colour-blind viewers and washed-out projectors.

namespace mazewright::theme {

inline constexpr QRgb Start = 0xff007a58;
inline constexpr QRgb Goal = 0xffa8326e;
inline constexpr QRgb Current = 0xff1f4e9e;
/// A wall that a mouse believes in, and one of those that is not there.
inline constexpr QRgb KnownWall = 0xff0072b2;
inline constexpr QRgb FalseWall = 0xffe0301e;
inline constexpr QRgb Mud = 0xffd2b48c;
inline constexpr QRgb Water = 0xff86cfd6;

QRgb colourOf(Mark mark);
/// For a set of cells, by one of them.
QRgb setColour(CellId member);
/// From near, at 0, to far, at 1. It darkens all the way.
QRgb heatColour(double share);

/// `share` of the way from one colour to the other, in 256ths.
inline QRgb blend(QRgb from, QRgb to, unsigned share)
{
    const unsigned redBlue = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    const unsigned green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share;
    return 0xff000000 | (redBlue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/// How far a cell line is blended from what it lies on towards the opposite ink.
inline constexpr unsigned CellLineShare = 44;

/// The fill of a cell that is not solid: its floor, under its terrain, heat and mark.
QRgb cellColour(const Figure &figure, CellId cell, QRgb floor);

} // namespace mazewright::theme

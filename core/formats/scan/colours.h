#pragma once

#include <QImage>

#include <algorithm>
#include <vector>

// The colours of an RGB32 picture.

namespace mazewright {

inline const QRgb *rowOf(const QImage &picture, int y)
{
    return reinterpret_cast<const QRgb *>(picture.constScanLine(y));
}

/// In the channel that differs most, from 0 to 255.
inline int distanceBetween(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

inline bool isGrey(QRgb colour)
{
    return distanceBetween(colour, qRgb(qGray(colour), qGray(colour), qGray(colour))) < 24;
}

/// Whether no pixel is clearly apart from the first.
bool isBlank(const QImage &picture);

/// The usual side is enough for 200 cells across, and evens out the grain.
QImage shrunk(const QImage &picture, double longestSide = 1800);

/// The few that cover most of it and are clearly apart, the commonest first.
std::vector<QRgb> mainColoursOf(const QImage &picture);

} // namespace mazewright

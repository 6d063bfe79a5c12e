#pragma once

#include "base/progress.h"
#include "outline/plane.h"

#include <QImage>

namespace mazewright {

/// A picture at the size at which it is traced, cut to what it shows, with bare paper all round.
class Scan
{
public:
    /// In pixels, without the paper around it.
    static constexpr int LongSide = 1000;

    explicit Scan(QImage picture);

    /// The colour of most of the picture's edge.
    bool isPaperDark() const { return qGray(m_paper) < 100; }

    /// What is darker than the threshold, from 0 to 255, or else what is not.
    Polygons silhouette(int threshold, bool takesLight) const;
    /// The pixels that the lines cover or enclose.
    static int enclosedBy(const Bitmap &lines);
    /// The share of the pixels within the lines that are neither paper nor dark.
    double colouredShare(const Bitmap &lines) const;

    /// A colouring page of the picture: its dark lines, and lines where its colours meet. None is
    /// too thin to print, and small gaps in the outer one are shut. Throws Cancelled.
    Bitmap lines(int threshold, const Progress &progress) const;

private:
    Bitmap darkLines(int threshold) const;
    Bitmap colourEdges() const;
    Bitmap paleEdges() const;

    Bitmap withoutStrays(const Bitmap &ink) const;

    QRgb m_paper;
    /// All of one colour, as in clip art but in no scan.
    bool m_isPaperClean = false;
    /// Where the picture lies among the pixels.
    QRect m_place;
    Plane<QRgb> m_pixels;
};

} // namespace mazewright

#pragma once

#include "book/book.h"

namespace mazewright {

/// The bands of a page of puzzles or solutions, from the top down.
struct PageFrame
{
    std::optional<Rect> nameLine;
    std::optional<Rect> heading;
    std::vector<Rect> places;
    /// At the top of each slot.
    double captionBand = 0;
    Rect footer;

    Rect mazeSpace(const Rect &slot) const
    {
        return {slot.left, slot.top + captionBand, slot.right, slot.bottom};
    }
};

PageFrame frameOf(const BookLayout &layout, Rect area, bool isSolutions);

} // namespace mazewright

#include "book/pageframe.h"

namespace mazewright {
namespace {

// In millimetres.
constexpr double FooterBand = 8;
constexpr double NameBand = 14;
constexpr double SlotGap = 7;

/// The division into equal places that leaves the largest square in each.
std::vector<Rect> divide(const Rect &area, int count, double captionBand)
{
    const auto slotSize = [&](int columns) {
        const int rows = count / columns;
        return Point{(area.width() + SlotGap) / columns - SlotGap,
                     (area.height() + SlotGap) / rows - SlotGap};
    };
    const auto room = [&](int columns) {
        return std::min(slotSize(columns).x, slotSize(columns).y - captionBand);
    };
    int columns = 1;
    for (int candidate = 2; candidate <= count; ++candidate) {
        if (count % candidate == 0 && room(candidate) > room(columns))
            columns = candidate;
    }
    const Point size = slotSize(columns);
    std::vector<Rect> places;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Point corner =
            area.topLeft() + Point{index % columns * (size.x + SlotGap), row * (size.y + SlotGap)};
        places.push_back({corner.x, corner.y, corner.x + size.x, corner.y + size.y});
    }
    return places;
}

} // namespace

PageFrame frameOf(const BookLayout &layout, Rect area, bool isSolutions)
{
    const auto takeTop = [&area](double height) {
        area.top += height;
        return Rect{area.left, area.top - height, area.right, area.top - 2};
    };
    PageFrame frame;
    if (layout.nameLines && !isSolutions)
        frame.nameLine = takeTop(NameBand);
    if (isSolutions)
        frame.heading = takeTop(12);
    else if (layout.titleOnEveryPage && !layout.title.trimmed().isEmpty())
        frame.heading = takeTop(18);
    frame.footer = {area.left, area.bottom - FooterBand + 3, area.right, area.bottom};
    area.bottom -= layout.pageNumbers || !layout.footer.isEmpty() ? FooterBand : 0;

    const int count = isSolutions ? layout.solutionsPerPage : layout.puzzlesPerPage;
    if (isSolutions || layout.captions || layout.levelMarks)
        frame.captionBand = count == 1 && !isSolutions && !frame.heading ? 13 : 7.5;
    frame.places = divide(area, count, frame.captionBand);
    return frame;
}

} // namespace mazewright

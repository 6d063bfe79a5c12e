#pragma once

#include "grid/polygons.h"
#include "puzzle/page.h"

#include <QImage>

#include <vector>

namespace mazewright {

/// A place by which an item is dragged. Each way is -1, 0 or 1; the middle moves the whole item.
struct Handle
{
    int across = 0;
    int down = 0;
    bool turns = false;

    /// The handle that turns stands off by `reach`.
    Point placeOn(const PageItem &item, double reach) const;

    bool operator==(const Handle &) const = default;
};

/// Those that size and turn it.
std::vector<Handle> handlesOf(const PageItem &item);

/// The index of the uppermost item within reach of the point, or -1. An empty frame is hit only on
/// its line.
int itemAt(const Page &page, Point point, double reach);

/// Where a box of this size covers least of what is printed, inside the area. The picture of the
/// page has a pixel for each millimetre.
Rect freePlaceFor(QSizeF size, const QImage &page, const Rect &area);

/// Grows a text's box until the text fits at its full size. Needs a QGuiApplication.
void makeRoomForText(PageItem &item);

/// One drag of one item.
class ItemDrag
{
public:
    struct Result
    {
        Page page;
        /// What the item has snapped to.
        std::vector<Segment> lines;
    };

    /// It snaps to the edges and middles of the page, the guides and the other items.
    ItemDrag(Page page, int index, Handle handle, Point from, std::vector<Rect> guides);

    /// With a reach of 0, nothing snaps.
    Result to(Point point, double reach) const;

private:
    Point snapped(const Rect &box, Point step, double reach, std::vector<Segment> &lines) const;
    PageItem sized(Point step) const;
    double angleTo(Point point, bool snaps) const;

    Page m_page;
    int m_index;
    Handle m_handle;
    Point m_from;
    std::vector<Rect> m_targets;
};

} // namespace mazewright

#include "page/arranging.h"

#include "page/typesetting.h"
#include "print/pagesize.h"
#include "qtbase/qgeometry.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace mazewright {

namespace {

/// In millimetres.
constexpr double SmallestItem = 3;

bool isEmptyFrame(const PageItem &item)
{
    return item.kind == PageItem::Kind::Frame && !item.fill.isValid();
}

/// The nearest of a target's edges and middle to one of the box's, along one axis.
struct Snap
{
    double gap;
    std::optional<double> line;
    double step = 0;

    void consider(double from, double to, double targetFrom, double targetTo)
    {
        for (const double own : {(from + to) / 2, from, to}) {
            for (const double target : {(targetFrom + targetTo) / 2, targetFrom, targetTo}) {
                if (std::abs(target - own) < gap - 1e-9)
                    *this = {std::abs(target - own), target, target - own};
            }
        }
    }
};

} // namespace

Point Handle::placeOn(const PageItem &item, double reach) const
{
    const Rect &box = item.box;
    return item.turned(turns
                           ? Point{box.centre().x, box.top - reach}
                           : box.centre() + Point{across * box.width(), down * box.height()} * 0.5);
}

std::vector<Handle> handlesOf(const PageItem &item)
{
    std::vector<Handle> handles{{-1, 0}, {1, 0}};
    if (item.box.height() > 0)
        handles.insert(handles.begin(), {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {0, 1}});
    if (item.kind != PageItem::Kind::Maze)
        handles.push_back({.turns = true});
    return handles;
}

int itemAt(const Page &page, Point point, double reach)
{
    for (int index = int(page.items.size()) - 1; index >= 0; --index) {
        const PageItem &item = page.items[index];
        const Point inside = item.unturned(point);
        const double edge = reach + item.lineWidth / 2;
        const Rect hollow = item.box.grown(-edge - item.radius / 3);
        if (item.box.grown(edge).contains(inside)
            && !(isEmptyFrame(item) && hollow.contains(inside)))
            return index;
    }
    return -1;
}

Rect freePlaceFor(QSizeF size, const QImage &page, const Rect &area)
{
    constexpr int steps = 16;
    const auto costOf = [&](const QRectF &box) {
        // Of equal places, the one nearest the middle.
        double cost = distance(toPoint(box.center()), area.centre()) / 100;
        const QRect pixels = box.toRect().adjusted(-2, -2, 2, 2) & page.rect().adjusted(1, 1, 0, 0);
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x)
                cost += std::abs(qGray(page.pixel(x, y)) - qGray(page.pixel(x - 1, y - 1))) / 255.0;
        }
        return cost;
    };
    std::vector<QRectF> places;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column)
            places.emplace_back(QPointF(area.left + (area.width() - size.width()) * column / steps,
                                        area.top + (area.height() - size.height()) * row / steps),
                                size);
    }
    return toRect(std::ranges::min(places, {}, costOf));
}

void makeRoomForText(PageItem &item)
{
    const QSizeF needed = sizeOfText(item.text, item.box.width(),
                                     {item.font, item.points * MillimetresPerPoint, item.isBold});
    const Point half = Point{needed.width(), needed.height()} * 0.501;
    item.box = item.box.including(item.box.centre() - half).including(item.box.centre() + half);
}

ItemDrag::ItemDrag(Page page, int index, Handle handle, Point from, std::vector<Rect> guides)
    : m_page(std::move(page))
    , m_index(index)
    , m_handle(handle)
    , m_from(from)
    , m_targets(std::move(guides))
{
    m_targets.push_back(m_page.bounds());
    for (const PageItem &item : m_page.items) {
        if (&item != &m_page.items[index])
            m_targets.push_back(item.bounds());
    }
}

ItemDrag::Result ItemDrag::to(Point point, double reach) const
{
    Result result{m_page};
    PageItem &item = result.page.items[m_index];
    if (m_handle.turns)
        item.angle = angleTo(point, reach > 0);
    else if (m_handle == Handle())
        item.box = item.box.movedBy(snapped(item.bounds(), point - m_from, reach, result.lines));
    else
        item = sized(snapped(Rect::around(m_handle.placeOn(item, 0)), point - m_from,
                             item.angle == 0 ? reach : 0, result.lines));
    return result;
}

Point ItemDrag::snapped(const Rect &box, Point step, double reach,
                        std::vector<Segment> &lines) const
{
    const Rect moved = box.movedBy(step);
    const bool movesAll = m_handle == Handle();
    Snap across{movesAll || m_handle.across != 0 ? reach : 0};
    Snap down{movesAll || m_handle.down != 0 ? reach : 0};
    for (const Rect &target : m_targets) {
        across.consider(moved.left, moved.right, target.left, target.right);
        down.consider(moved.top, moved.bottom, target.top, target.bottom);
    }
    if (across.line)
        lines.push_back({{*across.line, 0}, {*across.line, m_page.size.height()}});
    if (down.line)
        lines.push_back({{0, *down.line}, {m_page.size.width(), *down.line}});
    return step + Point{across.step, down.step};
}

// The box is sized in the item's own unturned frame, where the side opposite the handle stays
// put. An item turns around its centre, so the new centre is then turned back onto the page.
PageItem ItemDrag::sized(Point step) const
{
    const PageItem &before = m_page.items[m_index];
    const Point pull = before.unturned(before.box.centre() + step) - before.box.centre();
    const Point size{before.box.width(), before.box.height()};
    Point wanted = size + Point{m_handle.across * pull.x, m_handle.down * pull.y};

    PageItem item = before;
    if (m_handle.across != 0 && m_handle.down != 0 && item.kind != PageItem::Kind::Frame) {
        const double scale = std::max({wanted.x / size.x, wanted.y / size.y,
                                       std::min(1.0, SmallestItem / std::min(size.x, size.y))});
        wanted = size * scale;
        if (item.kind == PageItem::Kind::Text)
            item.points *= scale;
    } else {
        wanted = {std::max(wanted.x, std::min(size.x, SmallestItem)),
                  std::max(wanted.y, std::min(size.y, SmallestItem))};
    }
    const Point growth = wanted - size;
    const Point centre = before.turned(
        before.box.centre() + Point{m_handle.across * growth.x, m_handle.down * growth.y} * 0.5);
    item.box = Rect::around(centre - wanted * 0.5).including(centre + wanted * 0.5);
    return item;
}

double ItemDrag::angleTo(Point point, bool snaps) const
{
    const Point arm = point - m_page.items[m_index].box.centre();
    const double degrees = std::atan2(arm.x, -arm.y) * 180 / std::numbers::pi;
    const double step = 15 * std::round(degrees / 15);
    return snaps && std::abs(step - degrees) < 4 ? step : std::round(degrees);
}

} // namespace mazewright

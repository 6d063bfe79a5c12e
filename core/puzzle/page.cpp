#include "puzzle/page.h"

#include "qtbase/qgeometry.h"

#include <QTransform>

#include <cmath>

namespace mazewright {

namespace {

Point turnedAround(Point centre, Point point, double degrees)
{
    return degrees == 0
               ? point
               : centre + toPoint(QTransform().rotate(degrees).map(toQPoint(point - centre)));
}

} // namespace

Point PageItem::unturned(Point point) const
{
    return turnedAround(box.centre(), point, -angle);
}

Point PageItem::turned(Point point) const
{
    return turnedAround(box.centre(), point, angle);
}

Rect PageItem::bounds() const
{
    return Rect::around(turned(box.topLeft()))
        .including(turned({box.right, box.top}))
        .including(turned(box.bottomRight()))
        .including(turned({box.left, box.bottom}));
}

std::vector<PageItem> Page::itemsIn(const Rect &area) const
{
    if (area == bounds())
        return items;
    const double across = area.width() / size.width();
    const double down = area.height() / size.height();
    // So that a page that is turned and turned back is as it was. A text shrinks to its box anyway.
    const double scale = std::sqrt(across * down);
    std::vector<PageItem> moved = items;
    for (PageItem &item : moved) {
        const Point centre =
            area.topLeft() + Point{item.box.centre().x * across, item.box.centre().y * down};
        const Point half = item.angle == 0
                               ? Point{item.box.width() * across, item.box.height() * down} * 0.5
                               : Point{item.box.width(), item.box.height()} * (scale / 2);
        item.box = Rect::around(centre - half).including(centre + half);
        item.points *= scale;
        item.lineWidth *= scale;
        item.radius *= scale;
    }
    return moved;
}

Page Page::resized(QSizeF newSize) const
{
    return {newSize, itemsIn({0, 0, newSize.width(), newSize.height()})};
}

const PageItem *Page::find(PageItem::Kind kind) const
{
    const auto found = std::ranges::find(items, kind, &PageItem::kind);
    return found == items.end() ? nullptr : &*found;
}

std::optional<QString> Page::textOf(PageItem::Role role) const
{
    const auto found = std::ranges::find(items, role, &PageItem::role);
    return found == items.end() ? std::nullopt : std::optional(found->text);
}

void Page::fillIn(PageItem::Role role, const QString &text)
{
    for (PageItem &item : items) {
        if (item.role == role)
            item.text = text;
    }
}

} // namespace mazewright

#pragma once

#include "grid/point.h"

#include <QByteArray>
#include <QColor>
#include <QSizeF>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

/// One thing on a page. Lengths are in millimetres from the page's top left corner.
struct PageItem
{
    enum class Kind { Maze, Text, Picture, Frame, Stars };
    /// What a text stands for, by which it is filled in. Scenery came with a theme, and goes with
    /// it.
    enum class Role { None, Title, Instruction, BookTitle, Author, Blurb, Scenery };

    Kind kind = Kind::Frame;
    /// A maze or a picture is as large as fits in here, and a text is wrapped and shrunk to fit.
    /// A frame with no height is a line.
    Rect box;
    /// In degrees, clockwise around the box's centre. A maze is never turned.
    double angle = 0;
    /// Of a text, or a frame's line.
    QColor colour = Qt::black;

    QString text;
    Role role = Role::None;
    /// A family's name. Empty for that of the book, or the system's own.
    QString font;
    double points = 18;
    bool isBold = false;
    /// 0 is flush left, 0.5 centred and 1 flush right.
    double alignment = 0.5;

    /// As from loadStoredPicture().
    QByteArray picture;

    /// Of a frame. Invalid for none.
    QColor fill;
    double lineWidth = 0;
    double radius = 0;

    /// How many stars are filled in, or which of the page's mazes this is.
    int number = 0;

    /// From the page into the item's own unturned box, and back.
    Point unturned(Point point) const;
    Point turned(Point point) const;
    /// Around the box as it is turned.
    Rect bounds() const;
    bool operator==(const PageItem &) const = default;
};

/// A sheet as it will print. The editor, the previews, the preflight and every output read this.
struct Page
{
    static constexpr int MostItems = 500;

    QSizeF size;
    /// From the bottom up.
    std::vector<PageItem> items;

    Rect bounds() const { return {0, 0, size.width(), size.height()}; }
    /// The items, moved and sized as if the page were stretched over this area.
    std::vector<PageItem> itemsIn(const Rect &area) const;
    Page resized(QSizeF newSize) const;
    /// The first item of this kind, or null.
    const PageItem *find(PageItem::Kind kind) const;
    /// That of the first item with this role, if there is one.
    std::optional<QString> textOf(PageItem::Role role) const;
    void fillIn(PageItem::Role role, const QString &text);
    bool operator==(const Page &) const = default;
};

} // namespace mazewright

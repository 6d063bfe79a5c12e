#pragma once

#include <QRect>
#include <QStringList>

#include <optional>

namespace mazewright {

/// The outer walls of a maze that is drawn in characters, wherever it stands among other text.
struct TextBorder
{
    /// Nothing unless walls make most of four sides, of three characters or more.
    static std::optional<TextBorder> in(const QList<QStringView> &lines);

    /// In columns and lines.
    QRect box;
    /// The characters that it is made of.
    QString walls;
    /// The first character of each gap, in reading order.
    QList<QPoint> doors;
};

} // namespace mazewright

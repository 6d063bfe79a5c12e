#pragma once

#include <QColor>
#include <QImage>

namespace mazewright {

/// What a printer is given.
struct Ink
{
    enum class Tones {
        Colour,
        Grey,
        /// Black lines on white where the art has such a form, and grey where it has none.
        Lines,
    };

    Tones tones = Tones::Colour;
    /// Nothing is transparent.
    bool isFlat = false;

    QColor forLine(const QColor &colour) const;
    QColor forFill(const QColor &colour) const;
    QImage forImage(QImage image) const;
    bool operator==(const Ink &) const = default;
};

} // namespace mazewright

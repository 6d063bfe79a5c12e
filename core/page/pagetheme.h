#pragma once

#include "puzzle/puzzle.h"

namespace mazewright {

/// Pictures, words and pages that belong together. Successive mazes take them in turn.
struct PageTheme
{
    struct Pair
    {
        QByteArray start;
        QByteArray goal;
        /// Such as "Help the bee find the flower!"
        QString instruction;

        bool operator==(const Pair &) const = default;
    };

    QString name;
    QColor coverColour;
    /// Its markers count only if there are no pairs.
    Look look;
    std::vector<Pair> pairs;
    /// At least one, each with one maze. They have no margins, and are stretched to the space.
    std::vector<Page> pages;

    /// A user's own page, with its maze's look.
    static PageTheme of(const Puzzle &puzzle, const QString &name);

    /// What the theme has nothing to say about, such as the solution's colour, stays as it is.
    Look lookFor(Look base, int turn) const;
    /// For the pair that the look has. Empty if it has none of them.
    QString instructionFor(const Look &shown) const;
    Page pageFor(int turn, const Look &shown) const;
    /// The puzzle with the theme's look, on a page of this size.
    Puzzle appliedTo(Puzzle puzzle, QSizeF size, int turn) const;
    bool operator==(const PageTheme &) const = default;
};

} // namespace mazewright

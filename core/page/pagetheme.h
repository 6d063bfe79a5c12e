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

    Page pageFor(int turn, const Look &shown) const;
    /// The turn of the pair that the look has, or -1.
    int turnOf(const Look &shown) const;
    /// Makes the page's instruction that of the look's pair, unless the user has written it.
    void updateInstruction(Page &page, const Look &shown) const;
    /// The puzzle with the theme's look, on a page of this size. The user's own items stay.
    Puzzle appliedTo(Puzzle puzzle, QSizeF size, int turn) const;
    bool operator==(const PageTheme &) const = default;
};

/// On the usual sheet of this size, in the usual look. The user's own items stay.
Puzzle withoutTheme(const Puzzle &puzzle, QSizeF size);

} // namespace mazewright

#pragma once

#include "print/sheet.h"

namespace mazewright {

/// One maze across several pages, to be trimmed and glued together. Lengths are in millimetres.
class Poster
{
public:
    static constexpr int MostPagesAcross = 12;

    /// As many pages down as it takes. Throws Error if that is more than a thousand pages.
    Poster(const Figure &figure, bool hasTitle, QSizeF page, int pagesAcross);

    int pageCount() const { return m_across * m_down; }
    /// The part of a page that is printed. What drawPage() draws must be clipped to it.
    Rect printedArea() const;
    void drawPage(int index, const Figure &figure, const QString &title, Canvas &canvas) const;
    /// Says, in the margin, where the page belongs.
    void drawLabel(int index, Canvas &canvas) const;

private:
    Point stride() const;

    QSizeF m_page;
    int m_across;
    int m_down = 1;
    Sheet m_whole;
};

} // namespace mazewright

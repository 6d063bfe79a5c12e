#pragma once

#include <QRect>
#include <QSizeF>

#include <utility>

namespace mazewright {

/// Where the pages of a book lie, in rows, in pixels from the top of the first row's gap.
class PageGrid
{
public:
    static constexpr int Gap = 18;

    PageGrid() = default;
    /// With 0 columns a whole page fits the room, and two side by side if they nearly would. A
    /// bound book's first page is on the right, with nothing facing it.
    PageGrid(QSizeF page, int pageCount, bool isBound, QSize room, int columns);

    int columns() const { return m_columns; }
    QSize pageSize() const { return m_pageSize; }
    int height() const;
    QRect pageRect(int number) const;
    /// The first and the last of those between these heights.
    std::pair<int, int> pagesBetween(int top, int bottom) const;
    int nearestPage(QPoint point) const;

private:
    int m_pageCount = 0;
    int m_columns = 1;
    /// Of the first page in its row.
    int m_firstPlace = 0;
    int m_left = 0;
    QSize m_pageSize{1, 1};
};

} // namespace mazewright

#include "bookpanels/pagegrid.h"

#include <algorithm>

namespace mazewright {

PageGrid::PageGrid(QSizeF page, int pageCount, bool isBound, QSize room, int columns)
    : m_pageCount(pageCount)
    , m_columns(columns)
{
    const auto sizeIn = [&](int count) {
        const double height = columns == 0 ? room.height() - 2 * Gap : 1e6;
        return page.scaled(double(room.width() - Gap) / count - Gap, height, Qt::KeepAspectRatio)
            .toSize()
            .expandedTo({8, 8});
    };
    if (columns == 0)
        m_columns = pageCount > 1 && sizeIn(2).width() > 0.6 * sizeIn(1).width() ? 2 : 1;
    m_pageSize = sizeIn(m_columns);
    m_firstPlace = isBound && m_columns > 1 ? 1 : 0;
    m_left = (room.width() + Gap - m_columns * (m_pageSize.width() + Gap)) / 2;
}

int PageGrid::height() const
{
    return pageRect(std::max(1, m_pageCount)).bottom() + 1 + Gap;
}

QRect PageGrid::pageRect(int number) const
{
    const int place = m_firstPlace + number - 1;
    return {QPoint(m_left + place % m_columns * (m_pageSize.width() + Gap),
                   Gap + place / m_columns * (m_pageSize.height() + Gap)),
            m_pageSize};
}

std::pair<int, int> PageGrid::pagesBetween(int top, int bottom) const
{
    const auto firstInRowAt = [this](int y) {
        return y / (m_pageSize.height() + Gap) * m_columns + 1 - m_firstPlace;
    };
    return {std::max(1, firstInRowAt(top)),
            std::min(m_pageCount, firstInRowAt(bottom) + m_columns - 1)};
}

int PageGrid::nearestPage(QPoint point) const
{
    const int column =
        std::clamp((point.x() - m_left + Gap / 2) / (m_pageSize.width() + Gap), 0, m_columns - 1);
    const int row = std::max(0, point.y() - Gap / 2) / (m_pageSize.height() + Gap);
    return std::clamp(row * m_columns + column + 1 - m_firstPlace, 1, std::max(1, m_pageCount));
}

} // namespace mazewright

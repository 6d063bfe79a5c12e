#include "print/poster.h"

#include "base/error.h"
#include "drawing/drawmaze.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

/// Each page repeats this much of the one before it, to glue on.
constexpr double PosterOverlap = 6;

} // namespace

// The maze is laid out once, on a sheet as wide as the pages side by side less their overlaps, and
// each page shows a window onto that sheet. So the pieces meet exactly, whatever is drawn on them.
Poster::Poster(const Figure &figure, bool hasTitle, QSizeF page, int pagesAcross)
    : m_page(page)
    , m_across(pagesAcross)
    , m_whole(Sheet::around(figure, hasTitle, pagesAcross * stride().x + PosterOverlap))
{
    const auto pagesFor = [](double length, double step) {
        return std::max(1.0, std::ceil((length - PosterOverlap) / step - 1e-6));
    };
    double down = pagesFor(m_whole.size.height(), stride().y);
    // A slightly smaller poster is better than a row of pages with a sliver on each.
    if (const double shrink = ((down - 1) * stride().y + PosterOverlap) / m_whole.size.height();
        shrink > 0.85) {
        m_whole = Sheet::around(figure, hasTitle, shrink * m_whole.size.width());
        m_across = int(pagesFor(m_whole.size.width(), stride().x));
        --down;
    }
    if (down * m_across > 1000)
        throw Error(
            Text::tr("the poster is past the limit of 1,000 pages; use fewer pages across"));
    m_down = int(down);
}

Rect Poster::printedArea() const
{
    return Rect{0, 0, m_page.width(), m_page.height()}.grown(
        -std::min({12.0, m_page.width() / 8, m_page.height() / 8}));
}

Point Poster::stride() const
{
    return {printedArea().width() - PosterOverlap, printedArea().height() - PosterOverlap};
}

void Poster::drawPage(int index, const Figure &figure, const QString &title, Canvas &canvas) const
{
    const int row = index / m_across;
    const Point shift =
        printedArea().topLeft() - Point{index % m_across * stride().x, row * stride().y};
    const Rect &box = m_whole.titleBox;
    if (!title.isEmpty())
        canvas.drawText(Rect::around(box.topLeft() + shift).including(box.bottomRight() + shift),
                        title, m_whole.titleHeight);

    const Point origin = m_whole.origin + shift;
    const auto inCells = [&](Point point) { return (point - origin) * (1 / m_whole.cellSize); };
    canvas.beginFrame(origin, m_whole.cellSize);
    drawMaze(m_whole.onPaper(figure),
             Rect::around(inCells(printedArea().topLeft()))
                 .including(inCells(printedArea().bottomRight())),
             canvas);
    canvas.endFrame();
}

void Poster::drawLabel(int index, Canvas &canvas) const
{
    const Text label = Text::tr("Row %1 of %2, column %3 of %4")
                           .arg(index / m_across + 1)
                           .arg(m_down)
                           .arg(index % m_across + 1)
                           .arg(m_across);
    canvas.drawTextLine({printedArea().left, printedArea().bottom + 4.5}, toQString(label),
                        {.size = 2.6});
}

} // namespace mazewright

#include "bookpanels/pageoverview.h"

#include "book/drawbookpage.h"
#include "formats/raster.h"
#include "qtbase/qgeometry.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace mazewright {

namespace {

/// On either side of those in view.
constexpr int PagesKept = 12;
/// Even, so that facing pages stay side by side.
constexpr int MostColumns = 16;

} // namespace

PageOverview::PageOverview(const BookDocument &document, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_document(document)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    followBook();
}

void PageOverview::showPage(int number)
{
    verticalScrollBar()->setValue(m_grid.pageRect(number).top() - PageGrid::Gap);
}

QRect PageOverview::pageRect(int number) const
{
    return m_grid.pageRect(number).translated(0, -verticalScrollBar()->value());
}

void PageOverview::zoomIn()
{
    setColumns(m_columns == 4 ? 0 : std::max(1, m_columns - 2));
}

void PageOverview::zoomOut()
{
    setColumns(m_columns == 1 ? 0 : std::clamp(m_columns + 2, 4, MostColumns));
}

void PageOverview::toggleOverview()
{
    int columns = 4;
    while (columns < MostColumns && gridOf(columns).height() > viewport()->height())
        columns += 2;
    setColumns(columns == m_columns ? 0 : columns);
}

std::pair<int, int> PageOverview::pagesInView() const
{
    const int top = verticalScrollBar()->value();
    return m_grid.pagesBetween(top, top + viewport()->height());
}

int PageOverview::pageNearest(QPoint pixel) const
{
    return m_grid.nearestPage(pixel + QPoint(0, verticalScrollBar()->value()));
}

const PageLayout *PageOverview::layoutOf(int number) const
{
    const auto drawn = m_drawn.find(number);
    return drawn == m_drawn.end() ? nullptr : &drawn->second.layout;
}

QRect PageOverview::pixelsOf(int number, const Rect &box) const
{
    const QRect page = pageRect(number);
    const double scale = page.width() / m_book->layout.page.width();
    return QTransform(scale, 0, 0, scale, page.left(), page.top()).mapRect(toQRect(box)).toRect();
}

void PageOverview::followBook()
{
    m_book = std::make_shared<const Book>(m_document.book());
    m_pagination = std::make_shared<const Pagination>(*m_book);
    arrange();
}

PageGrid PageOverview::gridOf(int columns) const
{
    return {m_book->layout.page, m_pagination->pageCount(), m_book->layout.mirroredMargins,
            viewport()->size(), columns};
}

void PageOverview::setColumns(int columns)
{
    const int top = pagesInView().first;
    const QSize before = m_grid.pageSize();
    m_columns = columns;
    arrange();
    if (m_grid.pageSize() != before)
        showPage(top);
}

void PageOverview::arrange()
{
    m_grid = gridOf(m_columns);
    verticalScrollBar()->setRange(0, std::max(0, m_grid.height() - viewport()->height()));
    verticalScrollBar()->setPageStep(std::max(viewport()->height() - PageGrid::Gap, 1));
    m_job.cancel();
    for (auto &[number, drawn] : m_drawn)
        drawn.isStale = true;
    viewport()->update();
}

int PageOverview::nextPageToDraw() const
{
    const auto [first, last] = pagesInView();
    for (int number = first; number <= last; ++number) {
        if (const auto drawn = m_drawn.find(number);
            drawn == m_drawn.end() || drawn->second.isStale)
            return number;
    }
    return 0;
}

void PageOverview::drawNextPage()
{
    const int number = nextPageToDraw();
    if (number == 0 || m_job.isRunning())
        return;
    const auto draw = [book = m_book, pagination = m_pagination, number,
                       size = m_grid.pageSize() * devicePixelRatioF()](Progress &) {
        // A small page is drawn larger and shrunk, or its lines would run together.
        const PageLayout page = layOutPage(*book, *pagination, number);
        const int width = size.width() < 300 ? 3 * size.width() : size.width();
        const QImage picture =
            rasterise(book->layout.page, width / book->layout.page.width(),
                      [&](Canvas &canvas) { drawBookPage(*book, page, canvas); });
        return DrawnPage{picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                         page};
    };
    m_job.start(draw, [this, number](DrawnPage drawn) {
        m_drawn[number] = std::move(drawn);
        std::erase_if(m_drawn, [inView = pagesInView()](const auto &page) {
            return page.first < inView.first - PagesKept || page.first > inView.second + PagesKept;
        });
        viewport()->update();
    });
}

void PageOverview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Midlight));
    QFont small = font();
    small.setPixelSize(PageGrid::Gap - 7);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const auto [first, last] = pagesInView();
    for (int number = first; number <= last; ++number) {
        const QRect page = pageRect(number);
        painter.fillRect(page.translated(1, 2), palette().color(QPalette::Mid));
        painter.fillRect(page, Qt::white);
        painter.drawText(page.adjusted(0, 0, 0, PageGrid::Gap - 2),
                         Qt::AlignBottom | Qt::AlignHCenter, QString::number(number));
        if (const auto drawn = m_drawn.find(number); drawn != m_drawn.end())
            painter.drawImage(page, drawn->second.picture);
    }
    drawNextPage();
}

void PageOverview::resizeEvent(QResizeEvent * /*event*/)
{
    setColumns(m_columns);
}

void PageOverview::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QAbstractScrollArea::wheelEvent(event);
    else if (event->angleDelta().y() > 0)
        zoomIn();
    else if (event->angleDelta().y() < 0)
        zoomOut();
}

} // namespace mazewright

#include "bookpanels/pagepreview.h"

#include "book/drawbookpage.h"
#include "drawing/paintercanvas.h"

#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPalette>
#include <QPen>
#include <QResizeEvent>
#include <QScrollBar>

namespace mazewright {
namespace {

constexpr int PageGap = 14;
/// On either side of the first page in view.
constexpr int PagesKept = 12;

} // namespace

PagePreview::PagePreview(const BookDocument &document, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_document(document)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    connect(&document, &BookDocument::changed, this, &PagePreview::followBook);
    followBook();
}

void PagePreview::select(int entry)
{
    m_selected = std::clamp(entry, -1, int(m_book->entries.size()) - 1);
    if (m_selected >= 0
        && !viewport()->rect().contains(pageRect(m_pagination->pageOfPuzzle(m_selected)).center()))
        showPage(m_pagination->pageOfPuzzle(m_selected));
    viewport()->update();
    emit selectionChanged();
}

void PagePreview::showPage(int number)
{
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pageRect(number).top() - PageGap);
}

void PagePreview::followBook()
{
    const bool reflows =
        m_book && m_book->layout != m_document.book().layout && m_selected >= 0
        && viewport()->rect().intersects(pageRect(m_pagination->pageOfPuzzle(m_selected)));
    m_book = std::make_shared<const Book>(m_document.book());
    m_pagination = std::make_shared<const Pagination>(m_book->layout, int(m_book->entries.size()));
    m_selected = std::min(m_selected, int(m_book->entries.size()) - 1);
    arrange();
    if (reflows)
        select(m_selected);
    else
        emit selectionChanged();
}

void PagePreview::arrange()
{
    const QSizeF page = m_book->layout.page;
    const QSize room = viewport()->size();
    const auto sizeIn = [&](int columns) {
        return page
            .scaled(double(room.width() - PageGap) / columns - PageGap, room.height() - 2 * PageGap,
                    Qt::KeepAspectRatio)
            .toSize()
            .expandedTo({8, 8});
    };
    // Two pages side by side, as in the open book, unless that would make them much smaller.
    m_columns =
        m_pagination->pageCount() > 1 && sizeIn(2).width() > 0.6 * sizeIn(1).width() ? 2 : 1;
    m_pageSize = sizeIn(m_columns);
    const int rows = placeOf(m_pagination->pageCount()) / m_columns + 1;
    verticalScrollBar()->setRange(
        0, std::max(0, rows * (m_pageSize.height() + PageGap) + PageGap - room.height()));
    verticalScrollBar()->setPageStep(m_pageSize.height() + PageGap);

    m_job.cancel();
    for (auto &[number, drawn] : m_drawn)
        drawn.isStale = true;
    viewport()->update();
}

// A bound book's first page is on the right, with nothing facing it.
int PagePreview::placeOf(int number) const
{
    return m_columns == 2 && m_book->layout.mirroredMargins ? number : number - 1;
}

QRect PagePreview::pageRect(int number) const
{
    const int left =
        (viewport()->width() + PageGap - m_columns * (m_pageSize.width() + PageGap)) / 2;
    return {QPoint(left + placeOf(number) % m_columns * (m_pageSize.width() + PageGap),
                   PageGap + placeOf(number) / m_columns * (m_pageSize.height() + PageGap)
                       - verticalScrollBar()->value()),
            m_pageSize};
}

std::pair<int, int> PagePreview::pagesInView() const
{
    const auto firstInRowAt = [this](int y) {
        return y / (m_pageSize.height() + PageGap) * m_columns + 1 - placeOf(1);
    };
    const int top = verticalScrollBar()->value();
    return {std::max(1, firstInRowAt(top)),
            std::min(m_pagination->pageCount(),
                     firstInRowAt(top + viewport()->height()) + m_columns - 1)};
}

QRectF PagePreview::slotRect(int number, const PlacedMaze &maze) const
{
    const double scale = m_pageSize.width() / m_book->layout.page.width();
    const QRect page = pageRect(number);
    return QTransform(scale, 0, 0, scale, page.left(), page.top())
        .mapRect(toQRect(maze.slot.grown(2)));
}

int PagePreview::nextPageToDraw() const
{
    const auto [first, last] = pagesInView();
    for (int number = first; number <= last; ++number) {
        if (const auto drawn = m_drawn.find(number);
            drawn == m_drawn.end() || drawn->second.isStale)
            return number;
    }
    return 0;
}

void PagePreview::drawNextPage()
{
    const int number = nextPageToDraw();
    if (number == 0 || m_job.isRunning())
        return;
    const auto draw = [book = m_book, pagination = m_pagination, number,
                       size = m_pageSize * devicePixelRatioF()](Progress &) {
        const PageLayout page = layOutPage(*book, *pagination, number);
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        const double scale = size.width() / book->layout.page.width();
        painter.scale(scale, scale);
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        drawBookPage(*book, page, canvas);
        return DrawnPage{picture.copy(), page.mazes};
    };
    m_job.start(draw, [this, number](DrawnPage drawn) {
        m_drawn[number] = std::move(drawn);
        std::erase_if(m_drawn, [first = pagesInView().first](const auto &page) {
            return std::abs(page.first - first) > PagesKept;
        });
        viewport()->update();
    });
}

void PagePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Midlight));
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    const auto [first, last] = pagesInView();
    for (int number = first; number <= last; ++number) {
        painter.fillRect(pageRect(number).translated(1, 2), palette().color(QPalette::Mid));
        painter.fillRect(pageRect(number), Qt::white);
        const auto drawn = m_drawn.find(number);
        if (drawn == m_drawn.end())
            continue;
        painter.drawImage(pageRect(number), drawn->second.picture);
        for (const PlacedMaze &maze : drawn->second.mazes) {
            if (maze.entry == m_selected)
                painter.drawRect(slotRect(number, maze).toRect());
        }
    }
    drawNextPage();
}

void PagePreview::resizeEvent(QResizeEvent * /*event*/)
{
    const int top = m_pageSize.isEmpty() ? 1 : pagesInView().first;
    const QSize before = m_pageSize;
    arrange();
    if (m_pageSize != before)
        showPage(top);
}

void PagePreview::mousePressEvent(QMouseEvent *event)
{
    m_selected = -1;
    for (const auto &[number, drawn] : m_drawn) {
        for (const PlacedMaze &maze : drawn.mazes) {
            if (slotRect(number, maze).contains(event->position())
                && maze.entry < std::ssize(m_book->entries))
                m_selected = maze.entry;
        }
    }
    viewport()->update();
    emit selectionChanged();
}

void PagePreview::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (m_selected >= 0)
        emit activated();
}

void PagePreview::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        select(std::max(0, m_selected + (event->key() == Qt::Key_Left ? -1 : 1)));
    else if (event->key() == Qt::Key_Return && m_selected >= 0)
        emit activated();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace mazewright

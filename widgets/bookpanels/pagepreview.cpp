#include "bookpanels/pagepreview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace mazewright {

PagePreview::PagePreview(const BookDocument &document, QWidget *parent)
    : PageOverview(document, parent)
{
    connect(&document, &BookDocument::changed, this, &PagePreview::followChange);
}

int PagePreview::selectedPage() const
{
    if (m_selected >= 0)
        return pagination().pageOfPuzzle(m_selected);
    return m_selectedOwn >= 0 ? pagination().pageOfOwn(m_selectedOwn) : m_otherPage;
}

void PagePreview::select(int entry)
{
    m_selected = std::clamp(entry, -1, int(book().entries.size()) - 1);
    m_selectedOwn = -1;
    m_otherPage = 0;
    announceSelection();
}

void PagePreview::selectOwnPage(int index)
{
    selectPage(pagination().pageOfOwn(index));
    announceSelection();
}

void PagePreview::selectPage(int number)
{
    const PagePlan plan = number > 0 ? pagination().page(number) : PagePlan{PagePlan::Kind::Blank};
    m_selected = plan.kind == PagePlan::Kind::Puzzles ? plan.first : -1;
    m_selectedOwn = plan.kind == PagePlan::Kind::Own ? plan.first : -1;
    m_otherPage = m_selected < 0 && m_selectedOwn < 0 ? number : 0;
}

void PagePreview::announceSelection()
{
    if (const int number = selectedPage();
        number > 0 && !viewport()->rect().contains(pageRect(number).center()))
        showPage(number);
    viewport()->update();
    emit selectionChanged();
}

void PagePreview::followChange()
{
    const BookLayout layout = book().layout;
    const bool wasInView =
        selectedPage() > 0 && viewport()->rect().intersects(pageRect(selectedPage()));
    followBook();
    m_selected = std::min(m_selected, int(book().entries.size()) - 1);
    m_selectedOwn = std::min(m_selectedOwn, int(book().ownPages.size()) - 1);
    m_otherPage = std::min(m_otherPage, pagination().pageCount());
    if (wasInView && layout != book().layout)
        announceSelection();
    else
        emit selectionChanged();
}

void PagePreview::editCaption()
{
    announceSelection();
    const QRect caption = captionRect();
    emit captionOpened(new InPlaceEditor(
        book().entries[m_selected].puzzle.title, InPlaceEditor::Lines::One,
        caption.isEmpty() ? QRect(pageRect(selectedPage()).center(), QSize(1, 1)) : caption, this));
}

int PagePreview::entryAt(QPoint pixel) const
{
    const int number = pageNearest(pixel);
    if (const PageLayout *layout = layoutOf(number)) {
        for (const PlacedMaze &maze : layout->mazes) {
            if (pixelsOf(number, maze.slot.grown(2)).contains(pixel)
                && maze.entry < std::ssize(book().entries))
                return maze.entry;
        }
    }
    return -1;
}

int PagePreview::placeAt(QPoint pixel) const
{
    if (const int entry = entryAt(pixel); entry >= 0)
        return entry;
    int entry = 0;
    while (entry + 1 < std::ssize(book().entries)
           && pagination().pageOfPuzzle(entry) < pageNearest(pixel))
        ++entry;
    return entry;
}

QRect PagePreview::slotOf(int entry) const
{
    const int number = pagination().pageOfPuzzle(entry);
    if (const PageLayout *layout = layoutOf(number)) {
        if (const auto maze = std::ranges::find(layout->mazes, entry, &PlacedMaze::entry);
            maze != layout->mazes.end())
            return pixelsOf(number, maze->slot.grown(2));
    }
    return pageRect(number);
}

QRect PagePreview::captionRect() const
{
    if (const PageLayout *layout = m_selected < 0 ? nullptr : layoutOf(selectedPage())) {
        for (const PageItem &item : layout->page.items) {
            if (const QRect box = pixelsOf(selectedPage(), item.bounds());
                item.role == PageItem::Role::Title && slotOf(m_selected).contains(box.center()))
                return box;
        }
    }
    return {};
}

void PagePreview::paintEvent(QPaintEvent *event)
{
    PageOverview::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    const auto [first, last] = pagesInView();
    for (int number = first; number <= last; ++number) {
        for (const PlacedMaze &maze :
             layoutOf(number) ? layoutOf(number)->mazes : std::vector<PlacedMaze>()) {
            if (maze.entry == m_selected)
                painter.drawRect(pixelsOf(number, maze.slot.grown(2)));
        }
    }
    if (m_selected < 0 && selectedPage() > 0)
        painter.drawRect(pageRect(selectedPage()));
    if (m_draggedTo)
        paintDropMark(painter);
}

// What is dragged forward lands behind its target, and what is dragged back lands in front.
void PagePreview::paintDropMark(QPainter &painter) const
{
    const int from = m_selected >= 0 ? m_selected : selectedPage();
    const int to = m_selected >= 0 ? placeAt(*m_draggedTo) : pageNearest(*m_draggedTo);
    const QRect target = m_selected >= 0 ? slotOf(to) : pageRect(to);
    if (to != from)
        painter.fillRect(to > from ? target.right() + 3 : target.left() - 8, target.top(), 5,
                         target.height(), palette().color(QPalette::Highlight));
}

void PagePreview::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->pos();
    m_draggedTo.reset();
    const int number = pageNearest(m_pressed);
    selectPage(number <= pagination().pageCount() && pageRect(number).contains(m_pressed) ? number
                                                                                          : 0);
    if (const int entry = entryAt(m_pressed); entry >= 0 && m_selectedOwn < 0)
        m_selected = entry;
    viewport()->update();
    emit selectionChanged();
}

void PagePreview::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::LeftButton || (m_selected < 0 && m_selectedOwn < 0)
        || (!m_draggedTo
            && (event->pos() - m_pressed).manhattanLength()
                   < 2 * QApplication::startDragDistance()))
        return;
    m_draggedTo = event->pos();
    const int beyond = event->pos().y()
                       - std::clamp(event->pos().y(), 30, std::max(30, viewport()->height() - 30));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    viewport()->update();
}

void PagePreview::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_draggedTo, std::nullopt))
        return;
    viewport()->update();
    if (m_selected >= 0)
        emit mazeDragged(placeAt(event->pos()));
    else if (m_selectedOwn >= 0)
        emit ownPageDragged(pageNearest(event->pos()));
}

void PagePreview::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (captionRect().contains(event->pos()))
        editCaption();
    else if (m_selected >= 0 || m_selectedOwn >= 0)
        emit activated();
}

void PagePreview::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int step = event->key() == Qt::Key_Left ? -1 : 1;
        const int next = m_selected + step;
        if (m_selected >= 0 && next >= 0 && next < std::ssize(book().entries)
            && std::abs(pagination().pageOfPuzzle(next) - selectedPage()) <= 1)
            m_selected = next;
        else
            selectPage(std::min(std::max(1, selectedPage() + step), pagination().pageCount()));
        announceSelection();
    } else if (event->key() == Qt::Key_Return && (m_selected >= 0 || m_selectedOwn >= 0)) {
        emit activated();
    } else {
        PageOverview::keyPressEvent(event);
    }
}

} // namespace mazewright

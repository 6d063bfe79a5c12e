#include "documents/bookpagesource.h"

#include "book/cover.h"
#include "book/drawbookpage.h"
#include "book/preflight.h"
#include "drawing/paintercanvas.h"

namespace mazewright {

BookPageSource::BookPageSource(BookDocument &book, int index, QObject *parent)
    : PageSource(book, parent)
    , m_book(book)
    , m_index(index)
    , m_ownPageCount(book.book().ownPages.size())
{
    connect(&book, &BookDocument::changed, this, &BookPageSource::followBook);
    followBook();
}

void BookPageSource::followBook()
{
    const Book &book = m_book.book();
    if (!isCover() && book.ownPages.size() != m_ownPageCount) {
        m_book.disconnect(this);
        emit lost();
        return;
    }
    m_page = isCover() ? coverOf(book) : book.ownPages[m_index].page.resized(book.layout.page);
    emit changed();
}

void BookPageSource::setPage(const QString &name, Page page, Gesture gesture)
{
    Book book = m_book.book();
    if (isCover())
        setCover(book, std::move(page));
    else
        book.ownPages[m_index].page = std::move(page);
    m_book.replace(name, std::move(book), gesture);
}

PageSource::Painter BookPageSource::painter() const
{
    return [book = m_book.book(), isCover = isCover()](const Page &page, const Rect &,
                                                       PainterCanvas &canvas) {
        if (isCover)
            drawCover(book, page, canvas);
        else
            drawBookPage(book, {filledIn(page, book.layout)}, canvas);
    };
}

PageSource::Checker BookPageSource::checker() const
{
    return [book = m_book.book(), index = m_index] {
        const Pagination pagination(book);
        return index == Cover ? faultsOfCover(book)
                              : faultsOfPage(book, pagination, pagination.pageOfOwn(index));
    };
}

std::vector<PageGuide> BookPageSource::guides() const
{
    const Book &book = m_book.book();
    if (!isCover()) {
        const Pagination pagination(book);
        return {{pagination.contentArea(book.layout, pagination.pageOfOwn(m_index))}};
    }
    const CoverParts parts(book);
    return {{parts.front.grown(-CoverParts::TrimMargin), Text::tr("Front")},
            {parts.back.grown(-CoverParts::TrimMargin), Text::tr("Back", "of a cover")},
            {parts.back},
            {parts.front},
            {parts.spine},
            {parts.barcode, Text::tr("Barcode")}};
}

} // namespace mazewright

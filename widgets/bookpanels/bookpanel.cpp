#include "bookpanels/bookpanel.h"

#include "prompts/longwork.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace mazewright {

bool changeBook(QWidget *parent, BookDocument &document, const QString &step,
                const std::function<void(Book &, Progress &)> &change)
{
    const auto work = [change, before = document.book()](Progress &progress) {
        Book book = before;
        change(book, progress);
        return book;
    };
    // A maze that was being saved may reach the book meanwhile, and the change must build on that.
    const std::uint64_t revision = document.revision();
    std::optional<Book> book =
        computeWithProgress(parent, BookPanel::tr("Making mazes…"),
                            BookPanel::tr("The book was left as it was."), work);
    if (book && revision != document.revision())
        return changeBook(parent, document, step, change);
    if (book)
        document.replace(step, std::move(*book));
    return book.has_value();
}

BookPanel::BookPanel(BookDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    m_pause.setInterval(350);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (QApplication::mouseButtons() == Qt::NoButton && !isUserHeldUp())
            flush();
    });
    connect(&document, &BookDocument::changed, this, &BookPanel::refresh);
}

void BookPanel::flush()
{
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    store();
    // If that failed, the fields go back to what the book says.
    refresh();
}

void BookPanel::storeSoon()
{
    if (!m_isBusy)
        m_pause.start();
}

void BookPanel::refresh()
{
    const QScopedValueRollback busy(m_isBusy, true);
    m_pause.stop();
    showBook(m_document.book());
}

} // namespace mazewright

#pragma once

#include "base/progress.h"
#include "documents/bookdocument.h"

#include <QTimer>
#include <QWidget>

namespace mazewright {

/// Makes one undo step of a change that may generate mazes, with progress and cancel. If it fails,
/// the user is told why and the book stays as it was. The change must own all that it uses.
bool changeBook(QWidget *parent, BookDocument &document, const QString &step,
                const std::function<void(Book &, Progress &)> &change);

/// A form whose fields show part of a book and are stored back into it. Storing may generate
/// hundreds of mazes, so it waits until the user has stopped typing or spinning.
class BookPanel : public QWidget
{
    Q_OBJECT

public:
    bool isWaiting() const { return m_pause.isActive(); }
    /// Stores at once whatever is still waiting.
    void flush();

protected:
    BookPanel(BookDocument &document, QWidget *parent);

    BookDocument &document() const { return m_document; }
    /// For the fields' signals. It does nothing while they are being filled from the book.
    void storeSoon();
    void refresh();

    virtual void showBook(const Book &book) = 0;
    virtual void store() = 0;

private:
    BookDocument &m_document;
    QTimer m_pause;
    bool m_isBusy = false;
};

} // namespace mazewright

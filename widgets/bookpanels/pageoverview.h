#pragma once

#include "book/pagelayout.h"
#include "bookpanels/pagegrid.h"
#include "documents/bookdocument.h"
#include "qtbase/job.h"

#include <QAbstractScrollArea>
#include <QImage>

#include <map>

namespace mazewright {

/// The book's pages, as they will print, in rows to scroll through and zoom. Only those in view are
/// drawn, in the background, so its cost does not grow with the book.
class PageOverview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    void showPage(int number);
    /// In the viewport's coordinates.
    QRect pageRect(int number) const;
    /// Whether every page in view is drawn as the book now is.
    bool isUpToDate() const { return nextPageToDraw() == 0; }

    /// By fewer or more pages to a row.
    void zoomIn();
    void zoomOut();
    /// All pages at once, as far as that goes; and from there back to the usual size.
    void toggleOverview();

protected:
    PageOverview(const BookDocument &document, QWidget *parent);

    const Book &book() const { return *m_book; }
    const Pagination &pagination() const { return *m_pagination; }
    std::pair<int, int> pagesInView() const;
    int pageNearest(QPoint pixel) const;
    /// Null until the page has been drawn.
    const PageLayout *layoutOf(int number) const;
    QRect pixelsOf(int number, const Rect &box) const;
    void followBook();

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct DrawnPage
    {
        QImage picture;
        PageLayout layout;
        /// A stale picture is shown until its successor is ready, so that nothing flickers.
        bool isStale = false;
    };

    PageGrid gridOf(int columns) const;
    void setColumns(int columns);
    void arrange();
    int nextPageToDraw() const;
    void drawNextPage();

    const BookDocument &m_document;
    /// A snapshot that the worker shares.
    std::shared_ptr<const Book> m_book;
    std::shared_ptr<const Pagination> m_pagination;
    /// As for PageGrid.
    int m_columns = 0;
    PageGrid m_grid;
    std::map<int, DrawnPage> m_drawn;
    Job m_job;
};

} // namespace mazewright

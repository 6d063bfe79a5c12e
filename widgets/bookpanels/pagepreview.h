#pragma once

#include "book/pagelayout.h"
#include "documents/bookdocument.h"
#include "qtbase/job.h"

#include <QAbstractScrollArea>

#include <map>

namespace mazewright {

/// The book's pages, as they will print, in rows to scroll through. Only those in view are drawn,
/// in the background, so its cost does not grow with the book. A click selects a maze.
class PagePreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PagePreview(const BookDocument &document, QWidget *parent = nullptr);

    /// The index of an entry, or -1.
    int selected() const { return m_selected; }
    /// Also scrolls to it.
    void select(int entry);
    void showPage(int number);

    /// In the viewport's coordinates.
    QRect pageRect(int number) const;
    /// Whether every page in view is drawn as the book now is.
    bool isUpToDate() const { return nextPageToDraw() == 0; }

signals:
    void selectionChanged();
    /// By a double click or Return.
    void activated();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct DrawnPage
    {
        QImage picture;
        std::vector<PlacedMaze> mazes;
        /// A stale picture is shown until its successor is ready, so that nothing flickers.
        bool isStale = false;
    };

    void followBook();
    void arrange();
    int placeOf(int number) const;
    std::pair<int, int> pagesInView() const;
    QRectF slotRect(int number, const PlacedMaze &maze) const;
    int nextPageToDraw() const;
    void drawNextPage();

    const BookDocument &m_document;
    /// A snapshot that the worker shares.
    std::shared_ptr<const Book> m_book;
    std::shared_ptr<const Pagination> m_pagination;
    QSize m_pageSize;
    int m_columns = 1;
    int m_selected = -1;
    std::map<int, DrawnPage> m_drawn;
    Job m_job;
};

} // namespace mazewright

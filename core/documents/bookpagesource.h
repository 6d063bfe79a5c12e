#pragma once

#include "documents/bookdocument.h"
#include "documents/pagesource.h"

namespace mazewright {

/// A book's cover, or one of its own pages.
class BookPageSource final : public PageSource
{
    Q_OBJECT

public:
    static constexpr int Cover = -1;

    /// The index is that of an own page, or Cover.
    BookPageSource(BookDocument &book, int index, QObject *parent = nullptr);

    bool isCover() const { return m_index == Cover; }

    Page page() const override { return m_page; }
    void setPage(const QString &name, Page page, Gesture gesture) override;
    Painter painter() const override;
    Checker checker() const override;
    std::vector<PageGuide> guides() const override;
    QString usualFont() const override { return m_book.book().layout.font; }

signals:
    /// Own pages have come or gone, so the index may be another's. The source must be dropped.
    void lost();

private:
    void followBook();

    BookDocument &m_book;
    int m_index;
    std::size_t m_ownPageCount;
    Page m_page;
};

} // namespace mazewright

#pragma once

#include "book/book.h"
#include "documents/mazedocument.h"
#include "documents/pagesource.h"

namespace mazewright {

/// The sheet of an open maze. That of a book's maze is shown and checked as the book prints it.
class MazePageSource final : public PageSource
{
    Q_OBJECT

public:
    explicit MazePageSource(MazeDocument &maze, QObject *parent = nullptr);

    MazeDocument &maze() const { return m_maze; }
    /// The document's puzzle, with the usual page if it has none.
    Puzzle laidOut() const;
    /// Whether a book decides the paper.
    bool isInBook() const;

    Page page() const override { return m_page; }
    void setPage(const QString &name, Page page, Gesture gesture) override;
    Painter painter() const override;
    Checker checker() const override;
    std::vector<PageGuide> guides() const override;
    QString usualFont() const override;
    bool fillsInTitle() const override { return isInBook(); }
    bool holdsPuzzle() const override { return true; }
    Document::Update clearingRoom(std::optional<Point> left, Gesture gesture) override;
    Document::Update fillingRoom(Point point, Gesture gesture) override;

private:
    struct InBook
    {
        Book book;
        int entry;
    };

    /// With the maze as it now is. Missing unless its book gives it a page to itself.
    std::optional<InBook> inBook() const;
    void followDocument();

    MazeDocument &m_maze;
    Page m_page;
};

} // namespace mazewright

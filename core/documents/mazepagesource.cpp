#include "documents/mazepagesource.h"

#include "book/drawbookpage.h"
#include "book/preflight.h"
#include "documents/bookmazedocument.h"
#include "drawing/paintercanvas.h"
#include "drawing/storedpicture.h"
#include "page/drawpage.h"
#include "page/pagechecks.h"
#include "page/pagerooms.h"
#include "page/puzzlepage.h"
#include "print/pagesize.h"
#include "qtbase/qgeometry.h"

namespace mazewright {

MazePageSource::MazePageSource(MazeDocument &maze, QObject *parent)
    : PageSource(maze, parent)
    , m_maze(maze)
{
    connect(&maze, &MazeDocument::mazeChanged, this, &MazePageSource::followDocument);
    connect(&maze, &MazeDocument::detailsChanged, this, &MazePageSource::followDocument);
    if (const auto *book = qobject_cast<BookDocument *>(maze.container()))
        connect(book, &BookDocument::changed, this, &MazePageSource::followDocument);
    followDocument();
}

Puzzle MazePageSource::laidOut() const
{
    Puzzle puzzle = m_maze.puzzle();
    puzzle.page = m_page;
    return puzzle;
}

bool MazePageSource::isInBook() const
{
    const auto *part = qobject_cast<BookMazeDocument *>(&m_maze);
    return part && part->index() >= 0;
}

std::optional<MazePageSource::InBook> MazePageSource::inBook() const
{
    if (!isInBook())
        return std::nullopt;
    InBook place{static_cast<BookDocument *>(m_maze.container())->book(),
                 static_cast<BookMazeDocument &>(m_maze).index()};
    place.book.entries[place.entry].puzzle = m_maze.puzzle();
    return place.book.layout.puzzlesPerPage == 1 ? std::optional(place) : std::nullopt;
}

void MazePageSource::followDocument()
{
    const Puzzle &puzzle = m_maze.puzzle();
    if (const std::optional<InBook> place = inBook()) {
        m_page = puzzle.page ? pageOf(onPaper(puzzle, place->book.layout.page))
                             : usualPageOf(place->book, place->entry);
        m_page.fillIn(PageItem::Role::Title, puzzle.title);
        if (const PageTheme *theme = place->book.themeOf(place->book.entries[place->entry]))
            theme->updateInstruction(m_page, puzzle.look);
    } else if (puzzle.page) {
        m_page = pageOf(puzzle);
    } else {
        const Rect bounds = puzzle.maze.grid().geometry().bounds();
        m_page = pageOf(puzzle, suitsLandscape(bounds) ? usualPaper().transposed() : usualPaper());
    }
    emit changed();
}

void MazePageSource::setPage(const QString &name, Page page, Gesture gesture)
{
    m_maze.replace(name, withPage(laidOut(), std::move(page)), gesture);
}

PageSource::Painter MazePageSource::painter() const
{
    return [before = laidOut(), place = inBook()](const Page &page, const Rect &inView,
                                                  PainterCanvas &canvas) {
        const Puzzle puzzle = withPage(before, page);
        if (!place) {
            drawPage(
                *puzzle.page,
                [&](const PageItem &) {
                    placeOfMaze(puzzle).preview({puzzle.maze, puzzle.look}, inView, canvas);
                },
                canvas);
            return;
        }
        Book book = place->book;
        book.entries[place->entry].puzzle = puzzle;
        const Pagination pagination(book);
        drawBookPage(book, layOutPage(book, pagination, pagination.pageOfPuzzle(place->entry)),
                     canvas);
    };
}

PageSource::Checker MazePageSource::checker() const
{
    return [puzzle = laidOut(), place = inBook(), sharesPage = isInBook()] {
        if (place) {
            const Pagination pagination(place->book);
            return faultsOfPage(place->book, pagination, pagination.pageOfPuzzle(place->entry));
        }
        std::vector<Text> faults = faultsOfSheet(*puzzle.page, {puzzle.maze, puzzle.look});
        if (sharesPage)
            faults.push_back(Text::tr(
                "the book has several puzzles a page, so it prints the maze without this page"));
        return faults;
    };
}

std::vector<PageGuide> MazePageSource::guides() const
{
    if (const std::optional<InBook> place = inBook()) {
        const Pagination pagination(place->book);
        return {
            {pagination.contentArea(place->book.layout, pagination.pageOfPuzzle(place->entry))}};
    }
    return {{m_page.bounds().grown(-std::min(m_page.size.width(), m_page.size.height()) / 20)}};
}

QString MazePageSource::usualFont() const
{
    const std::optional<InBook> place = inBook();
    return place ? place->book.layout.font : QString();
}

Document::Update MazePageSource::clearingRoom(std::optional<Point> left, Gesture gesture)
{
    const std::optional<PageItem> item = selectedItem();
    if (!item || !standsInMaze(*item, laidOut()))
        return nullptr;
    return [this, before = laidOut(), item = *item, left, gesture](Progress &progress) {
        Puzzle puzzle = before;
        if (coversWalls(item, {puzzle.maze, puzzle.look}, placeOfMaze(puzzle))) {
            const QRectF box = item.kind == PageItem::Kind::Picture && item.angle == 0
                                   ? pictureRect(toQRect(item.box), item.picture)
                                   : toQRect(item.bounds());
            puzzle = withRoomUnder(left ? withoutRoomAt(puzzle, *left, progress) : puzzle,
                                   toRect(box), progress);
        }
        return [this, puzzle, gesture] { m_maze.replace(tr("Clear a Room"), puzzle, gesture); };
    };
}

Document::Update MazePageSource::fillingRoom(Point point, Gesture gesture)
{
    return [this, before = laidOut(), point, gesture](Progress &progress) {
        return [this, puzzle = withoutRoomAt(before, point, progress), gesture] {
            m_maze.replace(tr("Clear a Room"), puzzle, gesture);
        };
    };
}

} // namespace mazewright

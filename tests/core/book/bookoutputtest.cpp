#include "base/catalogue.h"
#include "book/bookexport.h"
#include "book/fillsection.h"
#include "book/pagelayout.h"
#include "maze/distances.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QImage>
#include <QProcess>

namespace mazewright {
namespace {

QImage renderedPage(const QString &pdf, int number, int dpi)
{
    return QImage::fromData(outputOf("pdftoppm", {"-gray", "-r", QString::number(dpi), "-f",
                                                  QString::number(number), "-singlefile", pdf}));
}

/// The passages of a printed square maze, and the cells whose middle is black.
struct Printed
{
    std::vector<SideSet> passages;
    std::set<CellId> marked;
};

Printed readPrinted(const QImage &page, int dpi, const PlacedMaze &placed, const Grid &grid)
{
    const auto greyAt = [&](Point point) {
        const Point pixel = (placed.origin + point * placed.cellSize) * (dpi / MillimetresPerInch);
        return qGray(page.pixel(int(pixel.x), int(pixel.y)));
    };
    Printed printed{std::vector<SideSet>(grid.cellCount())};
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (greyAt(grid.geometry().centre(cell)) < 60)
            printed.marked.insert(cell);
        // Off the middle, where a solution would pass.
        for (const Side side : grid.innerSides(cell)) {
            const Edge edge = grid.geometry().edge({cell, side});
            printed.passages[cell].set(side, greyAt(between(edge.from, edge.to, 0.22)) > 220);
        }
    }
    return printed;
}

} // namespace

class BookOutputTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Book bookOf(BookLayout layout, Section section)
    {
        Book book{.layout = std::move(layout), .sections = {std::move(section)}};
        fillSections(book, m_progress);
        return book;
    }

private slots:
    void thePdfIsSoundWithEmbeddedFontsAndCleanMargins()
    {
        const Scratch scratch;
        BookLayout layout = findById(bookPresets(), "print-on-demand")->make().layout;
        layout.nameLines = layout.titleOnEveryPage = true;
        const Book book =
            bookOf(layout, {.count = 10,
                            .lastLevel = 4,
                            .grids = {"square", "hex", "triangle", "polar", "voronoi", "blocks"},
                            .outlines = {"none", "none", "none", "none", "star"}});
        const QString pdf = scratch.write("book.pdf", encodeBookPdf(book, m_progress));
        QCOMPARE(QProcess::execute("qpdf", {"--check", pdf}), 0);
        const QByteArrayList fonts = outputOf("pdffonts", {pdf}).trimmed().split('\n').mid(2);
        QVERIFY(!fonts.isEmpty());
        for (const QByteArray &font : fonts)
            QCOMPARE(font.simplified().split(' ').end()[-5], "yes");

        constexpr int dpi = 50;
        const Pagination pagination(layout, 10);
        VERIFY_CONTAINS(QString::fromUtf8(outputOf("pdfinfo", {pdf})).simplified(), "Pages: 15");
        for (int number = 1; number <= pagination.pageCount(); ++number) {
            const QImage page = renderedPage(pdf, number, dpi);
            const Rect allowed = pagination.contentArea(layout, number).grown(0.6);
            int ink = 0;
            for (int y = 0; y < page.height(); ++y) {
                for (int x = 0; x < page.width(); ++x) {
                    if (qGray(page.pixel(x, y)) == 255)
                        continue;
                    ++ink;
                    QVERIFY2(allowed.contains(Point{x + 0.5, y + 0.5} * (MillimetresPerInch / dpi)),
                             qPrintable(QString::number(number)));
                }
            }
            QVERIFY(ink > 50);
        }
    }

    void eachPrintedSolutionSolvesThePuzzleOnThePageThatItNames()
    {
        constexpr int dpi = 200;
        const Scratch scratch;
        const Book book = bookOf({.title = "T", .puzzlesPerPage = 2},
                                 {.count = 7, .firstLevel = 2, .lastLevel = 2});
        const QString pdf = scratch.write("book.pdf", encodeBookPdf(book, m_progress));
        const Pagination pagination(book.layout, 7);
        for (int entry = 0; entry < 7; ++entry) {
            const int puzzlePage = 2 + entry / 2;
            const int solutionPage = 6 + entry / 4;
            const QString number = QString::number(solutionPage);
            VERIFY_CONTAINS(
                QString::fromUtf8(outputOf("pdftotext", {"-f", number, "-l", number, pdf, "-"}))
                    .simplified(),
                QString("Maze %1, page %2").arg(entry + 1).arg(puzzlePage));

            const GridPtr grid = book.entries[entry].puzzle.maze.sharedGrid();
            const Printed puzzle =
                readPrinted(renderedPage(pdf, puzzlePage, dpi), dpi,
                            layOutPage(book, pagination, puzzlePage).mazes.at(entry % 2), *grid);
            const Printed solution =
                readPrinted(renderedPage(pdf, solutionPage, dpi), dpi,
                            layOutPage(book, pagination, solutionPage).mazes.at(entry % 4), *grid);
            QVERIFY(puzzle.marked.empty());
            QVERIFY(solution.passages == puzzle.passages);

            Maze seen(grid, Maze::Fill::Full);
            std::ranges::copy(puzzle.passages, seen.editPassages());
            seen.setEnds({0, {grid->cellCount() - 1}});
            const std::vector<CellId> path = shortestPath(seen);
            QVERIFY(!path.empty() && solution.marked == std::set<CellId>(path.begin(), path.end()));
        }
    }

    void filesAreWrittenAllOrNotAtAll()
    {
        const Scratch scratch;
        const Book book = bookOf({}, {.count = 2, .lastLevel = 3});
        const Format &svg = *findById(formats(), "svg");
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportBookFiles(book, BookFiles::PerPage, svg,
                                                            scratch.path("p{n}.svg"), cancelled));

        // Room for the first maze's files but not for the second's.
        const qint64 room =
            encodePuzzle(book.entries[0].puzzle, svg, {.solution = true}).bytes.size();
        QString error;
        {
            const FullDisk disk(room);
            error = errorOf([&] {
                exportBookFiles(book, BookFiles::PerMaze, svg, scratch.path("m{n}.svg"),
                                m_progress);
            });
        }
        VERIFY_CONTAINS(error, "m2.svg");
        QCOMPARE(scratch.names(), QStringList());

        exportBookFiles(book, BookFiles::PerMaze, svg, scratch.path("m{n}.svg"), m_progress);
        QCOMPARE(scratch.names(),
                 QStringList({"m1-solution.svg", "m1.svg", "m2-solution.svg", "m2.svg"}));
        exportBookFiles(book, BookFiles::PerPage, *findById(formats(), "png"),
                        scratch.path("p{n}.png"), m_progress);
        QCOMPARE(QImage(scratch.path("p3.png")).size(), QSize(2480, 3508));
    }
};

MAZEWRIGHT_SUITE(BookOutputTest)

} // namespace mazewright

#include "bookoutputtest.moc"

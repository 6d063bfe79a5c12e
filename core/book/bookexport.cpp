#include "book/bookexport.h"

#include "book/cover.h"
#include "book/drawbookpage.h"
#include "drawing/svgcanvas.h"
#include "formats/raster.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

QByteArray encodePicture(QSizeF size, const QString &title, const Format &format,
                         bool isTransparent, const std::function<void(Canvas &)> &draw)
{
    if (format.id == "svg") {
        SvgCanvas canvas(size, title);
        if (!isTransparent)
            canvas.fillPaper();
        draw(canvas);
        return canvas.finish();
    }
    const int dpi = WriteOptions().dpi;
    return toPng(rasterise(size, dpi / MillimetresPerInch, draw, isTransparent), dpi);
}

QByteArray encodeMaze(const Book &book, const Puzzle &puzzle, const Format &format,
                      WriteOptions options)
{
    options.hasBlackMaze = book.layout.hasBlackMazes();
    options.ink = book.layout.ink();
    return encodePuzzle(puzzle, format, options).bytes;
}

bool hasSolutionFiles(const Book &book, BookFiles kind, const QString &path)
{
    return kind == BookFiles::PerMaze && book.layout.solutionsPerPage > 0
           && formatForFileName(path) != &nativeFormat();
}

int fileCount(const Book &book, BookFiles kind)
{
    return kind == BookFiles::PerPage ? Pagination(book).pageCount() : int(book.entries.size());
}

/// With leading zeros, so that the files sort in order.
QString numberedPath(QString path, int number, int count, const QString &suffix = {})
{
    return path.replace("{n}",
                        QString::number(number).rightJustified(QString::number(count).size(), u'0')
                            + suffix);
}

} // namespace

Printout printoutOf(const Book &book)
{
    const BookLayout &layout = book.layout;
    const double bleed = layout.bleed ? Bleed : 0;
    const Pagination pagination(book);
    const auto draw = [book, pagination, bleed](int number, Canvas &canvas) {
        PageLayout laidOut = layOutPage(book, pagination, number);
        const Point shift{number % 2 == 1 ? 0 : bleed, bleed};
        for (PageItem &item : laidOut.page.items)
            item.box = item.box.movedBy(shift);
        for (PlacedMaze &maze : laidOut.mazes)
            maze.origin = maze.origin + shift;
        drawBookPage(book, laidOut, canvas);
    };
    return {layout.page + QSizeF(bleed, 2 * bleed), pagination.pageCount(), draw,
            layout.printOnDemand ? std::nullopt : std::optional(layout.title)};
}

QByteArray encodeBookPdf(const Book &book, Progress &progress)
{
    return encodePdf(printoutOf(book), {}, &progress);
}

QByteArray encodeCoverPdf(const Book &book)
{
    const Page cover = coverOf(book);
    return encodePdf({cover.size, 1, [&](int, Canvas &canvas) { drawCover(book, cover, canvas); }});
}

QStringList bookFilePaths(const Book &book, BookFiles kind, const QString &path)
{
    const int count = fileCount(book, kind);
    QStringList paths;
    for (int number = 1; number <= count; ++number) {
        paths.append(numberedPath(path, number, count));
        if (hasSolutionFiles(book, kind, path))
            paths.append(numberedPath(path, number, count, "-solution"));
    }
    return paths;
}

void exportBookFiles(const Book &book, BookFiles kind, const Format &format, const QString &path,
                     Progress &progress, bool isTransparent)
{
    const Printout printout = printoutOf(book);
    const int count = fileCount(book, kind);
    FileBatch files(numberedPath(path, 1, count));
    for (int number = 1; number <= count; ++number) {
        progress.report(double(number - 1) / count);
        if (kind == BookFiles::PerPage) {
            files.add(numberedPath(path, number, count),
                      encodePicture(printout.size, book.layout.title, format, isTransparent,
                                    [&](Canvas &canvas) { printout.draw(number, canvas); }));
            continue;
        }
        const Puzzle &puzzle = book.entries[number - 1].puzzle;
        files.add(numberedPath(path, number, count),
                  encodeMaze(book, puzzle, format, {.transparent = isTransparent}));
        if (hasSolutionFiles(book, kind, path))
            files.add(
                numberedPath(path, number, count, "-solution"),
                encodeMaze(book, puzzle, format, {.solution = true, .transparent = isTransparent}));
    }
    progress.checkpoint();
    files.commit();
}

} // namespace mazewright

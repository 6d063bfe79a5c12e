#include "book/bookexport.h"

#include "book/drawpage.h"
#include "drawing/paintercanvas.h"
#include "drawing/svgcanvas.h"
#include "formats/puzzlepages.h"
#include "formats/raster.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace mazewright {
namespace {

QByteArray encodePage(const Book &book, const PageLayout &page, const Format &format)
{
    if (format.id == "svg") {
        SvgCanvas canvas(book.layout.page, book.layout.title);
        canvas.fillPaper();
        drawBookPage(book, page, canvas);
        return canvas.finish();
    }
    const int dpi = WriteOptions().dpi;
    return toPng(rasterise(book.layout.page, dpi / MillimetresPerInch,
                           [&](Canvas &canvas) { drawBookPage(book, page, canvas); }),
                 dpi);
}

int fileCount(const Book &book, BookFiles kind)
{
    const int mazes = int(book.entries.size());
    return kind == BookFiles::PerPage ? Pagination(book.layout, mazes).pageCount() : mazes;
}

/// With leading zeros, so that the files sort in order.
QString numberedPath(QString path, int number, int count, const QString &suffix = {})
{
    return path.replace("{n}",
                        QString::number(number).rightJustified(QString::number(count).size(), u'0')
                            + suffix);
}

} // namespace

void printBook(const Book &book, QPagedPaintDevice &device, int first, int last, Progress &progress)
{
    const Pagination pagination(book.layout, int(book.entries.size()));
    last = std::min(last, pagination.pageCount());
    if (first > last)
        throw Error(Text::tr("there are no pages to print"));
    QPainter painter;
    beginInMillimetres(painter, device);
    // A PDF's page is rounded to whole points, which is no reason to scale it.
    const QSizeF paper = paperOf(device);
    if (const double fit = std::min(paper.width() / book.layout.page.width(),
                                    paper.height() / book.layout.page.height());
        fit < 0.99)
        painter.scale(fit, fit);
    for (int number = first; number <= last; ++number) {
        progress.report(double(number - first) / (last - first + 1));
        if (number > first)
            device.newPage();
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        drawBookPage(book, layOutPage(book, pagination, number), canvas);
    }
}

QByteArray encodeBookPdf(const Book &book, Progress &progress)
{
    return makePdf(
        book.layout.page,
        book.layout.printOnDemand ? std::nullopt : std::optional(book.layout.title),
        [&](QPagedPaintDevice &pdf) { printBook(book, pdf, 1, MaxBookPages, progress); });
}

QStringList bookFilePaths(const Book &book, BookFiles kind, const QString &path)
{
    const int count = fileCount(book, kind);
    QStringList paths;
    for (int number = 1; number <= count; ++number) {
        paths.append(numberedPath(path, number, count));
        if (kind == BookFiles::PerMaze && book.layout.solutionsPerPage > 0)
            paths.append(numberedPath(path, number, count, "-solution"));
    }
    return paths;
}

void exportBookFiles(const Book &book, BookFiles kind, const Format &format, const QString &path,
                     Progress &progress)
{
    const Pagination pagination(book.layout, int(book.entries.size()));
    const int count = fileCount(book, kind);
    FileBatch files(numberedPath(path, 1, count));
    for (int number = 1; number <= count; ++number) {
        progress.report(double(number - 1) / count);
        if (kind == BookFiles::PerPage) {
            files.add(numberedPath(path, number, count),
                      encodePage(book, layOutPage(book, pagination, number), format));
            continue;
        }
        const Puzzle &puzzle = book.entries[number - 1].puzzle;
        files.add(numberedPath(path, number, count), encodePuzzle(puzzle, format).bytes);
        if (book.layout.solutionsPerPage > 0)
            files.add(numberedPath(path, number, count, "-solution"),
                      encodePuzzle(puzzle, format, {.solution = true}).bytes);
    }
    progress.checkpoint();
    files.commit();
}

} // namespace mazewright

#include "formats/puzzlepages.h"

#include "drawing/paintercanvas.h"
#include "drawing/theme.h"
#include "formats/picturecontent.h"
#include "print/pagesize.h"
#include "print/poster.h"
#include "qtbase/qtext.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace mazewright {
namespace {

void printFigure(QPainter &painter, QPagedPaintDevice &device, const Figure &figure,
                 const QString &title, int pagesAcross)
{
    if (pagesAcross <= 1) {
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        drawSheet(Sheet::onPage(figure, !title.isEmpty(), paperOf(device)), figure, title, canvas);
        return;
    }
    const Poster poster(figure, !title.isEmpty(), paperOf(device), pagesAcross);
    for (int index = 0; index < poster.pageCount(); ++index) {
        if (index > 0)
            device.newPage();
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        poster.drawLabel(index, canvas);
        canvas.clipTo(poster.printedArea());
        poster.drawPage(index, figure, title, canvas);
    }
}

} // namespace

void printPuzzle(const Puzzle &puzzle, const WriteOptions &options, QPagedPaintDevice &device,
                 Notes &notes)
{
    PictureContent content(puzzle, options, notes);
    const double cellSize =
        options.posterPages
        * Sheet::onPage(content.figure(), !content.title.isEmpty(), paperOf(device)).cellSize;
    content.checkCellSize(cellSize, notes);
    if (cellSize < 1)
        notes.push_back(Text::tr("the cells are under 1 mm wide on this page; a larger page or a "
                                 "poster would print better"));

    QPainter painter;
    beginInMillimetres(painter, device);
    Figure unsolved = content.figure();
    unsolved.route = nullptr;
    printFigure(painter, device, unsolved, content.title, options.posterPages);
    if (content.route.isEmpty())
        return;

    // Grey walls keep the solution readable on a black-and-white copy.
    Look &look = content.look;
    look.wallColour = theme::blend(look.wallColour.rgb(), look.floorColour.rgb(), 150);
    const Text caption = content.title.isEmpty()
                             ? Text::tr("Solution")
                             : Text::tr("%1: solution").arg(verbatim(content.title));
    device.newPage();
    printFigure(painter, device, content.figure(), options.plain ? QString() : toQString(caption),
                options.posterPages);
}

QSizeF paperOf(const QPagedPaintDevice &device)
{
    return device.pageLayout().fullRect(QPageLayout::Millimeter).size();
}

void beginInMillimetres(QPainter &painter, QPagedPaintDevice &device)
{
    if (!painter.begin(&device))
        throw Error(Text::tr("the printer could not be started"));
    const double dotsPerMillimetre = device.logicalDpiX() / MillimetresPerInch;
    painter.scale(dotsPerMillimetre, dotsPerMillimetre);
    painter.translate(-device.pageLayout().paintRect(QPageLayout::Millimeter).topLeft());
}

QByteArray makePdf(QSizeF page, const std::optional<QString> &title,
                   const std::function<void(QPagedPaintDevice &)> &print)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    if (title) {
        writer.setTitle(*title);
        writer.setCreator("Mazewright");
    }
    writer.setPageSize(QPageSize(page, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    print(writer);
    return bytes;
}

} // namespace mazewright

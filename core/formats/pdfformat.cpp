#include "pagesize.h"
#include "paintercanvas.h"
#include "picturecontent.h"
#include "qtext.h"
#include "theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace mazewright {
namespace {

void drawPdfPage(QPainter &painter, const Figure &figure, const QString &title, QSizeF page)
{
    PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
    drawSheet(Sheet::onPage(figure, !title.isEmpty(), page), figure, title, canvas);
}

QByteArray writePdf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    PictureContent content(puzzle, options, notes);
    const QSizeF page = options.page.value_or(A4Page);
    if (Sheet::onPage(content.figure(), !content.title.isEmpty(), page).cellSize < 1)
        notes.push_back(Text::tr(
            "the cells are under 1 mm wide on this page; a larger page would print better"));

    QByteArray bytes;
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(content.title);
    writer.setCreator("Mazewright");
    writer.setPageSize(QPageSize(page, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});

    QPainter painter(&writer);
    const double dotsPerMillimetre = writer.resolution() / MillimetresPerInch;
    painter.scale(dotsPerMillimetre, dotsPerMillimetre);
    Figure unsolved = content.figure();
    unsolved.route = nullptr;
    drawPdfPage(painter, unsolved, content.title, page);

    if (!content.route.isEmpty()) {
        // Grey walls keep the solution readable on a black-and-white copy.
        Look &look = content.look;
        look.wallColour = theme::blend(look.wallColour.rgb(), look.floorColour.rgb(), 150);
        const Text caption = content.title.isEmpty()
                                 ? Text::tr("Solution")
                                 : Text::tr("%1: solution").arg(verbatim(content.title));
        writer.newPage();
        drawPdfPage(painter, content.figure(), options.plain ? QString() : toQString(caption),
                    page);
    }
    painter.end();
    return bytes;
}

} // namespace

Format pdfFormat()
{
    return {.id = "pdf",
            .name = Text::tr("PDF document"),
            .extensions = {"pdf"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Page, Format::Solution},
            .write = writePdf,
            .usesFonts = true};
}

} // namespace mazewright

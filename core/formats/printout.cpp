#include "formats/printout.h"

#include "base/error.h"
#include "drawing/inkcanvas.h"
#include "drawing/paintercanvas.h"
#include "formats/pdfbatchcanvas.h"
#include "formats/pdfsplicer.h"
#include "print/pagesize.h"

#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace mazewright {

namespace {

/// `top` is where the paper starts, in millimetres below the device's own top. Only a PDF has a
/// splicer.
void paintPages(const Printout &printout, QPagedPaintDevice &device, const PrintChoices &choices,
                double top, Progress *progress, PdfSplicer *splicer)
{
    std::vector<int> pages(printout.pageCount);
    std::iota(pages.begin(), pages.end(), 1);
    pages = choices.pages.value_or(pages);
    std::erase_if(pages,
                  [&printout](int number) { return number < 1 || number > printout.pageCount; });
    if (pages.empty())
        throw Error(Text::tr("there are no pages to print"));

    QPainter painter;
    if (!painter.begin(&device))
        throw Error(Text::tr("the printer could not be started"));
    const double dotsPerMillimetre = device.logicalDpiX() / MillimetresPerInch;
    painter.scale(dotsPerMillimetre, dotsPerMillimetre);
    painter.translate(QPointF(0, top)
                      - device.pageLayout().paintRect(QPageLayout::Millimeter).topLeft());
    // Paper that is only rounded down is no reason to scale.
    const QSizeF paper = paperOf(device);
    if (const double fit = std::min(paper.width() / printout.size.width(),
                                    paper.height() / printout.size.height());
        fit < 0.99)
        painter.scale(fit, fit);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (progress)
            progress->report(double(index) / double(pages.size()));
        if (index > 0)
            device.newPage();
        PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
        std::optional<PdfBatchCanvas> batched;
        InkCanvas inked(splicer ? static_cast<Canvas &>(batched.emplace(canvas, *splicer)) : canvas,
                        {choices.isGrey ? Ink::Tones::Grey : Ink::Tones::Colour});
        printout.draw(pages[index], inked);
    }
}

QByteArray mediaBoxOf(QSizeF points)
{
    return "/MediaBox [0 0 " + QByteArray::number(points.width(), 'f', 6) + ' '
           + QByteArray::number(points.height(), 'f', 6);
}

} // namespace

// Qt rounds a page to whole points. So it gets the next larger one, the pages are drawn in its
// bottom left corner, and the size is then corrected in the file, by text of the same length.
void streamPdf(const Printout &printout, const ByteSink &sink, const PrintChoices &choices,
               Progress *progress)
{
    const QSizeF exact = choices.paper.value_or(printout.size) / MillimetresPerPoint;
    const QSizeF whole(std::ceil(exact.width() - 1e-6), std::ceil(exact.height() - 1e-6));
    PdfSplicer splicer(sink);
    splicer.setCorrection(mediaBoxOf(whole),
                          mediaBoxOf(exact).leftJustified(mediaBoxOf(whole).size(), ' ', true));
    {
        QPdfWriter writer(splicer.device());
        if (printout.title) {
            writer.setTitle(*printout.title);
            writer.setCreator("Mazewright");
        }
        writer.setPageSize(QPageSize(whole, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintPages(printout, writer, choices,
                   (whole.height() - exact.height()) * MillimetresPerPoint, progress, &splicer);
    }
    splicer.finish();
}

QByteArray encodePdf(const Printout &printout, const PrintChoices &choices, Progress *progress)
{
    return allBytesOf([&](const ByteSink &sink) { streamPdf(printout, sink, choices, progress); });
}

void paintPrintout(const Printout &printout, QPagedPaintDevice &device, const PrintChoices &choices)
{
    paintPages(printout, device, choices, 0, nullptr, nullptr);
}

QSizeF paperOf(const QPagedPaintDevice &device)
{
    return device.pageLayout().fullRect(QPageLayout::Millimeter).size();
}

} // namespace mazewright

#include "dialogs/printjob.h"

#include "base/catalogue.h"
#include "drawing/canvas.h"
#include "drawing/shape.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QFile>
#include <QImage>
#include <QPrinter>
#include <QScopeGuard>

namespace mazewright {

class PrintJobTest : public QObject
{
    Q_OBJECT

    const Printout m_printout{{100, 150}, 5, [](int number, Canvas &canvas) {
                                  canvas.drawTextLine({50, 50}, QString("P%1").arg(number),
                                                      {.size = 20, .colour = Qt::red});
                              }};

private slots:
    void rangeOrderCopiesAndGreyAreApplied()
    {
        const Scratch scratch;
        QPrinter printer;
        printer.setOutputFileName(scratch.path("a.pdf"));
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(2, 3);
        printer.setPageOrder(QPrinter::LastPageFirst);
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        printer.setColorMode(QPrinter::GrayScale);
        Progress progress;
        PrintJob::of(printer, 5).print(m_printout, progress);
        QCOMPARE(outputOf("pdftotext", {scratch.path("a.pdf"), "-"}).simplified(), "P3 P2 P3 P2");
        QVERIFY(QImage::fromData(
                    outputOf("pdftoppm", {"-r", "30", "-singlefile", scratch.path("a.pdf")}))
                    .allGray());
    }

    void aPageSetCountsWithinTheRange()
    {
        QCOMPARE(pageSetOf({2, 3, 4, 5}, {"number-up", "1", "page-set", "even"}),
                 std::vector({3, 5}));
        QCOMPARE(pageSetOf({2, 3}, {}), std::vector({2, 3}));
    }

    void aCancelledJobIsNotSentAndARefusedOneSaysWhy()
    {
        const Scratch scratch;
        QFile::setPermissions(
            scratch.write("lp", "#!/bin/sh\ncat > \"$0.sent\"\necho 'Out of paper' >&2\nexit 1\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(scratch.folder()) + ':' + qgetenv("PATH"));
        const PrintJob job{.printerName = "office"};
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.print(m_printout, cancelled));
        QCOMPARE(scratch.names(), QStringList({"lp"}));
        Progress progress;
        VERIFY_CONTAINS(errorOf([&] { job.print(m_printout, progress); }),
                        "refused the job: Out of paper");
        QVERIFY(scratch.read("lp.sent").startsWith("%PDF"));
    }
};

MAZEWRIGHT_SUITE(PrintJobTest)

} // namespace mazewright

#include "printjobtest.moc"

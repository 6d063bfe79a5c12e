#include "dialogs/printjob.h"

#include "base/error.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QPrintEngine>
#include <QPrinter>
#include <QProcess>

namespace mazewright {

namespace {

QStringList optionsFor(QPrinter &printer)
{
    // Where Qt's dialog leaves its own options for CUPS, as names and values by turns.
    constexpr auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00);
    const QSizeF paper = printer.pageLayout().pageSize().size(QPageSize::Point);
    const QString named = printer.pageLayout().pageSize().key();
    QStringList settings{"media="
                         + (named.startsWith("Custom")
                                ? QString("Custom.%1x%2").arg(paper.width()).arg(paper.height())
                                : named)};
    if (printer.collateCopies())
        settings.append("collate=true");
    if (printer.duplex() != QPrinter::DuplexNone)
        settings.append(printer.duplex() == QPrinter::DuplexShortSide
                            ? "sides=two-sided-short-edge"
                            : "sides=two-sided-long-edge");
    const QStringList chosen = printer.printEngine()->property(cupsOptions).toStringList();
    for (qsizetype index = 0; index + 1 < chosen.size(); index += 2) {
        // The PDF holds only the chosen pages.
        if (chosen[index] != "page-ranges")
            settings.append(chosen[index] + u'=' + chosen[index + 1]);
    }
    QStringList options{"-n", QString::number(printer.copyCount()), "-t",
                        printer.docName().isEmpty() ? "Mazewright" : printer.docName()};
    for (const QString &setting : std::as_const(settings))
        options << "-o" << setting;
    return options;
}

} // namespace

PrintJob PrintJob::of(QPrinter &printer, int pageCount)
{
    std::vector<int> pages;
    const QPageRanges ranges = printer.pageRanges();
    for (int number = 1; number <= pageCount; ++number) {
        if (ranges.isEmpty() || ranges.contains(number))
            pages.push_back(number);
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);

    PrintJob job{{pages, printer.colorMode() == QPrinter::GrayScale, paperOf(printer)},
                 printer.outputFileName(),
                 printer.printerName(),
                 optionsFor(printer)};
    if (!job.file.isEmpty()) {
        const auto copies = std::size_t(printer.copyCount());
        job.choices.pages->clear();
        for (std::size_t index = 0; index < copies * pages.size(); ++index)
            job.choices.pages->push_back(
                pages[printer.collateCopies() ? index % pages.size() : index / copies]);
    }
    return job;
}

void PrintJob::print(const Printout &printout, Progress &progress) const
{
    const QByteArray pdf = encodePdf(printout, choices, &progress);
    progress.checkpoint();
    if (!file.isEmpty()) {
        writeFile(file, pdf);
        return;
    }
    QProcess lp;
    lp.start("lp", QStringList{"-d", printerName} + options);
    if (!lp.waitForStarted())
        throw Error(Text::tr("printing needs the program lp, from the package cups-client"));
    lp.write(pdf);
    lp.closeWriteChannel();
    if (!lp.waitForFinished(120'000) || lp.exitStatus() != QProcess::NormalExit
        || lp.exitCode() != 0)
        throw Error(
            Text::tr("the printer refused the job: %1")
                .arg(verbatim(QString::fromLocal8Bit(lp.readAllStandardError()).simplified())));
}

} // namespace mazewright

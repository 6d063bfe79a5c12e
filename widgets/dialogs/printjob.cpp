#include "dialogs/printjob.h"

#include "base/error.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QPrintEngine>
#include <QPrinter>
#include <QProcess>

namespace mazewright {

namespace {

/// What Qt's dialog has chosen for CUPS, as names and values by turns.
QStringList cupsChoicesOf(QPrinter &printer)
{
    constexpr auto key = QPrintEngine::PrintEnginePropertyKey(0xfe00);
    return printer.printEngine()->property(key).toStringList();
}

QStringList optionsFor(QPrinter &printer)
{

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
    const QStringList chosen = cupsChoicesOf(printer);
    for (qsizetype index = 0; index + 1 < chosen.size(); index += 2) {
        // The PDF holds only the chosen pages.
        if (chosen[index] != "page-ranges" && chosen[index] != "page-set")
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
    pages = pageSetOf(pages, cupsChoicesOf(printer));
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

std::vector<int> pageSetOf(const std::vector<int> &pages, const QStringList &choices)
{
    const QString set =
        choices.contains("page-set") ? choices.value(choices.indexOf("page-set") + 1) : QString();
    std::vector<int> kept;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (set != (index % 2 == 0 ? "even" : "odd"))
            kept.push_back(pages[index]);
    }
    return kept;
}

} // namespace mazewright

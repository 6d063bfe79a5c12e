#include "dialogs/printing.h"

#include "base/catalogue.h"
#include "book/bookexport.h"
#include "book/pagination.h"
#include "drawing/drawmaze.h"
#include "formats/puzzlepages.h"
#include "forms/controls.h"
#include "print/poster.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/files.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QImage>
#include <QLabel>
#include <QMainWindow>
#include <QMimeData>
#include <QPageLayout>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QSpinBox>
#include <QToolBar>

namespace mazewright {
namespace {

/// QPrinter reports success on a full disk, so "print to file" is written like every other file.
void sendTo(QPrinter &printer, const std::function<void(QPagedPaintDevice &)> &print)
{
    const bool isPreview = printer.paintEngine()->type() == QPaintEngine::Picture;
    if (isPreview || printer.outputFileName().isEmpty())
        print(printer);
    else
        writeFile(printer.outputFileName(), makePdf(paperOf(printer), printer.docName(), print));
}

} // namespace

void previewAndPrint(QWidget *parent, const Puzzle &puzzle)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(puzzle.title);
    const Rect bounds = printBounds({puzzle.maze, puzzle.look});
    printer.setPageOrientation(bounds.width() > 1.15 * bounds.height() ? QPageLayout::Landscape
                                                                       : QPageLayout::Portrait);

    QPrintPreviewDialog dialog(&printer, parent);
    dialog.resize(parent->size() * 0.85);
    const auto newSwitch = [&dialog](const char *name, const QString &text) {
        auto *box = new QCheckBox(text, &dialog);
        box->setObjectName(name);
        return box;
    };
    QCheckBox *solution = newSwitch("solution", QApplication::translate("Printing", "Solution"));
    QCheckBox *guides = newSwitch("guides", QApplication::translate("Printing", "Guides"));
    QCheckBox *coordinates =
        newSwitch("coordinates", QApplication::translate("Printing", "Coordinates"));
    const std::array switches{solution, guides, coordinates};
    QSpinBox *poster = newSpinBox("poster", 1, Poster::MostPagesAcross,
                                  QApplication::translate("Printing", " pages wide"));
    poster->setSpecialValueText(QApplication::translate("Printing", "One page"));
    poster->setToolTip(
        QApplication::translate("Printing", "Spread the maze over several pages, as a poster"));
    // A row of their own, since the dialog's is too full for a small screen.
    if (auto *frame = dialog.findChild<QMainWindow *>()) {
        frame->addToolBarBreak();
        QToolBar *bar = frame->addToolBar(QString());
        bar->setMovable(false);
        bar->toggleViewAction()->setVisible(false);
        for (QCheckBox *box : switches)
            bar->addWidget(box);
        bar->addWidget(poster);
    }
    if (auto *preview = dialog.findChild<QPrintPreviewWidget *>()) {
        for (const QCheckBox *box : switches)
            QObject::connect(box, &QCheckBox::toggled, preview,
                             &QPrintPreviewWidget::updatePreview);
        QObject::connect(poster, &QSpinBox::valueChanged, preview,
                         &QPrintPreviewWidget::updatePreview);
    }
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog, [&](QPrinter *target) {
        try {
            sendTo(*target, [&](QPagedPaintDevice &device) {
                Notes notes;
                printPuzzle(puzzle,
                            {.solution = solution->isChecked(),
                             .guides = {.lines = guides->isChecked(),
                                        .coordinates = coordinates->isChecked()},
                             .posterPages = poster->value()},
                            device, notes);
            });
        } catch (const Error &error) {
            showError(&dialog, QApplication::translate("Printing", "The maze was not printed."),
                      toSentence(error.text()));
        }
    });
    dialog.exec();
}

void askAndPrint(QWidget *parent, const Book &book)
{
    const QSizeF page = book.layout.page;
    const bool isWide = page.width() > page.height();
    // Shared with the worker, which may outlast this call if it is cancelled.
    const auto sharedPrinter = std::make_shared<QPrinter>(QPrinter::HighResolution);
    QPrinter &printer = *sharedPrinter;
    printer.setDocName(book.layout.title);
    printer.setPageSize(QPageSize(isWide ? page.transposed() : page, QPageSize::Millimeter));
    printer.setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, Pagination(book.layout, int(book.entries.size())).pageCount());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const int first = std::max(1, printer.fromPage());
    const int last = printer.toPage() > 0 ? printer.toPage() : MaxBookPages;
    waitForWork(parent, QApplication::translate("Printing", "Printing…"),
                QApplication::translate("Printing", "The book was not printed."),
                [sharedPrinter, book, first, last](Progress &progress) {
                    sendTo(*sharedPrinter, [&](QPagedPaintDevice &device) {
                        printBook(book, device, first, last, progress);
                    });
                });
}

bool copyAsPicture(QWidget *parent, const Puzzle &puzzle, bool withSolution)
{
    const auto draw = [puzzle, withSolution](Progress &progress) {
        const WriteOptions options{.solution = withSolution, .dpi = 200, .progress = &progress};
        const QImage picture =
            QImage::fromData(encodePuzzle(puzzle, *findById(formats(), "png"), options).bytes);
        if (picture.isNull())
            throw Error(Text::tr("the picture is too large for the clipboard; export it instead"));
        return std::pair(picture, encodePuzzle(puzzle, *findById(formats(), "svg"), options).bytes);
    };
    const auto drawn =
        computeWithProgress(parent, QApplication::translate("Printing", "Drawing…"),
                            QApplication::translate("Printing", "The maze was not copied."), draw);
    if (!drawn)
        return false;
    auto data = std::make_unique<QMimeData>();
    data->setImageData(drawn->first);
    data->setData("image/svg+xml", drawn->second);
    QApplication::clipboard()->setMimeData(data.release());
    return true;
}

} // namespace mazewright

#include "dialogs/printing.h"

#include "base/catalogue.h"
#include "book/bookexport.h"
#include "book/pagination.h"
#include "dialogs/printjob.h"
#include "drawing/drawmaze.h"
#include "formats/puzzlepages.h"
#include "forms/controls.h"
#include "print/pagesize.h"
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
#include <QLibraryInfo>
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
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

namespace mazewright {

namespace {

/// The field for a list of pages in Qt 6.4's print dialog refuses every list. While this lives,
/// only "from" and "to" are offered.
class PageListHider final : public QObject
{
public:
    PageListHider()
    {
        if (QLibraryInfo::version() < QVersionNumber(6, 5))
            qApp->installEventFilter(this);
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Polish
            && (watched->objectName() == "pagesRadioButton"
                || watched->objectName() == "pagesLineEdit"))
            static_cast<QWidget *>(watched)->hide();
        return false;
    }
};

void setPaper(QPrinter &printer, QSizeF page)
{
    const bool isWide = page.width() > page.height();
    printer.setPageSize(QPageSize(isWide ? page.transposed() : page, QPageSize::Millimeter));
    printer.setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
}

void printWithProgress(QWidget *parent, QPrinter &printer, const Printout &printout,
                       const QString &failure)
{
    waitForWork(parent, QApplication::translate("Printing", "Printing…"), failure,
                [job = PrintJob::of(printer, printout.pageCount), printout](Progress &progress) {
                    job.print(printout, progress);
                });
}

} // namespace

void previewAndPrint(QWidget *parent, const Puzzle &puzzle)
{
    const PageListHider hider;
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(puzzle.title);
    const Rect bounds = printBounds({puzzle.maze, puzzle.look});
    printer.setPageOrientation(suitsLandscape(bounds) ? QPageLayout::Landscape
                                                      : QPageLayout::Portrait);
    if (puzzle.page)
        setPaper(printer, puzzle.page->size);

    QPrintPreviewDialog dialog(&printer, parent);
    dialog.resize(parent->window()->size() * 0.85);
    const auto newSwitch = [&dialog](const char *name, const QString &text) {
        auto *box = new QCheckBox(text, &dialog);
        box->setObjectName(name);
        return box;
    };
    QCheckBox *solution = newSwitch("solution", QApplication::translate("Printing", "Solution"));
    QCheckBox *guides = newSwitch("guides", QApplication::translate("Printing", "Faint lines"));
    QCheckBox *coordinates =
        newSwitch("coordinates", QApplication::translate("Printing", "Coordinates"));
    QCheckBox *lineArt = newSwitch("lineArt", QApplication::translate("Printing", "Line art"));
    QList<QCheckBox *> switches{solution, lineArt, guides, coordinates};
    if (puzzle.maze.grid().floors() > 1)
        switches.append(
            newSwitch("floorPerPage", QApplication::translate("Printing", "A floor to a page")));
    QSpinBox *poster = newSpinBox("poster", 1, Poster::MostPagesAcross,
                                  QApplication::translate("Printing", " pages wide"));
    poster->setSpecialValueText(QApplication::translate("Printing", "One page"));
    poster->setToolTip(
        QApplication::translate("Printing", "Spread the maze over several pages, as a poster"));
    // A row of their own, since the dialog's is too full for a small screen.
    if (auto *frame = dialog.findChild<QMainWindow *>()) {
        QAction *print = frame->findChild<QToolBar *>()->actions().constLast();
        frame->addToolBarBreak();
        QToolBar *bar = frame->addToolBar(QString());
        bar->setMovable(false);
        bar->toggleViewAction()->setVisible(false);
        bar->addWidget(newButton(print));
        bar->addSeparator();
        for (QCheckBox *box : std::as_const(switches))
            bar->addWidget(box);
        bar->addWidget(poster);
    }
    if (auto *preview = dialog.findChild<QPrintPreviewWidget *>()) {
        for (const QCheckBox *box : std::as_const(switches))
            QObject::connect(box, &QCheckBox::toggled, preview,
                             &QPrintPreviewWidget::updatePreview);
        QObject::connect(poster, &QSpinBox::valueChanged, preview,
                         &QPrintPreviewWidget::updatePreview);
    }
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog, [&](QPrinter *target) {
        try {
            Notes notes;
            WriteOptions options{
                .solution = solution->isChecked(),
                .guides = {.lines = guides->isChecked(), .coordinates = coordinates->isChecked()},
                .page = paperOf(*target),
                .posterPages = poster->value()};
            options.floorPerPage =
                puzzle.maze.grid().floors() > 1 && switches.constLast()->isChecked();
            if (lineArt->isChecked())
                options.useLineArt();
            const Printout printout = printoutOf(puzzle, options, notes);
            if (target->paintEngine()->type() == QPaintEngine::Picture) {
                paintPrintout(printout, *target,
                              {.isGrey = target->colorMode() == QPrinter::GrayScale});
                return;
            }
            const QString question = joinNotes(notes, u'\n');
            if (notes.empty()
                || askWhich(&dialog, question,
                            {QApplication::translate("Printing", "Print Anyway"),
                             QApplication::translate("Printing", "Cancel")})
                       == 0)
                printWithProgress(&dialog, *target, printout,
                                  QApplication::translate("Printing", "The maze was not printed."));
        } catch (const Error &error) {
            showError(&dialog, QApplication::translate("Printing", "The maze was not printed."),
                      toSentence(error.text()));
        }
    });
    dialog.exec();
}

void askAndPrint(QWidget *parent, const Book &book)
{
    const Printout printout = printoutOf(book);
    const PageListHider hider;
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(book.layout.title);
    setPaper(printer, printout.size);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, printout.pageCount);
    if (dialog.exec() == QDialog::Accepted)
        printWithProgress(parent, printer, printout,
                          QApplication::translate("Printing", "The book was not printed."));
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
    return copyDrawing(parent, draw);
}

bool copyDrawing(QWidget *parent,
                 const std::function<std::pair<QImage, QByteArray>(Progress &)> &draw)
{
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

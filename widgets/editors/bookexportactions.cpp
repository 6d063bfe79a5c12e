#include "editors/bookexportactions.h"

#include "base/catalogue.h"
#include "dialogs/printing.h"
#include "forms/actions.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QFileInfo>
#include <QWidget>

namespace mazewright {

BookExportActions::BookExportActions(BookDocument &document, QWidget *window)
    : QObject(window)
    , exportPdf(newAction(this, "export", tr("&Export PDF…"), Qt::CTRL | Qt::Key_E))
    , exportCover(newAction(this, "exportCover", tr("Export &Cover…")))
    , print(newAction(this, "print", tr("&Print…"), QKeySequence::Print))
    , m_document(document)
    , m_window(window)
{
    const auto onSettledBook = [this](QAction *action, const std::function<void()> &act) {
        connect(action, &QAction::triggered, this, [this, act] { m_document.whenSettled(act); });
    };
    for (const BookFiles kind : {BookFiles::PerPage, BookFiles::PerMaze}) {
        for (const QString id : {"svg", "png"}) {
            const bool isPerPage = kind == BookFiles::PerPage;
            exportFiles.append(newAction(
                this, (isPerPage ? "pages-" : "mazes-") + id,
                (isPerPage ? tr("Export Each Page as %1…") : tr("Export Each Maze as %1…"))
                    .arg(id.toUpper())));
            onSettledBook(exportFiles.last(),
                          [this, kind, format = findById(formats(), id.toStdString())] {
                              writeFiles(kind, *format);
                          });
        }
    }
    exportCover->setIcon(exportPdf->icon());
    onSettledBook(exportPdf, [this] { writePdf(suggestedBaseName(m_document), encodeBookPdf); });
    onSettledBook(exportCover, [this] {
        writePdf(tr("%1 cover").arg(suggestedBaseName(m_document)),
                 [](const Book &book, Progress &) { return encodeCoverPdf(book); });
    });
    onSettledBook(print, [this] { askAndPrint(m_window, m_document.book()); });
}

void BookExportActions::writePdf(const QString &baseName,
                                 const std::function<QByteArray(const Book &, Progress &)> &encode)
{
    const QString path = askSavePath(m_window, baseName, tr("PDF document"), "pdf");
    const auto make = [book = m_document.book(), encode](Progress &progress) {
        return encode(book, progress);
    };
    if (path.isEmpty() || !saveWithProgress(m_window, path, make))
        return;
    // A preset never gives the same book twice, and this one is now worth keeping.
    if (m_document.origin().path.isEmpty())
        m_document.markModified();
    emit message(tr("Exported %1.").arg(QFileInfo(path).fileName()));
}

void BookExportActions::writeFiles(BookFiles kind, const Format &format)
{
    const QString suffix = format.extensions.first();
    const QFileInfo named(askSavePath(m_window,
                                      kind == BookFiles::PerPage ? tr("page") : tr("maze"),
                                      toQString(format.name), suffix));
    if (named.filePath().isEmpty())
        return;
    const QString pattern = named.dir().filePath(named.completeBaseName() + "-{n}." + suffix);

    // The dialog knew only the plain name, and so could not ask about the numbered ones.
    QStringList replaced = bookFilePaths(m_document.book(), kind, pattern);
    replaced.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!replaced.isEmpty()) {
        const QString question =
            tr("This would replace %n file(s), starting with %1.", nullptr, int(replaced.size()))
                .arg(QFileInfo(replaced.first()).fileName());
        if (askWhich(m_window, question, {tr("Replace"), tr("Cancel")}) != 0)
            return;
    }
    const auto write = [book = m_document.book(), kind, &format, pattern](Progress &progress) {
        exportBookFiles(book, kind, format, pattern, progress);
    };
    if (waitForWork(m_window, tr("Writing the files…"), tr("No file was written."), write))
        emit message(
            tr("Exported the files to %1.").arg(QDir::toNativeSeparators(named.absolutePath())));
}

} // namespace mazewright

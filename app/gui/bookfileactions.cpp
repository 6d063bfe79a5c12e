#include "gui/bookfileactions.h"

#include "base/catalogue.h"
#include "book/bookfile.h"
#include "book/fillsection.h"
#include "dialogs/printing.h"
#include "forms/actions.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"
#include "workbench/generation.h"

#include <QDir>
#include <QMessageBox>

namespace mazewright {

BookFileActions::BookFileActions(BookDocument &document, QWidget *window)
    : QObject(window)
    , open(newAction(this, "open", tr("&Open Book…"), QKeySequence::Open))
    , save(newAction(this, "save", tr("&Save"), QKeySequence::Save))
    , saveAs(newAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S))
    , exportPdf(newAction(this, "export", tr("&Export PDF…"), Qt::CTRL | Qt::Key_E))
    , print(newAction(this, "print", tr("&Print…"), QKeySequence::Print))
    , m_document(document)
    , m_window(window)
{
    const auto onWholeBook = [this](QAction *action, const std::function<void()> &act) {
        connect(action, &QAction::triggered, this, [this, act] {
            emit bookNeeded();
            act();
        });
    };
    for (const BookPreset &preset : bookPresets()) {
        presets.append(newAction(this, "preset-" + toQString(preset.id), toQString(preset.name)));
        onWholeBook(presets.last(), [this, &preset] { start(preset); });
    }
    for (const BookFiles kind : {BookFiles::PerPage, BookFiles::PerMaze}) {
        for (const QString id : {"svg", "png"}) {
            const bool isPerPage = kind == BookFiles::PerPage;
            exportFiles.append(newAction(
                this, (isPerPage ? "pages-" : "mazes-") + id,
                (isPerPage ? tr("Export Each Page as %1…") : tr("Export Each Maze as %1…"))
                    .arg(id.toUpper())));
            onWholeBook(exportFiles.last(),
                        [this, kind, format = findById(formats(), id.toStdString())] {
                            writeFiles(kind, *format);
                        });
        }
    }
    onWholeBook(open, [this] {
        if (const QString path =
                askOpenPath(m_window, tr("Open Book"), tr("Books (*.mazebook);;All files (*)"));
            !path.isEmpty())
            openFile(path);
    });
    onWholeBook(save, [this] { saveInPlace(); });
    onWholeBook(saveAs, [this] { saveUnderNewName(); });
    onWholeBook(exportPdf, [this] { writePdf(); });
    onWholeBook(print, [this] { askAndPrint(m_window, m_document.book()); });
}

QString BookFileActions::documentName() const
{
    return m_document.path().isEmpty() ? tr("Untitled Book")
                                       : QFileInfo(m_document.path()).fileName();
}

bool BookFileActions::mayDiscard()
{
    emit bookNeeded();
    return !m_document.isModified()
           || askToSave(m_window, documentName(), [this] { return saveInPlace(); });
}

bool BookFileActions::start(const BookPreset &preset)
{
    Book book = preset.make();
    book.seed = Generation::freshSeed();
    if (QLocale::system().measurementSystem() == QLocale::ImperialUSSystem)
        book.layout.page = LetterPage;
    if (!mayDiscard()
        || !runWithProgress(m_window, tr("Making mazes…"), tr("The book could not be made."),
                            [&book](Progress &progress) { fillSections(book, progress); }))
        return false;
    m_document.reset(std::move(book), {});
    return true;
}

bool BookFileActions::openFile(const QString &path)
{
    const QFileInfo file(path);
    Book book;
    if (!mayDiscard()
        || !runWithProgress(m_window, tr("Opening %1…").arg(file.fileName()),
                            tr("%1 could not be opened.").arg(file.fileName()),
                            [&](Progress &) { book = loadBook(path); }))
        return false;
    m_document.reset(std::move(book), file.absoluteFilePath());
    return true;
}

QString BookFileActions::baseName() const
{
    return suggestedBaseName(m_document.path(), m_document.book().layout.title, documentName());
}

bool BookFileActions::saveInPlace()
{
    return m_document.path().isEmpty() ? saveUnderNewName() : write(m_document.path());
}

bool BookFileActions::saveUnderNewName()
{
    const QString path = askSavePath(m_window, baseName(), tr("Mazewright book"), "mazebook");
    return !path.isEmpty() && write(path);
}

bool BookFileActions::write(const QString &path)
{
    if (!saveWithProgress(m_window, path,
                          [this](Progress &) { return encodeBook(m_document.book()); }))
        return false;
    m_document.markSaved(path);
    emit message(tr("Saved %1.").arg(documentName()));
    return true;
}

void BookFileActions::writePdf()
{
    const QString path = askSavePath(m_window, baseName(), tr("PDF document"), "pdf");
    if (!path.isEmpty() && saveWithProgress(m_window, path, [this](Progress &progress) {
            return encodeBookPdf(m_document.book(), progress);
        })) {
        // A preset never gives the same book twice, and this one is now worth keeping.
        if (m_document.path().isEmpty())
            m_document.undoStack().resetClean();
        emit message(tr("Exported %1.").arg(QFileInfo(path).fileName()));
    }
}

void BookFileActions::writeFiles(BookFiles kind, const Format &format)
{
    const QString suffix = format.extensions.first();
    const QFileInfo named(askSavePath(m_window,
                                      kind == BookFiles::PerPage ? tr("page") : tr("maze"),
                                      toQString(format.name), suffix));
    if (named.filePath().isEmpty())
        return;
    // The dialog knew only the plain name, and so could not ask about the numbered ones.
    const QString stem = named.completeBaseName() + u'-';
    if (!named.dir().entryList({stem + "[0-9]*." + suffix}).isEmpty()
        && QMessageBox::question(m_window, tr("Replace Files"),
                                 tr("This folder has numbered files of that name. Replace them?"))
               != QMessageBox::Yes)
        return;
    const QString path = named.dir().filePath(stem + "{n}." + suffix);
    if (runWithProgress(m_window, tr("Writing the files…"), tr("No file was written."),
                        [&](Progress &progress) {
                            exportBookFiles(m_document.book(), kind, format, path, progress);
                        }))
        emit message(
            tr("Exported the files to %1.").arg(QDir::toNativeSeparators(named.absolutePath())));
}

} // namespace mazewright

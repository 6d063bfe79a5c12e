#include "gui/fileactions.h"

#include "book/bookfile.h"
#include "dialogs/exportdialog.h"
#include "dialogs/newmazedialog.h"
#include "dialogs/printing.h"
#include "forms/actions.h"
#include "gui/recentfilesmenu.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"
#include "reshape/resize.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace mazewright {

FileActions::FileActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , create(newAction(this, "new", tr("&New…"), QKeySequence::New))
    , open(newAction(this, "open", tr("&Open…"), QKeySequence::Open))
    , importAny(newAction(this, "import", tr("&Import…")))
    , pasteAsNew(
          newAction(this, "pasteAsNew", tr("Paste as Ne&w Maze"), Qt::CTRL | Qt::SHIFT | Qt::Key_V))
    , save(newAction(this, "save", tr("&Save"), QKeySequence::Save))
    , saveAs(newAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S))
    , exportAny(newAction(this, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E))
    , showCode(newAction(this, "showCode", tr("Export as &Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_E))
    , print(newAction(this, "print", tr("&Print…"), QKeySequence::Print))
    , copyPicture(
          newAction(this, "copyPicture", tr("Cop&y as Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C))
    , m_bench(bench)
    , m_window(window)
    , m_recent(new RecentFilesMenu(window))
{
    // What is saved or exported is the maze on show, so one that is still growing is finished
    // first.
    const auto onSettledMaze = [this](QAction *action, const std::function<void()> &act) {
        connect(action, &QAction::triggered, this,
                [this, act] { m_bench.generation.whenSettled(act); });
    };
    onSettledMaze(save, [this] { saveInPlace(); });
    onSettledMaze(saveAs, [this] { saveUnderNewName(); });
    onSettledMaze(exportAny, [this] { exportAs({}); });
    onSettledMaze(print, [this] { previewAndPrint(m_window, m_bench.document.puzzle()); });
    onSettledMaze(copyPicture, [this] {
        if (copyAsPicture(m_window, m_bench.document.puzzle(), m_bench.editor.showsSolution()))
            emit message(tr("Copied the maze as a picture."));
    });
    for (const Format &format : formats()) {
        if (format.kind != Format::Kind::Picture)
            continue;
        const QString id = toQString(format.id);
        exportPictures.append(newAction(this, "export-" + id, id.toUpper()));
        exportPictures.last()->setToolTip(tr("Export as %1").arg(toQString(format.name)));
        onSettledMaze(exportPictures.last(), [this, &format] { exportAs(format.id); });
    }
    connect(create, &QAction::triggered, this, &FileActions::createMaze);
    importAny->setToolTip(tr("Open a picture or a grid of tiles, and say how to read it"));
    pasteAsNew->setToolTip(tr("Open the text, array, picture or file on the clipboard"));
    saveAs->setIconText(tr("Save As", "on a narrow button"));
    showCode->setIconText(tr("Code"));
    showCode->setToolTip(tr("Show the maze as an array to paste into a game"));
    connect(open, &QAction::triggered, this, [this] { chooseFile(ImportQuestion::IfGuessed); });
    connect(importAny, &QAction::triggered, this, [this] { chooseFile(ImportQuestion::Always); });
    connect(pasteAsNew, &QAction::triggered, this, &FileActions::pasteMaze);
    connect(m_recent, &RecentFilesMenu::chosen, this, &FileActions::openFile);
    connect(&m_watcher, &FileWatcher::changed, this, &FileActions::reloadChangedFile);
    connect(&bench.document, &MazeDocument::wasReset, this,
            [this] { m_watcher.watch(m_bench.document.origin().path); });
}

QMenu *FileActions::recentFiles() const
{
    return m_recent;
}

QString FileActions::documentName() const
{
    const QString &path = m_bench.document.origin().path;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

QString FileActions::baseName() const
{
    return suggestedBaseName(m_bench.document.origin().path, m_bench.document.puzzle().title,
                             documentName());
}

bool FileActions::mayDiscard()
{
    if (!m_bench.document.isModified())
        return true;
    // A maze that finished growing behind the question would replace the one that it asks about.
    if (m_bench.generation.isPreviewing())
        m_bench.playback.stop();
    return askToSave(m_window, documentName(), [this] { return saveInPlace(); });
}

void FileActions::createMaze()
{
    NewMazeDialog dialog(m_bench.generation.settings().grid, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    std::optional<Maze> maze =
        computeWithProgress(m_window, tr("Making the grid…"), tr("The maze could not be made."),
                            [spec = dialog.spec(), fill = dialog.fill()](Progress &) {
                                return blankMaze(Grid::create(spec), fill);
                            });
    if (maze && mayDiscard())
        m_bench.document.reset({std::move(*maze)}, {});
}

void FileActions::chooseFile(ImportQuestion question)
{
    QStringList patterns{"*.mazebook", "*.gif", "*.bmp", "*.jpg", "*.jpeg", "*.tsv"};
    for (const Format &format : readableFormats()) {
        for (const QString &extension : format.extensions)
            patterns.append("*." + extension);
    }
    patterns.removeDuplicates();
    const QString filter = tr("Mazes (%1);;All files (*)").arg(patterns.join(u' '));
    if (const QString path = askOpenPath(m_window, tr("Open Maze"), filter); !path.isEmpty())
        openInput(MazeInput::file(path), question);
}

void FileActions::openFile(const QString &path)
{
    openInput(MazeInput::file(path), ImportQuestion::IfGuessed);
}

bool FileActions::canOpen(const QMimeData &data)
{
    return MazeInput::isIn(data);
}

void FileActions::openDropped(const QMimeData &data)
{
    QTimer::singleShot(0, this, [this, input = MazeInput::from(data)] {
        openInput(input, ImportQuestion::IfGuessed);
    });
}

void FileActions::pasteMaze()
{
    if (const QMimeData *data = QGuiApplication::clipboard()->mimeData(); data && canOpen(*data))
        openInput(MazeInput::from(*data), ImportQuestion::IfGuessed);
    else
        emit message(tr("The clipboard holds no text, picture or single file."));
}

void FileActions::openInput(const MazeInput &input, ImportQuestion question)
{
    const bool isFile = !input.path.isEmpty();
    if (isFile && isBookFile(input.path))
        emit bookChosen(input.path);
    else if (mayDiscard() && load(input, {}, question) && isFile)
        m_recent->remember(input.path);
}

bool FileActions::load(const MazeInput &input, const ReadOptions &options, ImportQuestion question)
{
    std::optional<Import> read = importMaze(m_window, input, options, question);
    if (!read)
        return false;
    m_readOptions = read->options;
    const bool isNative = read->loaded.format == &nativeFormat() && !input.path.isEmpty();
    m_bench.document.reset(std::move(read->loaded.puzzle), {input.path, isNative});
    emit message(tr("Opened %1. %2").arg(input.name, joinNotes(read->loaded.notes, u' ')));
    return true;
}

bool FileActions::saveInPlace()
{
    const MazeDocument::Origin origin = m_bench.document.origin();
    return origin.isNative ? write(origin.path) : saveUnderNewName();
}

bool FileActions::saveUnderNewName()
{
    const QString path = askSavePath(m_window, baseName(), toQString(nativeFormat().name),
                                     nativeFormat().extensions.first());
    if (path.isEmpty())
        return false;
    if (const Format *other = formatForFileName(path); other && other != &nativeFormat()) {
        showError(m_window, tr("%1 was not written.").arg(QFileInfo(path).fileName()),
                  tr("Save writes a .maze file, which holds everything. For %1, use File > Export.")
                      .arg(toQString(other->name)));
        return false;
    }
    return write(path);
}

bool FileActions::write(const QString &path)
{
    m_watcher.watch({});
    const bool isSaved =
        savePuzzleWithProgress(m_window, path, m_bench.document.puzzle(), nativeFormat())
            .has_value();
    if (isSaved) {
        m_readOptions = {};
        m_bench.document.markSaved(path);
        m_recent->remember(path);
        emit message(tr("Saved %1.").arg(documentName()));
    }
    m_watcher.watch(m_bench.document.origin().path);
    return isSaved;
}

void FileActions::exportAs(std::string_view formatId)
{
    Puzzle puzzle = m_bench.document.puzzle();
    ExportDialog dialog(puzzle, formatId, m_window);
    connect(&dialog, &ExportDialog::codeRequested, showCode, &QAction::trigger);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Format &format = dialog.format();
    const QString path =
        askSavePath(m_window, baseName(), toQString(format.name), format.extensions.first());
    if (path.isEmpty())
        return;

    puzzle.title = dialog.title();
    m_watcher.watch({});
    const std::optional<Notes> notes =
        savePuzzleWithProgress(m_window, path, puzzle, format, dialog.options());
    m_watcher.watch(m_bench.document.origin().path);
    const QString done = tr("Exported %1.").arg(QFileInfo(path).fileName());
    if (notes && !notes->empty())
        showWarning(m_window, done, joinNotes(*notes, u'\n'));
    if (notes)
        emit message(done);
}

void FileActions::reloadChangedFile()
{
    if (m_bench.document.isModified()) {
        QMessageBox question(
            QMessageBox::Warning, tr("File Changed"),
            tr("Another program has changed %1, and you have unsaved changes here.")
                .arg(documentName()),
            QMessageBox::NoButton, m_window);
        question.setTextFormat(Qt::PlainText);
        const QPushButton *reload =
            question.addButton(tr("Reload and Lose Mine"), QMessageBox::DestructiveRole);
        question.setDefaultButton(question.addButton(tr("Keep Mine"), QMessageBox::RejectRole));
        question.exec();
        if (question.clickedButton() != reload)
            return;
    }
    if (load(MazeInput::file(m_bench.document.origin().path), m_readOptions, ImportQuestion::Never))
        emit message(tr("Reloaded %1, which another program changed.").arg(documentName()));
}

} // namespace mazewright

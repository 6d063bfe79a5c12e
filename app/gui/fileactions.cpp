#include "gui/fileactions.h"

#include "book/bookfile.h"
#include "book/fillsection.h"
#include "bookpanels/presetmenu.h"
#include "dialogs/newmazedialog.h"
#include "forms/actions.h"
#include "gui/recentfilesmenu.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"
#include "reshape/resize.h"
#include "workbench/mazesettings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>

namespace mazewright {

FileActions::FileActions(DocumentManager &documents, QWidget *window)
    : QObject(window)
    , create(newAction(this, "new", tr("&New…"), QKeySequence::New))
    , newBook(newAction(this, "book", tr("New &Book")))
    , open(newAction(this, "open", tr("&Open…"), QKeySequence::Open))
    , importAny(newAction(this, "import", tr("&Import…")))
    , pasteAsNew(
          newAction(this, "pasteAsNew", tr("Paste as Ne&w Maze"), Qt::CTRL | Qt::SHIFT | Qt::Key_V))
    , save(newAction(this, "save", tr("&Save"), QKeySequence::Save))
    , saveAs(newAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S))
    , close(newAction(this, "closeTab", tr("C&lose"), Qt::CTRL | Qt::Key_W))
    , m_documents(documents)
    , m_window(window)
    , m_recent(new RecentFilesMenu(window))
{
    newBook->setIconText(tr("Book"));
    newBook->setToolTip(tr("Make worksheets or a puzzle book"));
    newBook->setMenu(newPresetMenu(window, [this](const Book &empty) { createBook(empty); }));
    importAny->setToolTip(tr("Open a picture or a grid of tiles, and say how to read it"));
    pasteAsNew->setToolTip(tr("Open the text, array, picture or file on the clipboard"));
    saveAs->setIconText(tr("Save As", "on a narrow button"));

    connect(create, &QAction::triggered, this, &FileActions::createMaze);
    connect(open, &QAction::triggered, this, [this] { chooseFile(ImportQuestion::IfGuessed); });
    connect(importAny, &QAction::triggered, this, [this] { chooseFile(ImportQuestion::Always); });
    connect(pasteAsNew, &QAction::triggered, this, &FileActions::pasteMaze);
    connect(m_recent, &RecentFilesMenu::chosen, this, &FileActions::openFile);
    connect(save, &QAction::triggered, this,
            [&documents] { documents.save(*documents.current()); });
    connect(saveAs, &QAction::triggered, this,
            [&documents] { documents.save(*documents.current(), DocumentFile::Naming::Ask); });
    connect(close, &QAction::triggered, this,
            [&documents] { documents.close(*documents.current()); });
    connect(&documents, &DocumentManager::written, m_recent, &RecentFilesMenu::remember);
    connect(&documents, &DocumentManager::currentChanged, this, &FileActions::followCurrent);
    followCurrent();
}

QMenu *FileActions::recentFiles() const
{
    return m_recent;
}

Document *FileActions::openFile(const QString &path)
{
    return openInput(MazeInput::file(path), ImportQuestion::IfGuessed);
}

void FileActions::choosePicture()
{
    if (const QString path = askPicturePath(m_window); !path.isEmpty())
        useDropped(MazeInput::file(path));
}

void FileActions::openDropped(const QMimeData &data)
{
    QTimer::singleShot(0, this, [this, input = MazeInput::from(data)] { useDropped(input); });
}

void FileActions::useDropped(const MazeInput &input)
{
    const std::optional<bool> isOtherPicture = computeWithProgress(
        m_window, tr("Opening %1…").arg(input.name), tr("%1 could not be opened.").arg(input.name),
        [input](Progress &progress) { return input.isPictureOfNoMaze(progress); });
    if (!isOtherPicture)
        return;
    enum Answer { Drawing, Photograph, Read, Cancel };
    const int answer = *isOtherPicture
                           ? askWhich(m_window, tr("What should become of %1?").arg(input.name),
                                      {tr("A Maze Inside It"), tr("A Photograph Maze"),
                                       tr("Read a Maze from It"), tr("Cancel")})
                           : Read;
    if (answer == Read)
        openInput(input, ImportQuestion::IfGuessed);
    if (answer >= Read)
        return;
    if (!qobject_cast<const MazeDocument *>(m_documents.current()))
        m_documents.open<MazeDocument>(Puzzle{blankMaze(Grid::create({}), Maze::Fill::Empty)});
    if (answer == Drawing)
        emit drawingDropped(input);
    else
        emit photoDropped(input);
}

void FileActions::createMaze()
{
    const auto *current = qobject_cast<const MazeDocument *>(m_documents.current());
    NewMazeDialog dialog(current ? current->maze().grid().spec() : GridSpec(), m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (std::optional<Puzzle> puzzle = computeWithProgress(
            m_window, tr("Making the grid…"), tr("The maze could not be made."), dialog.work()))
        m_documents.open<MazeDocument>(std::move(*puzzle));
}

void FileActions::createBook(Book empty)
{
    empty.seed = freshSeed();
    std::optional<Book> book =
        computeWithProgress(m_window, tr("Making mazes…"), tr("The book could not be made."),
                            [empty](Progress &progress) {
                                Book filled = empty;
                                fillSections(filled, progress);
                                return filled;
                            });
    if (book)
        m_documents.open<BookDocument>(std::move(*book));
}

void FileActions::chooseFile(ImportQuestion question)
{
    QStringList patterns{"*.mazebook", "*.gif", "*.bmp",  "*.jpg", "*.jpeg",
                         "*.pgm",      "*.svg", "*.webp", "*.tsv"};
    for (const Format &format : readableFormats()) {
        for (const QString &extension : format.extensions)
            patterns.append("*." + extension);
    }
    patterns.removeDuplicates();
    const QString filter = tr("Mazes and books (%1);;All files (*)").arg(patterns.join(u' '));
    if (const QString path = askOpenPath(m_window, tr("Open"), filter); !path.isEmpty())
        openInput(MazeInput::file(path), question);
}

void FileActions::pasteMaze()
{
    if (const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        data && MazeInput::isIn(*data))
        openInput(MazeInput::from(*data), ImportQuestion::IfGuessed);
    else
        emit message(tr("The clipboard holds no text, picture or single file."));
}

Document *FileActions::openInput(const MazeInput &input, ImportQuestion question)
{
    if (input.path.isEmpty())
        return openMaze(input, question);

    // An import is never saved over, so it can be open twice, read in two ways.
    Document *document = m_documents.find(input.path);
    if (document && (document->origin().isNative || question != ImportQuestion::Always))
        m_documents.setCurrent(document);
    else
        document = isBookFile(input.path) ? openBook(input) : openMaze(input, question);
    if (document)
        m_recent->remember(input.path);
    return document;
}

Document *FileActions::openBook(const MazeInput &input)
{
    std::optional<Book> book = computeWithProgress(
        m_window, tr("Opening %1…").arg(input.name), tr("%1 could not be opened.").arg(input.name),
        [path = input.path](Progress &) { return loadBook(path); });
    return book ? &m_documents.open<BookDocument>(std::move(*book), input.path) : nullptr;
}

Document *FileActions::openMaze(const MazeInput &input, ImportQuestion question)
{
    std::optional<Import> read = importMaze(m_window, input, question);
    if (!read)
        return nullptr;
    const bool isNative = read->loaded.format == &nativeFormat() && !input.path.isEmpty();
    Document &document = m_documents.open<MazeDocument>(
        std::move(read->loaded.puzzle), Document::Origin{input.path, isNative}, read->options);
    emit message(tr("Opened %1. %2").arg(input.name, joinNotes(read->loaded.notes, u' ')));
    return &document;
}

void FileActions::followCurrent() const
{
    for (QAction *action : {save, saveAs, close})
        action->setEnabled(m_documents.current() != nullptr);
}

} // namespace mazewright

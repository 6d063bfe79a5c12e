#include "gui/recovery.h"

#include "book/bookfile.h"
#include "dialogs/recoverydialog.h"
#include "forms/actions.h"
#include "prompts/longwork.h"

#include <QScopeGuard>

namespace mazewright {
namespace {

Autosave::Snapshot snapshotOf(const MazeDocument &document)
{
    return {{document.origin().path, document.origin().isNative},
            [puzzle = document.puzzle()] { return encodePuzzle(puzzle, nativeFormat()).bytes; }};
}

Autosave::Snapshot snapshotOf(const BookDocument &document)
{
    return {{document.path(), true}, [book = document.book()] { return encodeBook(book); }};
}

template <class Load>
auto loadRecovered(QWidget *parent, const RecoveryFile &file, Load load)
{
    return computeWithProgress(parent, Recovery::tr("Restoring…"),
                               Recovery::tr("The work could not be restored."),
                               [load, path = file.path()](Progress &) { return load(path); });
}

} // namespace

Recovery::Recovery(MazeDocument &maze, BookDocument &book, Permission mayDiscard, QWidget *window)
    : QObject(window)
    , recover(newAction(this, "recover", tr("Reco&ver Unsaved Work…")))
    , m_maze(maze)
    , m_book(book)
    , m_mayDiscard(std::move(mayDiscard))
    , m_window(window)
    , m_mazeCopy(maze.undoStack(), RecoveryFile::Kind::Maze, [&maze] { return snapshotOf(maze); })
    , m_bookCopy(book.undoStack(), RecoveryFile::Kind::Book, [&book] { return snapshotOf(book); })
{
    for (const Autosave *copy : {&m_mazeCopy, &m_bookCopy}) {
        connect(copy, &Autosave::failed, this, [this](const QString &reason) {
            emit message(tr("Your changes are not safe from a crash: %1.").arg(reason));
        });
    }
    connect(recover, &QAction::triggered, this, [this] {
        if (!offer())
            emit message(tr("There is no unsaved work to recover."));
    });
}

bool Recovery::offer()
{
    // The book's window opens last, or the next question would put it behind the editor.
    bool hasBook = false;
    const auto showBook = qScopeGuard([&] {
        if (hasBook)
            emit bookRestored();
    });
    for (bool hasOffered = false;; hasOffered = true) {
        std::vector<std::shared_ptr<RecoveryFile>> files = RecoveryFile::claimAbandoned();
        if (files.empty())
            return hasOffered;
        RecoveryDialog dialog(std::move(files), m_window);
        if (dialog.exec() != QDialog::Accepted)
            return true;
        const std::shared_ptr<RecoveryFile> file = dialog.chosen();
        const bool isBook = file->kind() == RecoveryFile::Kind::Book;
        if (m_mayDiscard(file->kind()) && (isBook ? restoreBook(*file) : restoreMaze(*file))) {
            (isBook ? m_bookCopy : m_mazeCopy).supersede(file);
            hasBook = hasBook || isBook;
        }
    }
}

bool Recovery::restoreMaze(const RecoveryFile &file)
{
    std::optional<Loaded> loaded =
        loadRecovered(m_window, file, [](const QString &path) { return loadPuzzle(path); });
    if (!loaded)
        return false;
    const auto [path, isNative] = file.origin();
    m_maze.reset(std::move(loaded->puzzle), {path, isNative});
    m_maze.undoStack().resetClean();
    return true;
}

bool Recovery::restoreBook(const RecoveryFile &file)
{
    std::optional<Book> book = loadRecovered(m_window, file, loadBook);
    if (!book)
        return false;
    m_book.reset(std::move(*book), file.origin().path);
    m_book.undoStack().resetClean();
    return true;
}

} // namespace mazewright

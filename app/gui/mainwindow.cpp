#include "gui/mainwindow.h"

#include "gui/bookfileactions.h"
#include "gui/bookwindow.h"
#include "gui/preferences.h"
#include "gui/windowparts.h"
#include "qtbase/qtext.h"

#include <QCloseEvent>
#include <QFile>
#include <QMenu>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1String LastDocumentsKey("files/lastOpen");

} // namespace

MainWindow::MainWindow(Workbench &bench, QWidget *parent)
    : QMainWindow(parent)
    , m_bench(bench)
{
    const auto mayDiscard = [this](RecoveryFile::Kind kind) {
        return kind == RecoveryFile::Kind::Book ? bookWindow().files().mayDiscard()
                                                : m_parts->file->mayDiscard();
    };
    m_parts = std::make_unique<WindowParts>(bench, m_book, mayDiscard, this);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_parts->status);
    m_parts->addDocks(*this);
    m_parts->addMenus(*this);
    m_parts->addToolBars(*this);
    m_parts->docks->restore();
    connectParts();
    showTitle();
    m_parts->stage->setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::connectParts()
{
    const WindowParts &parts = *m_parts;
    connect(&m_bench.document, &MazeDocument::fileStateChanged, this, &MainWindow::showTitle);
    connect(&m_bench.race, &Race::lanesChanged, this,
            [this] { m_parts->docks->setComparing(m_bench.race.isComparing()); });
    connect(parts.design, &DesignActions::pictureHidden, this,
            [solution = parts.run->liveSolution] {
                if (!solution->isChecked())
                    solution->trigger();
            });
    connect(parts.selection, &SelectionActions::otherPasteRequested, parts.file,
            &FileActions::pasteMaze);

    connect(parts.file, &FileActions::message, parts.status, &StatusLine::showBriefly);
    connect(&parts.recovery, &Recovery::message, parts.status, &StatusLine::showBriefly);
    connect(&m_bench.generation, &Generation::notice, parts.status, &StatusLine::showBriefly);
    connect(parts.tools, &ToolBox::message, parts.status, &StatusLine::showBriefly);
    connect(parts.tools, &ToolBox::hovered, parts.status, &StatusLine::showCell);
    connect(parts.stage, &Stage::zoomChanged, parts.status,
            [status = parts.status, stage = parts.stage] {
                status->showZoom(stage->activeView().zoom());
            });

    connect(parts.file, &FileActions::bookChosen, this, [this](const QString &path) {
        showBookIf(m_nameInBook.isEmpty() && bookWindow().files().openFile(path));
    });
    connect(&parts.recovery, &Recovery::bookRestored, this, [this] { showBookIf(true); });
    for (const BookPreset &preset : bookPresets()) {
        parts.newBook->menu()
            ->addAction(toQString(preset.name), this,
                        [this, &preset] { showBookIf(bookWindow().files().start(preset)); })
            ->setObjectName("preset-" + toQString(preset.id));
    }
}

void MainWindow::openFile(const QString &path)
{
    m_parts->file->openFile(path);
}

void MainWindow::resume(const QString &path)
{
    if (!path.isEmpty()) {
        openFile(path);
    } else if (Preferences::load().reopensDocuments) {
        // Taken out first, so that a file which brings the editor down does not do so every time.
        const QStringList paths = QSettings().value(LastDocumentsKey).toStringList();
        QSettings().remove(LastDocumentsKey);
        for (const QString &last : paths) {
            if (QFile::exists(last))
                openFile(last);
        }
    }
    m_parts->recovery.offer();
}

BookWindow &MainWindow::bookWindow()
{
    if (!m_bookWindow) {
        m_bookWindow = std::make_unique<BookWindow>(m_book, m_bench);
        m_bookWindow->resize(size());
        connect(m_bookWindow.get(), &BookWindow::editRequested, this, &MainWindow::editMazeOfBook);
        connect(m_bookWindow.get(), &BookWindow::closing, this, [this] {
            if (m_bookMazeEditor && m_bookMazeEditor->isVisible())
                m_bookMazeEditor->close();
        });
    }
    return *m_bookWindow;
}

void MainWindow::showBookIf(bool isReady)
{
    if (isReady) {
        bookWindow().show();
        bookWindow().raise();
        bookWindow().activateWindow();
    }
}

// The maze gets an editor of its own, so the one that the user has open is not disturbed.
void MainWindow::editMazeOfBook(int index)
{
    m_bookMazeEditor.reset();
    m_bookMazeBench = std::make_unique<Workbench>(m_book.book().entries[index].puzzle);
    m_bookMazeEditor = std::make_unique<MainWindow>(*m_bookMazeBench, m_bookWindow.get());
    m_bookMazeEditor->editForBook(tr("Maze %1 of the book").arg(index + 1));
    connect(m_bookMazeEditor.get(), &MainWindow::returnedToBook, this, [this, index] {
        m_bookWindow->takeEditedMaze(index, m_bookMazeBench->document.puzzle());
    });
    m_bookMazeEditor->show();
}

void MainWindow::editForBook(const QString &name)
{
    m_nameInBook = name;
    // As a dialog it stays above the book, which takes no input meanwhile.
    setWindowFlag(Qt::Dialog);
    setWindowModality(Qt::WindowModal);
    QAction *back = m_parts->newBook;
    back->setMenu(static_cast<QMenu *>(nullptr));
    back->setText(tr("&Back to Book"));
    back->setIconText(tr("Back to Book"));
    m_parts->recovery.recover->setVisible(false);
    m_parts->file->save->disconnect(m_parts->file);
    for (const QAction *action : {back, m_parts->file->save})
        connect(action, &QAction::triggered, this, &QWidget::close);
    showTitle();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_nameInBook.isEmpty()) {
        m_bench.playback.stop();
        emit returnedToBook();
        m_bench.document.undoStack().setClean();
        return;
    }
    const QString bookPath = m_book.path();
    event->setAccepted((!m_bookWindow || m_bookWindow->close()) && m_parts->file->mayDiscard());
    if (event->isAccepted()) {
        QSettings().setValue(LastDocumentsKey,
                             QStringList{m_bench.document.origin().path, bookPath});
        m_parts->docks->save();
        m_bench.playback.stop();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (FileActions::canOpen(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_parts->file->openDropped(*event->mimeData());
    event->acceptProposedAction();
}

void MainWindow::showTitle()
{
    setWindowTitle((m_nameInBook.isEmpty() ? m_parts->file->documentName() : m_nameInBook) + "[*]");
    setWindowModified(m_bench.document.isModified());
}

} // namespace mazewright

#include "book/bookfile.h"
#include "bookpanels/pagepreview.h"
#include "editor.h"
#include "gui/preferences.h"
#include "gui/tabarea.h"
#include "prompts/longwork.h"
#include "qtbase/files.h"
#include "support/suite.h"

#include <QApplication>
#include <QFile>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QTabBar>
#include <QThread>
#include <QWindow>

namespace mazewright {

class TabsTest : public QObject
{
    Q_OBJECT

    static Maze mazeOfSeed(std::uint64_t seed)
    {
        return generate(Grid::create({"square", 8, 6}), {.seed = seed});
    }

    static QString writeMaze(const Scratch &scratch, const QString &name, std::uint64_t seed)
    {
        return scratch.write(name, encodePuzzle({mazeOfSeed(seed)}, nativeFormat()).bytes);
    }

    static Book bookOfSeeds(std::initializer_list<std::uint64_t> seeds)
    {
        Book book;
        for (const std::uint64_t seed : seeds)
            book.entries.push_back(Entry::of({mazeOfSeed(seed)}));
        return book;
    }

    static void open(Editor &editor, const QString &path)
    {
        editor.window.openFile(path);
        QApplication::processEvents();
    }

    static void editMazeOfBook(const Editor &editor, int index)
    {
        editor.find<PagePreview>().select(index);
        editor.trigger("pen");
    }

private slots:
    void eachTabHasItsOwnHistoryAndView()
    {
        Editor editor(mazeOfSeed(1));
        editor.click({3, 2.5});
        editor.trigger("zoom-in");
        const Maze first = editor.maze();
        const double zoom = editor.view().zoom();

        open(editor, writeMaze(editor.scratch, "b & <i>[*].maze", 2));
        QCOMPARE(editor.tabNames(), QStringList({"Untitled*", "b && <i>[*].maze"}));
        QVERIFY(editor.window.windowHandle()->title().startsWith("b & <i>[*].maze"));
        QVERIFY(!editor.find<QAction>("undo").isEnabled() && editor.view().zoom() != zoom);
        editor.click({4, 2.5});
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.maze() == mazeOfSeed(2));

        editor.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(editor.maze() == first);
        QCOMPARE(editor.view().zoom(), zoom);
        open(editor, editor.scratch.folder() + "/./b & <i>[*].maze");
        QCOMPARE(editor.tabNames().size(), 2);
        QVERIFY(editor.maze() == mazeOfSeed(2));
    }

    void cellsAreCopiedFromTabToTab()
    {
        Editor editor(mazeOfSeed(1));
        editor.trigger("selectAll");
        editor.trigger("copy");
        open(editor, writeMaze(editor.scratch, "b.maze", 2));
        editor.trigger("paste");
        editor.click({4, 3});
        QVERIFY(editor.maze() == mazeOfSeed(1));
    }

    void theTabsComeBackUnlessThatIsSwitchedOff()
    {
        const Scratch scratch;
        Editor first({writeMaze(scratch, "a.maze", 1),
                      scratch.write("b.mazebook", encodeBook(bookOfSeeds({2, 3})))});
        editMazeOfBook(first, 1);
        open(first, writeMaze(scratch, "c.maze", 4));
        first.goToTab(2);
        QVERIFY(first.quit());

        Editor second;
        QCOMPARE(second.tabNames(),
                 QStringList({"a.maze", "b.mazebook", "Maze 2 of b.mazebook", "c.maze"}));
        QVERIFY(second.maze() == mazeOfSeed(3));
        QVERIFY(second.quit());

        Preferences{.reopensDocuments = false}.save();
        QCOMPARE(Editor().tabNames(), QStringList{"Untitled"});
    }

    void aBooksMazeSavesIntoItsOwnEntryWhateverHappensMeanwhile()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1, 2, 3})));
        open(editor, path);
        editMazeOfBook(editor, 1);
        editor.click({3, 2.5});
        const Maze edited = editor.maze();

        editor.trigger("preset-class-set");
        const Book other = editor.book().book();
        editor.goToTab(1);
        editor.trigger("earlier");
        QCOMPARE(editor.tabNames()[2], "Maze 1 of b.mazebook*");
        editor.goToTab(2);
        editor.press(Qt::Key_S, Qt::ControlModifier);

        const Book saved = loadBook(path);
        QVERIFY(saved.entries[0].puzzle.maze == edited
                && saved.entries[1].puzzle.maze == mazeOfSeed(1));
        editor.goToTab(3);
        QVERIFY(editor.book().book() == other);
    }

    void savingABookTakesInItsOpenMazes()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1, 2})));
        open(editor, path);
        editMazeOfBook(editor, 1);
        editor.click({3, 2.5});
        const Maze edited = editor.maze();
        editor.goToTab(1);
        editor.trigger("save");
        QVERIFY(loadBook(path).entries[1].puzzle.maze == edited);

        // With nothing unsaved, the maze's tab follows the book.
        editor.trigger("undo");
        editor.goToTab(2);
        QVERIFY(editor.maze() == mazeOfSeed(2) && !editor.window.isWindowModified());
    }

    void aMazeThatWasRemovedFromItsBookIsSavedAsAFile()
    {
        Editor editor(mazeOfSeed(0));
        open(editor, editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1, 2}))));
        editMazeOfBook(editor, 0);
        editor.click({3, 2.5});
        editor.goToTab(1);
        editor.trigger("remove");
        editor.goToTab(2);
        editor.answerFile(editor.scratch.path("kept"));
        editor.trigger("save");
        QVERIFY(loadPuzzle(editor.scratch.path("kept.maze")).puzzle.maze == editor.maze());
        editor.goToTab(1);
        QVERIFY(editor.book().book().entries.at(0).puzzle.maze == mazeOfSeed(2));
        editor.answerMessage(QMessageBox::Discard);
        editor.trigger("closeTab");
        QCOMPARE(editor.tabNames(), QStringList({"Untitled", "kept.maze"}));
    }

    void aGrowingMazeOfABookIsSavedNotDiscarded()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1})));
        open(editor, path);
        editMazeOfBook(editor, 0);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.maze() != mazeOfSeed(1));
        QVERIFY(loadBook(path).entries[0].puzzle.maze == editor.maze());
    }

    void aWaitingSaveOutlivesWhateverIsPressedNext_data()
    {
        QTest::addColumn<QString>("next");
        QTest::addColumn<bool>("savesNewMaze");
        for (const char *action :
             {"click", "solve", "play", "generate", "demo", "makeEmpty", "closeTab"})
            QTest::newRow(action) << action << true;
        QTest::newRow("stop") << "stop" << false;
    }

    void aWaitingSaveOutlivesWhateverIsPressedNext()
    {
        QFETCH(const QString, next);
        QFETCH(const bool, savesNewMaze);
        Editor editor(mazeOfSeed(0));
        const QString path = writeMaze(editor.scratch, "a.maze", 1);
        open(editor, path);
        editor.click({3, 2.5});
        const Maze edited = editor.maze();
        const MazeSettings::Values large{.grid = {"square", 400, 400},
                                         .recipe = {.generator = "kruskal", .seed = 7},
                                         .keepsSeed = true};
        editor.bench().settings.set(large);
        editor.trigger("generate");
        QTRY_VERIFY_WITH_TIMEOUT(editor.bench().generation.lane(), 60'000);

        editor.find<QAction>("save").trigger();
        QVERIFY(editor.bench().generation.hasWaiting());
        if (next == "click")
            editor.click({3, 2.5});
        else
            editor.trigger(next);
        editor.waitForFiles();
        QVERIFY(loadPuzzle(path).puzzle.maze
                == (savesNewMaze ? generate(Grid::create(large.grid), large.recipe) : edited));
    }

    void cancellingAnyQuestionOfQuitLeavesEverythingOpen()
    {
        Editor editor(mazeOfSeed(1));
        editor.click({3, 2.5});
        editor.trigger("preset-worksheet");
        editor.addToBook("Untitled");
        editMazeOfBook(editor, 1);
        editor.click({4, 2.5});
        const QStringList before = editor.tabNames();

        editor.answerMessage(QMessageBox::Discard);
        editor.answerMessage(QMessageBox::Discard);
        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.quit());
        QCOMPARE(editor.tabNames(), before);

        editor.answerMessage(QMessageBox::Save);
        editor.answerMessage(QMessageBox::Discard);
        editor.answerMessage(QMessageBox::Save);
        editor.answerFile(editor.scratch.path("b"));
        editor.goToTab(2);
        const Maze edited = editor.maze();
        QVERIFY(editor.quit());
        QVERIFY(loadBook(editor.scratch.path("b.mazebook")).entries[1].puzzle.maze == edited);
    }

    void aBookChangedOnDiskIsNotOverwrittenUnasked()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1})));
        open(editor, path);
        editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1, 2})));
        QTRY_COMPARE_WITH_TIMEOUT(editor.book().book().entries.size(), 2U, 60'000);

        // Save comes before the watcher has had its turn.
        editor.addToBook("Untitled");
        const QByteArray theirs = encodeBook(bookOfSeeds({5}));
        editor.scratch.write("b.mazebook", theirs);
        editor.answerButton("Save As…");
        editor.answerFile(editor.scratch.path("mine"));
        editor.trigger("save");
        VERIFY_CONTAINS(editor.lastMessage, "Another program has changed b.mazebook");
        QCOMPARE(readFile(path), theirs);
        QCOMPARE(loadBook(editor.scratch.path("mine.mazebook")).entries.size(), 3U);
    }

    void keepingOnesOwnVersionIsNoLeaveToOverwrite()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = writeMaze(editor.scratch, "a.maze", 1);
        open(editor, path);
        editor.click({3, 2.5});
        editor.answerButton("Keep Mine");
        writeMaze(editor.scratch, "a.maze", 2);
        QVERIFY(editor.waitForAnswers());
        editor.answerButton("Cancel");
        editor.trigger("save");
        QVERIFY(loadPuzzle(path).puzzle.maze == mazeOfSeed(2));
        editor.answerButton("Replace");
        editor.trigger("save");
        QVERIFY(loadPuzzle(path).puzzle.maze == editor.maze());
    }

    void theFileOfAnotherTabIsNotSavedOver()
    {
        Editor editor(mazeOfSeed(0));
        const QString path = writeMaze(editor.scratch, "a.maze", 1);
        open(editor, path);
        editor.goToTab(0);
        editor.answer([path](QDialog &dialog) {
            static_cast<QFileDialog &>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            Editor::findIn<QLineEdit>(dialog, "fileNameEdit").setText(path);
            dialog.accept();
        });
        editor.answerMessage();
        editor.trigger("saveAs");
        VERIFY_CONTAINS(editor.lastMessage, "open in another tab");
        QVERIFY(loadPuzzle(path).puzzle.maze == mazeOfSeed(1));
    }

    void undoDuringARunTakesBackOnlyThatRun()
    {
        const Editor editor(mazeOfSeed(0));
        editor.click({3, 2.5});
        const Maze edited = editor.bench().document.maze();
        editor.trigger("generate");
        editor.trigger("play");
        editor.trigger("undo");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QAction>("redo").isEnabled(), 60'000);
        QVERIFY(editor.maze() == edited);
        QCOMPARE(editor.find<QAction>("redo").text(), "&Redo Generate");
    }

    void aReloadCanBeUndone()
    {
        Editor editor(mazeOfSeed(0));
        open(editor, writeMaze(editor.scratch, "a.maze", 1));
        editor.click({3, 2.5});
        const Maze mine = editor.maze();
        editor.answerButton("Reload");
        writeMaze(editor.scratch, "a.maze", 2);
        QTRY_VERIFY_WITH_TIMEOUT(editor.maze() == mazeOfSeed(2), 60'000);
        QVERIFY(!editor.window.isWindowModified());
        editor.trigger("undo");
        QVERIFY(editor.maze() == mine);
    }

    void aDocumentWhoseFileIsGoneAsksBeforeItCloses()
    {
        Editor editor(mazeOfSeed(0));
        for (const QString &path :
             {writeMaze(editor.scratch, "a.maze", 1),
              editor.scratch.write("b.mazebook", encodeBook(bookOfSeeds({1})))}) {
            const QByteArray before = readFile(path);
            open(editor, path);
            QVERIFY(QFile::remove(path));
            editor.answerMessage(QMessageBox::Save);
            editor.trigger("closeTab");
            VERIFY_CONTAINS(editor.lastMessage, "deleted or moved");
            QCOMPARE(readFile(path), before);
        }
    }

    void aNumberedExportAsksWhateverItsName()
    {
        Editor editor(mazeOfSeed(0));
        editor.trigger("preset-worksheet");
        editor.scratch.write("Book [v2]-2.svg", "mine");
        editor.answerFile(editor.scratch.path("Book [v2].svg"));
        editor.answerButton("Cancel");
        editor.trigger("pages-svg");
        VERIFY_CONTAINS(editor.lastMessage, "1 file, starting with Book [v2]-2.svg");
        QCOMPARE(editor.scratch.names(), QStringList{"Book [v2]-2.svg"});
        QCOMPARE(editor.scratch.read("Book [v2]-2.svg"), "mine");
    }

    void aDoubleClickOnCloseClosesOneTab()
    {
        Editor editor(mazeOfSeed(0));
        for (const std::uint64_t seed : {1, 2})
            editor.documents().open<MazeDocument>(Puzzle{mazeOfSeed(seed)});
        editor.goToTab(0);
        const QWidget *button = editor.find<TabArea>().tabBar()->tabButton(0, QTabBar::RightSide);
        const QPoint place = button->mapTo(&editor.window, button->rect().center());
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, place);
        QCOMPARE(editor.tabNames().size(), 2);
        QTest::mouseClick(editor.window.windowHandle(), Qt::LeftButton, {}, place, 1000);
        QCOMPARE(editor.tabNames().size(), 1);
    }

    void theProgressDialogShowsANameAsText()
    {
        const Editor editor(mazeOfSeed(0));
        std::optional<Qt::TextFormat> format;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&format] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
                format = dialog->findChild<QLabel *>()->textFormat();
                dialog->cancel();
            }
        });
        watch.start(10);
        QVERIFY(!waitForWork(nullptr, "<h1>a</h1>.maze", {}, [](const Progress &progress) {
            for (;; QThread::msleep(1))
                progress.checkpoint();
        }));
        QVERIFY(format == Qt::PlainText);
    }
};

MAZEWRIGHT_SUITE(TabsTest)

} // namespace mazewright

#include "tabstest.moc"

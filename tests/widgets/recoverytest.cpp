#include "book/bookfile.h"
#include "bookpanels/pagepreview.h"
#include "documents/recoveryfile.h"
#include "editor.h"
#include "formats/format.h"
#include "qtbase/files.h"

#include <QDir>
#include <QDockWidget>
#include <QFile>
#include <QFileInfo>
#include <QListWidget>
#include <QProcess>
#include <QProcessEnvironment>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace mazewright {

class RecoveryTest : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 120'000;

    static QDir folder()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/recovery"};
    }

    static QFileInfoList copies() { return folder().entryInfoList({"*.maze", "*.mazebook"}); }

    static Maze mazeOfSeed(std::uint64_t seed)
    {
        return generate(Grid::create({"square", 8, 8}), {.seed = seed});
    }

    /// What a crash would leave: the files, with no lock.
    static void abandonCopies()
    {
        for (const QFileInfo &file : folder().entryInfoList({"*.maze", "*.mazebook", "*.json"}))
            QVERIFY(QFile::copy(file.filePath(), folder().filePath("left-" + file.fileName())));
    }

    /// The real program on a virtual display, with the pen dragged across the file's maze.
    static void startAndScribble(QProcess &process, const QString &path, const QString &display)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DISPLAY", display);
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("XDG_CONFIG_HOME", QFileInfo(path).path());
        process.setProcessEnvironment(environment);
        process.start(EDITOR_PATH, {path});

        QProcess hand;
        hand.setProcessEnvironment(environment);
        hand.start("xdotool",
                   {"search", "--sync", "--onlyvisible", "--name", QFileInfo(path).fileName()});
        QVERIFY(hand.waitForFinished(Patience));
        const auto isEdited = [&hand, &path] {
            hand.start("xdotool", {"search", "--name", QFileInfo(path).fileName() + "[*]"});
            return hand.waitForFinished(Patience) && hand.exitCode() == 0;
        };
        // The title has its name before the window is laid out, when a stroke could hit anything.
        QTest::qWait(4000);
        for (int stroke = 0; stroke < 10; ++stroke) {
            // Each stroke starts elsewhere, since one from some places changes nothing.
            const QString moves = QString("search --name %1 windowraise mousemove %2 %3 mousedown "
                                          "1 mousemove 800 420 mousemove 560 460 mouseup 1")
                                      .arg(QFileInfo(path).fileName())
                                      .arg(600 + 23 * stroke)
                                      .arg(250 + 17 * stroke);
            hand.start("xdotool", QProcess::splitCommand(moves));
            QVERIFY(hand.waitForFinished(Patience));
            if (QTest::qWaitFor(isEdited, 3000))
                return;
        }
        QFAIL("The pen left no mark");
    }

private slots:
    void initTestCase()
    {
        // The names that the real program has, which decide its data folder.
        QCoreApplication::setOrganizationName("Mazewright");
        QCoreApplication::setApplicationName("mazewright");
    }

    void cleanup() { folder().removeRecursively(); }

    void aKilledEditorsWorkIsOfferedBackButNotThatOfOneStillRunning()
    {
        QProcess screen;
        screen.start("Xvfb",
                     {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"});
        const auto endScreen = qScopeGuard([&screen] {
            screen.terminate();
            screen.waitForFinished();
        });
        QVERIFY2(screen.waitForReadyRead(Patience), "Xvfb did not start");
        const QString display = ":" + QString::fromLatin1(screen.readAll()).trimmed();

        Editor editor(mazeOfSeed(0));
        const QString first = editor.scratch.path("first.maze");
        const QString second = editor.scratch.path("second.maze");
        savePuzzle({mazeOfSeed(1)}, nativeFormat(), {}, first);
        savePuzzle({mazeOfSeed(2)}, nativeFormat(), {}, second);
        QProcess doomed;
        QProcess survivor;
        startAndScribble(doomed, first, display);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, Patience);
        const QString copy = copies().first().filePath();
        startAndScribble(survivor, second, display);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 2, Patience);
        QVERIFY(RecoveryFile::claimAbandoned().empty());

        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        const Maze scribbled = loadPuzzle(copy).puzzle.maze;
        QVERIFY(scribbled != mazeOfSeed(1));
        editor.answer([](QDialog &dialog) {
            const auto &list = Editor::findIn<QListWidget>(dialog, "recoverable");
            dialog.accept();
            QCOMPARE(list.count(), 1);
            VERIFY_CONTAINS(list.item(0)->text(), "first.maze");
        });
        editor.window.resume();
        QVERIFY(editor.maze() == scribbled);
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(loadPuzzle(first).puzzle.maze == mazeOfSeed(1));

        editor.trigger("save");
        QVERIFY(loadPuzzle(first).puzzle.maze == scribbled);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, Patience);
        survivor.kill();
        QVERIFY(survivor.waitForFinished());
        QCOMPARE(RecoveryFile::claimAbandoned().at(0)->origin().path, second);
    }

    void aCopyLastsOnlyWhileThereIsSomethingToLose()
    {
        {
            Editor editor(mazeOfSeed(1));
            editor.click({3, 3.5});
            QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, Patience);
            editor.click({5, 3.5});
            QTRY_VERIFY_WITH_TIMEOUT(
                loadPuzzle(copies().first().filePath()).puzzle.maze == editor.maze(), Patience);
            editor.bench().document.undoStack().setIndex(0);
            QTRY_VERIFY_WITH_TIMEOUT(copies().isEmpty(), Patience);
            editor.trigger("redo");
            QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, Patience);
        }
        QCOMPARE(folder().entryList(QDir::Files), QStringList());
    }

    void aPresetBookComesBackWithTheMazeThatWasBeingEdited()
    {
        Maze edited = mazeOfSeed(0);
        {
            Editor editor(mazeOfSeed(1));
            editor.trigger("preset-worksheet");
            editor.find<PagePreview>().select(0);
            editor.trigger("pen");
            editor.click({2, 2.5});
            edited = editor.maze();
            QTRY_VERIFY_WITH_TIMEOUT(
                copies().size() == 1
                    && loadBook(copies().first().filePath()).entries[0].puzzle.maze == edited,
                Patience);
            abandonCopies();
        }
        Editor editor(mazeOfSeed(2));
        editor.answer([](QDialog &dialog) { dialog.reject(); });
        editor.window.resume();
        QCOMPARE(editor.tabNames(), QStringList{"Untitled"});

        editor.answerAccept();
        editor.trigger("recover");
        QCOMPARE(editor.tabNames(), QStringList({"Untitled", "Untitled Book*"}));
        QVERIFY(editor.book().book().entries[0].puzzle.maze == edited);
    }

    // The files in release1 were written by that release: its Algorithm dock was closed, its window
    // was 1440 pixels wide, and old.maze had one wall changed.
    void theSettingsAndRecoveryFilesOfRelease1StillServe()
    {
        const Scratch scratch;
        const auto released = [&scratch](const QString &name) {
            return readFile(QFINDTESTDATA("widgets/release1/" + name))
                .replace("FOLDER", scratch.folder().toUtf8());
        };
        const QString old = scratch.write("old.maze", released("old.maze"));
        const QSettings before(scratch.write("settings.conf", released("settings.conf")),
                               QSettings::IniFormat);
        for (const QString &key : before.allKeys())
            QSettings().setValue(key, before.value(key));
        QVERIFY(folder().mkpath("."));
        for (const QString name : {"recovered.maze", "recovered.maze.json"})
            writeFile(folder().filePath(name), released(name));

        const MainWindow sized;
        QVERIFY(sized.screen()->availableGeometry().width() < 1440);
        QVERIFY(sized.screen()->availableGeometry().contains(sized.geometry()));

        Editor editor{Editor::NotStarted()};
        editor.answer([&editor](QDialog &dialog) {
            dialog.accept();
            QCOMPARE(editor.tabNames(), QStringList{"old.maze"});
        });
        editor.window.resume();
        editor.waitForFiles();
        QCOMPARE(editor.tabNames(), QStringList{"old.maze*"});
        QVERIFY(!editor.find<QDockWidget>("algorithmDock").isVisible());
        QVERIFY(editor.find<QDockWidget>("fileDock").isVisible());
        QVERIFY(!editor.find<QDockWidget>("bookDock").isVisible());

        editor.trigger("save");
        QCOMPARE(readFile(old), released("recovered.maze"));
    }

    void aDamagedCopyIsReportedAndKeptUntilDiscarded()
    {
        QVERIFY(folder().mkpath("."));
        Editor editor(mazeOfSeed(1));
        QVERIFY(
            QFile::copy(editor.scratch.write(
                            "cut", encodePuzzle({mazeOfSeed(3)}, nativeFormat()).bytes.left(90)),
                        folder().filePath("cut.maze")));
        editor.answerAccept();
        editor.answerMessage();
        editor.answer(
            [](QDialog &dialog) { Editor::findIn<QPushButton>(dialog, "discard").click(); });
        editor.window.resume();
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "could not be restored");
        QVERIFY(editor.maze() == mazeOfSeed(1));
        QVERIFY(copies().isEmpty());
    }
};

MAZEWRIGHT_SUITE(RecoveryTest)

} // namespace mazewright

#include "recoverytest.moc"

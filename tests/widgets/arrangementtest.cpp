#include "dialogs/commands.h"
#include "dialogs/manualwindow.h"
#include "editor.h"
#include "formats/format.h"
#include "gui/startpanel.h"
#include "runviews/playbackbar.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextBrowser>
#include <QToolButton>

namespace mazewright {

class ArrangementTest : public QObject
{
    Q_OBJECT

    static Maze smallMaze() { return generate(Grid::create({"square", 9, 7}), {}); }

    static void runCommand(Editor &editor, const QString &typed)
    {
        editor.answer([typed](QDialog &finder) {
            auto &field = Editor::findIn<QLineEdit>(finder, "commandName");
            QTest::keyClicks(&field, typed);
            QTest::keyClick(&field, Qt::Key_Return);
            if (finder.isVisible())
                finder.reject();
        });
        editor.trigger("findCommand");
    }

private slots:
    void aComparisonWaitsWhileAnotherArrangementIsOut_data()
    {
        QTest::addColumn<QString>("other");
        QTest::newRow("design") << "design";
        QTest::newRow("page") << "page";
    }

    void aComparisonWaitsWhileAnotherArrangementIsOut()
    {
        QFETCH(const QString, other);
        Editor editor(smallMaze());
        Workbench &bench = editor.bench();
        bench.race.restore({.views = {{{"bfs"}, 1}, {{"astar"}, 2}}, .caption = "Why", .step = 9});
        QTRY_COMPARE(bench.playback.position(), 9U);
        QVERIFY(editor.find<QAction>("showComparison").isChecked());

        editor.trigger(other);
        QVERIFY(!bench.race.isComparing() && editor.find<QAction>(other).isChecked());
        QVERIFY(!editor.find<QAction>("showComparison").isChecked());
        editor.answerFile(editor.scratch.path("race.maze"));
        editor.trigger("save");
        const auto saved = loadPuzzle(editor.scratch.path("race.maze")).puzzle.comparison;
        QVERIFY(saved && saved->views.size() == 2 && saved->step == 9);

        editor.trigger("showComparison");
        QTRY_COMPARE(bench.playback.position(), 9U);
        QCOMPARE(bench.race.caption(), "Why");
        QCOMPARE(editor.views().size(), 2);
        QVERIFY(!bench.document.isModified());
    }

    void aComparisonIsNotLostByAccident()
    {
        Editor editor(smallMaze());
        const Race &race = editor.bench().race;
        editor.bench().race.restore(
            {.views = {{{"dijkstra"}, 1}, {{"astar"}, 2}}, .caption = "Why"});
        editor.answerAccept();
        editor.trigger("compare");
        QVERIFY(race.lanes().size() == 2 && race.lanes()[0]->choice().id == "dijkstra");
        editor.answerButton("Cancel");
        editor.trigger("endComparison");
        QVERIFY(race.isComparing() && race.caption() == "Why");

        editor.trigger("design");
        editor.trigger("rerunPrograms");
        QCOMPARE(race.caption(), "Why");
    }

    void theThumbnailOfAPictureAsksForOne()
    {
        Editor editor;
        const Maze maze = smallMaze();
        savePuzzle({maze}, *formatForFileName("a.png"), {}, editor.scratch.path("a.png"));
        editor.answerFile(editor.scratch.path("a.png"));
        editor.answerAccept();
        editor.find<QToolButton>("start-picture").click();
        QTRY_VERIFY(editor.maze() == maze);
    }

    void thePlaybackBarShowsWhenThereIsSomethingToPlay()
    {
        const Editor editor(smallMaze());
        const auto &bar = editor.find<PlaybackBar>();
        QVERIFY(!bar.isVisible());
        editor.trigger("solve");
        QVERIFY(bar.isVisible());
        editor.trigger("page");
        QVERIFY(!bar.isVisible());
        editor.trigger("design");
        QVERIFY(bar.isVisible());
        editor.trigger("stop");
        QVERIFY(!bar.isVisible());
    }

    void eachThumbnailStartsItsJob_data()
    {
        QTest::addColumn<Arrangement>("arrangement");
        QTest::newRow("start-draw") << Arrangement::Design;
        QTest::newRow("start-worksheet") << Arrangement::Book;
        QTest::newRow("start-race") << Arrangement::Compare;
    }

    void eachThumbnailStartsItsJob()
    {
        Editor editor;
        editor.answerAll([](QDialog &dialog) { dialog.reject(); });
        QVERIFY(editor.find<StartPanel>().isVisible());
        editor.find<QToolButton>(QTest::currentDataTag()).click();
        QTRY_COMPARE(editor.tabNames().size(), 2);
        QTEST(editor.window.currentTab()->arrangement(), "arrangement");
        QVERIFY(!editor.find<StartPanel>().isVisible());
    }

    void aDockWithATabHasNoTitleBar()
    {
        const Editor editor(smallMaze());
        const auto &statistics = editor.find<QDockWidget>("statisticsDock");
        QTRY_VERIFY(statistics.titleBarWidget());
        editor.find<QDockWidget>("problemsDock").close();
        QTRY_VERIFY(!statistics.titleBarWidget());
    }

    void aCommandIsFoundByItsName()
    {
        Editor editor(smallMaze());
        runCommand(editor, "blocks to");
        QTRY_VERIFY(editor.maze().grid().hasBlocks());
        runCommand(editor, "no such thing");
        runCommand(editor, "redo");
        QCOMPARE(editor.undoSteps(), 1);

        runCommand(editor, "secret");
        QVERIFY(editor.find<QLineEdit>("message").isVisible());
        QCOMPARE(editor.window.focusWidget(), &editor.find<QLineEdit>("message"));

        editor.trigger("page");
        const QList<Command> commands = commandsOf(editor.window);
        for (const char *name : {"Lasso", "Worksheet", "Save as Theme", "Frame", "Round the swamp"})
            QVERIFY2(std::ranges::any_of(
                         commands,
                         [name](const Command &command) { return command.name.contains(name); }),
                     name);
    }

    void theWheelAndTheTabKeyPassOverFieldsThatAreNotInUse()
    {
        Editor editor(smallMaze());
        auto &columns = editor.find<QSpinBox>("columns");
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&columns, &wheel);
        QCOMPARE(columns.value(), 9);

        const auto &behind = editor.find<QDockWidget>("lookDock");
        for (int stop = 0; stop < 60; ++stop) {
            QTest::keyClick(editor.window.focusWidget(), Qt::Key_Tab);
            QVERIFY(!behind.isAncestorOf(editor.window.focusWidget()));
        }
    }

    void theManualIsSearched()
    {
        const ManualWindow manual("guide.md", nullptr);
        Editor::findIn<QLineEdit>(manual, "manualSearch").setText("CRASH after");
        const auto &browser = Editor::findIn<QTextBrowser>(manual, {});
        QTRY_COMPARE(browser.source(), QUrl("qrc:/docs/guide.md#after-a-crash"));
        QVERIFY(!browser.extraSelections().isEmpty());
    }
};

MAZEWRIGHT_SUITE(ArrangementTest)

} // namespace mazewright

#include "arrangementtest.moc"

#include "drawing/theme.h"
#include "editor.h"
#include "runviews/lanecaption.h"
#include "support/arbitrary.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace mazewright {

class RunningTest : public QObject
{
    Q_OBJECT

    using State = Playback::State;

    static QString caption(const Editor &editor)
    {
        return editor.find<LaneCaption>("editorCaption").text();
    }

private slots:
    void itOpensOnAMazeBeingCarvedAndClosesWithoutAsking()
    {
        for (const bool letsItFinish : {false, true}) {
            Editor editor;
            QVERIFY(editor.bench().playback.state() == State::Playing);
            QVERIFY(editor.maze().grid().spec() == GridSpec({"square", 30, 20}));
            QTRY_VERIFY(editor.bench().playback.position() > 5);
            if (letsItFinish) {
                editor.trigger("finish");
                QVERIFY(editor.waitFor(State::Finished));
            }
            QVERIFY(editor.quit());
        }
    }

    void theBacktrackerShowsCurrentStackVisitedAndCounters()
    {
        Editor editor(generate(Grid::create({"square", 6, 1}), {}));
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_K);
        editor.bench().playback.seek(7);
        editor.press(Qt::Key_Period);
        VERIFY_CONTAINS(caption(editor), "Cells carved 6  ·  Stack depth 4");
        QCOMPARE(editor.colourAt({3.5, 0.5}), theme::Current);
        QCOMPARE(editor.colourAt({1.5, 0.5}), theme::colourOf(Mark::Stack));
        QCOMPARE(editor.colourAt({5.5, 0.5}), theme::colourOf(Mark::Visited));

        for (int step = 0; step < 6; ++step)
            editor.press(Qt::Key_Comma);
        QCOMPARE(editor.colourAt({1.5, 0.5}), theme::Current);
        QCOMPARE(editor.colourAt({2, 0.5}), qRgb(0, 0, 0));
    }

    void theStatisticsDockLeadsWithTheCountersOfARun()
    {
        const Editor editor(generate(Grid::create({"square", 6, 1}), {}));
        const auto shown = [&editor] {
            QApplication::processEvents();
            QStringList texts;
            for (const QLabel *label :
                 editor.find<QDockWidget>("statisticsDock").findChildren<QLabel *>()) {
                if (label->isVisible())
                    texts.append(label->text());
            }
            return texts.join(u'|');
        };
        editor.trigger("generate");
        editor.bench().playback.seek(8);
        QCOMPARE(shown(), "Recursive backtracker|Cells carved|6|Stack depth|4");
        editor.trigger("step-forward");
        VERIFY_CONTAINS(shown(), "Stack depth|3");
        editor.trigger("finish");
        VERIFY_CONTAINS(shown(), "Cells carved|6|Stack depth|0|Difficulty");
        editor.trigger("solve");
        editor.bench().playback.seek(2);
        VERIFY_CONTAINS(shown(), "Expanded|2|Frontier|1|Difficulty");
    }

    void nothingButItsOwnButtonEndsAComparison()
    {
        Editor editor(generate(Grid::create({"square", 9, 7}), {}));
        editor.trigger("selectAll");
        editor.trigger("copy");
        editor.bench().race.compare({{"bfs"}, {"dfs"}});
        const QList<MazeView *> views = editor.views();
        const Playback &playback = editor.bench().playback;
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        editor.trigger("stop");
        QVERIFY(playback.position() == 0 && playback.state() == State::Paused);

        const Maze before = editor.maze();
        editor.trigger("generate");
        QTRY_VERIFY_WITH_TIMEOUT(editor.maze() != before, 60'000);
        QVERIFY(editor.bench().race.lanes()[1]->figure().maze == editor.maze());
        QVERIFY(!editor.find<QAction>("demo").isEnabled());

        editor.answerAll([](QDialog &dialog) { dialog.reject(); });
        for (QAction *action : editor.window.currentTab()->findChildren<QAction *>()) {
            // The other arrangements only set it aside.
            if (!QStringList{"", "present", "design", "page"}.contains(action->objectName()))
                action->trigger();
            QVERIFY2(editor.views() == views, qPrintable(action->objectName()));
        }
        editor.trigger("endComparison");
        QCOMPARE(editor.views().size(), 1);
    }

    void aPausedRunStaysUnderTheLiveSolutionAndTheDistances()
    {
        const Editor editor(blocksFrom({"S      G"}));
        editor.trigger("solve");
        editor.bench().playback.seek(2);
        editor.trigger("solution");
        QCOMPARE(editor.colourAt({5.5, 0.5}), Look().solutionColour.rgb());
        editor.trigger("heatMap");
        QVERIFY(editor.colourAt({5.5, 0.15}) != qRgb(255, 255, 255));
        QVERIFY(editor.bench().playback.state() == State::Paused);
        QCOMPARE(editor.bench().playback.position(), 2U);
    }

    void everyWayToStartALongRunAsksFirst()
    {
        Editor editor(Maze(Grid::create({"square", 4096, 4096}), Maze::Fill::Full));
        editor.choose("generator", "aldous-broder");
        const auto declines = [&editor](const QString &action) {
            editor.lastMessage.clear();
            editor.answerMessage(QMessageBox::No);
            editor.trigger(action);
            return editor.lastMessage.contains("Go ahead?")
                   && editor.bench().generation.state() == Generation::State::Idle;
        };
        QVERIFY(declines("generate"));
        QVERIFY(declines("demo") && !editor.find<QAction>("demo").isChecked());
        editor.trigger("selectAll");
        QVERIFY(declines("regenerate"));
        editor.bench().settings.set(
            {.grid = {"blocks", 8193, 8193}, .recipe = {.generator = "caves"}});
        QVERIFY(declines("generate"));
    }

    void stoppingLeavesTheDocumentAndFinishingIsOneStep()
    {
        const Maze before = generate(Grid::create({}), {});
        Editor editor(before);
        editor.type("seed", "18446744073709551615");
        editor.trigger("generate");
        editor.trigger("stop");
        QVERIFY(editor.maze() == before && editor.undoSteps() == 0);

        editor.choose("generator", "growing-tree");
        editor.choose("policy", "oldest");
        editor.type("braid", "40");
        editor.trigger("generate");
        editor.find<QSlider>("speed").triggerAction(QSlider::SliderToMaximum);
        QVERIFY(editor.waitFor(State::Finished));
        const Recipe recipe{"growing-tree", {{"policy", "oldest"}}, ~std::uint64_t(0), 40};
        QVERIFY(editor.maze() == generate(Grid::create({}), recipe));
        QVERIFY(editor.bench().document.puzzle().recipe == recipe);

        editor.find<QSlider>("timeline").setValue(10);
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QCOMPARE(editor.undoSteps(), 1);
        editor.trigger("undo");
        QVERIFY(editor.maze() == before);
    }

    void aClickOnAGrowingMazeCompletesItAndEditsNothing()
    {
        Editor editor;
        const Maze opening = generate(Grid::create({}), *editor.bench().document.puzzle().recipe);
        editor.click({3, 2.5});
        QVERIFY(editor.waitFor(State::Finished));
        QVERIFY(editor.maze() == opening);
        editor.click({3, 2.5});
        QVERIFY(editor.maze() != opening);
    }

    void theDemoGoesOnToANewMazeAndLeavesTheDocument()
    {
        Editor editor(generate(Grid::create({"square", 5, 5}), {}));
        editor.bench().playback.setSpeed(Playback::FullSpeed);
        editor.trigger("demo");
        QVERIFY(editor.waitFor(State::Finished));
        const QString seed = editor.find<QLineEdit>("seed").text();
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLineEdit>("seed").text() != seed, 60'000);
        editor.trigger("stop");
        QVERIFY(!editor.find<QAction>("demo").isChecked());
        QCOMPARE(editor.undoSteps(), 0);
    }

    void anUnsuitableGeneratorSaysWhy()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.choose("generator", "caves");
        editor.answerMessage();
        editor.trigger("generate");
        VERIFY_CONTAINS(editor.lastMessage, "only on blocks");
    }

    void theFloodFillShowsItsFrontierThenThePathOrThatThereIsNone()
    {
        Editor editor(blocksFrom({"S     G "}));
        editor.press(Qt::Key_F6);
        editor.bench().playback.seek(3);
        QCOMPARE(editor.colourAt({1.5, 0.1}), theme::colourOf(Mark::Visited));
        QCOMPARE(editor.colourAt({3.5, 0.1}), theme::colourOf(Mark::Frontier));
        QCOMPARE(editor.colourAt({0.15, 0.5}), theme::Start);

        editor.press(Qt::Key_K);
        QVERIFY(editor.waitFor(State::Finished));
        QCOMPARE(editor.colourAt({3.5, 0.5}), Look().solutionColour.rgb());
        QCOMPARE(editor.colourAt({7.5, 0.5}), qRgb(255, 255, 255));
        VERIFY_CONTAINS(caption(editor), "Path length 6");

        editor.click({4.5, 0.5});
        QVERIFY(editor.waitFor(State::Finished));
        VERIFY_CONTAINS(caption(editor), "No path: no goal can be reached");
    }

    void closingDoesNotWaitForALongRun()
    {
        Editor editor(generate(Grid::create({"square", 600, 600}), {}));
        editor.choose("solver", "random-mouse");
        editor.trigger("solve");
        editor.trigger("finish");
        QVERIFY(editor.bench().playback.state() == State::Finishing);
        QVERIFY(editor.quit());
    }
};

MAZEWRIGHT_SUITE(RunningTest)

} // namespace mazewright

#include "runningtest.moc"

#include "dialogs/generatorracedialog.h"
#include "editor.h"
#include "generators/generatorrun.h"
#include "runviews/presentation.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QTest>

namespace mazewright {

class LectureTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({}), {.generator = "kruskal", .braid = 80});

private slots:
    void aSavedComparisonReopensAsItWas()
    {
        Editor editor(m_maze);
        editor.bench().race.compare({{"bfs"}, {"dfs"}, {"astar", {{"weight", "2"}}}, {"greedy"}});
        editor.bench().playback.removeLane(editor.bench().race.lanes()[1]);
        editor.bench().playback.setSpeed(7);
        editor.bench().playback.seek(33);
        editor.bench().race.setCaption("Why A* wins");
        QTRY_VERIFY(editor.view().width() > 300);
        editor.trigger("zoom-in");
        editor.trigger("inspect");
        editor.bench().inspection.choose(editor.bench().race.lanes()[1]);
        qobject_cast<QDockWidget *>(editor.views()[2]->parentWidget()->parentWidget())
            ->setFloating(true);
        QVERIFY(editor.bench().document.isModified());
        const double zoom = editor.view().zoom();
        const std::optional<Comparison> before = editor.bench().race.comparison();
        const Overlay shown = *editor.bench().race.lanes()[1]->figure().overlay;
        editor.answerFile(editor.scratch.path("lesson.maze"));
        editor.trigger("save");
        QVERIFY(!editor.bench().document.isModified());
        editor.trigger("closeTab");

        editor.window.openFile(editor.scratch.path("lesson.maze"));
        QTRY_VERIFY(editor.bench().race.comparison() == before);
        QVERIFY(*editor.bench().race.lanes()[1]->figure().overlay == shown);
        QCOMPARE(editor.label("raceCaption"), "Why A* wins");
        QTRY_VERIFY(editor.find<QDockWidget>("view4").isFloating());
        QVERIFY(!editor.find<QDockWidget>("view3").isFloating());
        QCOMPARE(editor.view().zoom(), zoom);
        QCOMPARE(editor.bench().inspection.lane()->number(), 3);
        QVERIFY(editor.find<QDockWidget>("inspectorDock").isVisible());
        editor.trigger("step-forward");
        QVERIFY(!editor.bench().document.isModified());
    }

    void theInspectorFollowsTheStepsAndIsLinkedToTheCells()
    {
        Editor editor(m_maze);
        editor.bench().race.compare({{"bfs"}, {"astar"}});
        editor.trigger("inspect");
        editor.bench().inspection.choose(editor.bench().race.lanes()[1]);
        editor.bench().playback.seek(20);
        const SolverLane &lane = *editor.bench().race.lanes()[1];
        auto &table = editor.find<QTableView>("waiting");
        QTRY_COMPARE(table.model()->rowCount(), lane.counter(Counter::Frontier));
        const QString next = table.model()->index(0, 0).data().toString();

        table.selectRow(0);
        QCOMPARE(lane.markup().wayBack->back(), m_maze.ends().start);
        const CellId pointed = lane.markup().wayBack->front();
        editor.trigger("step-forward");
        QCOMPARE(lane.current(), pointed);
        QTRY_VERIFY(editor.label("stepSentence").startsWith("Took " + next + ": f = "));
        QVERIFY(editor.find<QListWidget>("pseudocode").item(2)->background().style()
                != Qt::NoBrush);

        editor.trigger("step-back");
        QTRY_COMPARE(table.model()->index(0, 0).data().toString(), next);
        editor.hover({29.5, 19.5});
        QVERIFY(!table.selectionModel()->hasSelection());
        editor.hover(m_maze.grid().geometry().centre(pointed));
        QVERIFY(table.selectionModel()->isRowSelected(0));
    }

    void aPresentationGivesSixMazesHalfOfTheScreen()
    {
        const Editor editor(m_maze);
        editor.bench().race.compare(std::vector<SolverChoice>(6));
        editor.bench().playback.seek(10);
        editor.trigger("present");
        const QPointer<Presentation> slide = &editor.find<Presentation>();
        QVERIFY(slide->isFullScreen());
        slide->showNormal();
        slide->resize(1280, 720);
        const auto share = [&slide] {
            double area = 0;
            for (const MazeView *view : slide->findChildren<MazeView *>())
                area += 600 * view->transform().m11() * view->transform().m22();
            return area / (1280 * 720);
        };
        QTRY_VERIFY2(share() > 0.5 && share() < 1, qPrintable(QString::number(share())));

        QTest::keyClick(slide, Qt::Key_Right);
        QCOMPARE(editor.bench().playback.position(), 11U);
        QTest::keyClick(slide, Qt::Key_Escape);
        QTRY_VERIFY(slide.isNull());
    }

    void aViewIsExportedAndCopiedWithItsSearch()
    {
        Editor editor(generate(Grid::create({"square", 8, 6}), {}));
        editor.bench().race.compare({{"bfs"}, {"greedy"}});
        editor.bench().playback.seek(9);
        editor.answer([](QDialog &dialog) {
            Editor::findIn<QComboBox>(dialog, "runViews").setCurrentIndex(2);
            Editor::findIn<QComboBox>(dialog, "runFormat").setCurrentIndex(1);
            dialog.accept();
        });
        editor.answerFile(editor.scratch.path("view"));
        editor.trigger("exportRun");
        const QByteArray svg = editor.scratch.read("view.svg");
        QVERIFY(svg.contains("Greedy") && svg.contains("Expanded 9") && !svg.contains("Flood"));

        editor.trigger("copyPicture");
        QVERIFY(
            QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("Expanded 9"));
    }

    void generatorsRaceAndLeaveTheDocumentAlone()
    {
        Editor editor(m_maze);
        editor.answer([](QDialog &dialog) {
            Playback &playback = static_cast<GeneratorRaceDialog &>(dialog).playback();
            Editor::findIn<QListWidget>(dialog, "racedGenerators")
                .item(1)
                ->setCheckState(Qt::Checked);
            playback.seek(50);
            QCOMPARE(dialog.findChildren<MazeView *>().size(), 5);
            for (const auto &lane : playback.lanes())
                QTRY_COMPARE(lane->timeline()->position(), 50U);
            dialog.reject();
        });
        editor.trigger("compareGenerators");
        QVERIFY(editor.waitForAnswers());
        QVERIFY(editor.maze() == m_maze);
    }
};

MAZEWRIGHT_SUITE(LectureTest)

} // namespace mazewright

#include "lecturetest.moc"

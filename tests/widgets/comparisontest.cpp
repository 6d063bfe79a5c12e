#include "dialogs/surveydialog.h"
#include "editor.h"
#include "playback/racemodel.h"

#include <QAbstractItemModel>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

namespace mazewright {
namespace {

bool areTiledEvenly(const QList<MazeView *> &views)
{
    return std::ranges::all_of(
        views, [&](const MazeView *view) { return view->size() == views.first()->size(); });
}

QDockWidget &dockOf(const MazeView *view)
{
    return *qobject_cast<QDockWidget *>(view->parentWidget()->parentWidget());
}

} // namespace

class ComparisonTest : public QObject
{
    Q_OBJECT

    using State = Playback::State;

    const Maze m_maze = generate(Grid::create({}), {.braid = 50});

    static QString result(const Editor &editor, int row, RaceModel::Column column)
    {
        return editor.find<QTableView>("results").model()->index(row, column).data().toString();
    }

private slots:
    void twoToSixViewsAreTiledEvenly()
    {
        Editor editor(m_maze);
        for (const int count : {2, 3, 4, 6}) {
            editor.bench().race.compare(std::vector<SolverChoice>(count));
            QTRY_COMPARE(editor.views().size(), count);
            QTRY_VERIFY(areTiledEvenly(editor.views()) && editor.view().width() > 290);
        }
        QVERIFY(!editor.find<QAction>("addView").isEnabled());
        editor.trigger("endComparison");
        QCOMPARE(editor.view().objectName(), "editorView");
        QVERIFY(editor.find<QDockWidget>("gridDock").isVisible());
        QVERIFY(!editor.find<QDockWidget>("resultsDock").isVisible());
    }

    void viewsAreAddedFloatedAndClosedOnOneClock()
    {
        Editor editor(m_maze);
        editor.answerAccept();
        editor.press(Qt::Key_F7);
        editor.bench().playback.seek(50);
        editor.answer([](QDialog &dialog) {
            auto &solver = Editor::findIn<QComboBox>(dialog, "solver");
            solver.setCurrentIndex(solver.findData("astar"));
            Editor::findIn<QDoubleSpinBox>(dialog, "weight").setValue(2.5);
            dialog.accept();
        });
        editor.trigger("addView");
        QCOMPARE(editor.views().size(), 5);
        VERIFY_CONTAINS(dockOf(editor.views()[4]).windowTitle(), "2.5");
        for (int row = 0; row < 5; ++row)
            QTRY_COMPARE(result(editor, row, RaceModel::Expanded), "50");

        dockOf(editor.views()[1]).setFloating(true);
        dockOf(editor.views()[1]).close();
        QTRY_COMPARE(editor.bench().race.lanes().size(), 4U);
        QTRY_VERIFY(areTiledEvenly(editor.views()));
        QCOMPARE(result(editor, 1, RaceModel::Name),
                 result(editor, 3, RaceModel::Name).section(" (", 0, 0));
    }

    void zoomAndPanAreLinked()
    {
        Editor editor(m_maze);
        editor.bench().race.compare({{"bfs"}, {"dfs"}});
        QTRY_VERIFY(areTiledEvenly(editor.views()) && editor.view().width() > 600);
        const double fitted = editor.view().zoom();
        editor.trigger("zoom-in");
        editor.trigger("zoom-in");
        QWidget *second = editor.views()[1]->viewport();
        QTest::mousePress(second, Qt::MiddleButton, {}, {200, 200});
        QTest::mouseMove(second, {120, 150});
        QTest::mouseRelease(second, Qt::MiddleButton, {}, {120, 150});
        QVERIFY(editor.views()[1]->zoom() > fitted);
        QCOMPARE(editor.views()[1]->zoom(), editor.view().zoom());
        QVERIFY(editor.view().framing().centre.x() > 16);
        QVERIFY((editor.views()[1]->mapFromScene(3, 3) - editor.pixelOf({3, 3})).manhattanLength()
                <= 4);
    }

    void theTimelineScrubsEveryViewAndHoveringShowsTheNumbers()
    {
        Editor editor(m_maze);
        editor.bench().race.compare({{"astar"}, {"tremaux"}});
        QTRY_VERIFY(editor.find<QDockWidget>("resultsDock").height() < 200);
        editor.bench().playback.seek(30);
        const auto secondView = [&editor] {
            QImage picture(300, 200, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            editor.views()[1]->scene()->render(&painter, {}, {0, 0, 30, 20});
            return picture;
        };
        QTRY_VERIFY(areTiledEvenly(editor.views()) && editor.view().width() > 600);

        const QImage atThirty = secondView();
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QTRY_COMPARE(result(editor, 0, RaceModel::Shortest), "Yes");
        QVERIFY(secondView() != atThirty);

        editor.find<QSlider>("timeline").setValue(30);
        QTRY_COMPARE(result(editor, 1, RaceModel::Expanded), "30");
        QCOMPARE(result(editor, 0, RaceModel::Result), "Searching");
        QCOMPARE(secondView(), atThirty);
        editor.hover({0.5, 0.5});
        QCOMPARE(editor.label("cellStatus"), "0, 0  ·  g 0, h 48, f 48");
    }

    void aWallOpenedUnderTheExplorerLetsItThrough()
    {
        Editor editor(m_maze);
        editor.trigger("sample-walled-in");
        editor.bench().playback.setSpeed(5000);
        const SolverLane &explorer = *editor.bench().race.lanes()[0];
        QTRY_VERIFY_WITH_TIMEOUT(explorer.counter(Counter::Tries) >= 3 && explorer.isEndless(),
                                 60'000);
        QCOMPARE(result(editor, 1, RaceModel::Result), "No path");
        const std::uint64_t stepsBefore = explorer.expanded();

        editor.click({9, 4.5});
        QVERIFY(editor.waitFor(State::Finished));
        QCOMPARE(result(editor, 0, RaceModel::Result), "Found");
        QCOMPARE(result(editor, 1, RaceModel::Result), "Found");
        QVERIFY(explorer.expanded() > stepsBefore);
    }

    void resultsAreExportedAsCsvAndAsOnePicture()
    {
        Editor editor(m_maze);
        editor.trigger("sample-swamp");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        editor.answerFile(editor.scratch.path("race"));
        editor.trigger("exportResults");
        QCOMPARE(editor.scratch.read("race.csv").count(",Found,"), 4);

        editor.answerAccept();
        editor.answerFile(editor.scratch.path("race"));
        editor.trigger("exportRun");
        const QImage picture(editor.scratch.path("race.png"));
        std::set<std::pair<bool, bool>> quartersWithPath;
        for (int y = 0; y < picture.height(); y += 3) {
            for (int x = 0; x < picture.width(); x += 3) {
                if (picture.pixel(x, y) == Look().solutionColour.rgb())
                    quartersWithPath.emplace(2 * x > picture.width(),
                                             3 * y > picture.height() + 200);
            }
        }
        QCOMPARE(quartersWithPath.size(), 4U);
    }

    void manyMazesRunInTheBackgroundAndCanBeCancelled()
    {
        const Editor editor(m_maze);
        editor.trigger("survey");
        auto &dialog = editor.find<SurveyDialog>({});
        auto &run = Editor::findIn<QPushButton>(dialog, "run");
        const QAbstractItemModel &table = *Editor::findIn<QTableView>(dialog, {}).model();
        Editor::findIn<QSpinBox>(dialog, "mazes").setValue(100'000);
        run.click();
        QCOMPARE(run.text(), "Cancel");
        run.click();
        QCOMPARE(table.rowCount(), 0);

        Editor::findIn<QSpinBox>(dialog, "mazes").setValue(8);
        run.click();
        QTRY_COMPARE_WITH_TIMEOUT(table.rowCount(), 4, 60'000);
        QCOMPARE(table.index(0, 1).data(), "8 of 8");
        VERIFY_CONTAINS(table.index(0, 2).data().toString(), " ± ");
    }
};

MAZEWRIGHT_SUITE(ComparisonTest)

} // namespace mazewright

#include "comparisontest.moc"

#include "analysis/statistics.h"
#include "dialogs/hiddenpicturedialog.h"
#include "editor.h"
#include "maze/distances.h"
#include "reshape/resize.h"
#include "tools/tool.h"

#include <QDockWidget>
#include <QListWidget>
#include <QListWidgetItem>

namespace mazewright {

class DesignTest : public QObject
{
    Q_OBJECT

    static Maze perfectMaze(const std::string &id = "square")
    {
        return generate(Grid::create({id, 13, 11, 1}), {.seed = 3});
    }

    static void runToEnd(Editor &editor, const QString &action)
    {
        const int steps = editor.undoSteps();
        editor.trigger(action);
        QTRY_VERIFY_WITH_TIMEOUT(editor.bench().generation.isPreviewing(), 60'000);
        editor.bench().playback.finish();
        QVERIFY(editor.waitFor(Playback::State::Finished));
        QCOMPARE(editor.undoSteps(), steps + 1);
    }

    static qsizetype countSelected(const Editor &editor)
    {
        const Mask &cells = editor.bench().selection.cells();
        return std::count(cells.begin(), cells.end(), true);
    }

private slots:
    void aDrawnSolutionIsGeneratedAround_data()
    {
        QTest::addColumn<QString>("id");
        for (const GridType &type : gridTypes())
            QTest::newRow(std::string(type.id).c_str()) << QString::fromLatin1(type.id.data());
    }

    void aDrawnSolutionIsGeneratedAround()
    {
        QFETCH(const QString, id);
        Editor editor(perfectMaze(id.toStdString()));
        const Rect box = editor.maze().grid().geometry().bounds().grown(-2.2);
        editor.press(Qt::Key_N);
        editor.drag({{box.left, box.centre().y}, box.centre(), {box.centre().x, box.bottom}});
        QCOMPARE(editor.undoSteps(), 1);
        const std::vector<CellId> drawn = editor.bench().document.puzzle().sketch.path();
        QVERIFY(drawn.size() > 3);

        runToEnd(editor, "generate");
        std::vector<CellId> solution = shortestPath(editor.maze());
        std::erase_if(solution,
                      [&](CellId cell) { return !canBeOnPath(editor.maze().grid(), cell); });
        QCOMPARE(solution, drawn);
        QVERIFY(measure(editor.maze()).isPerfect());
        editor.trigger("clearSolution");
        QVERIFY(editor.bench().document.puzzle().sketch.isEmpty());
    }

    void aSelectionIsRegeneratedLockedAndCleared()
    {
        Editor editor(perfectMaze());
        const Maze before = editor.maze();
        const QRgb unselected = editor.colourAt({4.5, 4.5});
        editor.press(Qt::Key_V);
        editor.drag({{2.5, 2.5}, {8.5, 7.5}});
        QCOMPARE(countSelected(editor), 42);
        QVERIFY(editor.colourAt({4.5, 4.5}) != unselected);
        runToEnd(editor, "regenerate");
        QVERIFY(editor.maze() != before && measure(editor.maze()).isPerfect());
        QCOMPARE(editor.maze().passages(1), before.passages(1));

        editor.rightClick({4.5, 4.5}, "Room");
        QCOMPARE(editor.maze().passages(4 * 13 + 4), SideSet::all(4));
        editor.trigger("lock");
        const Maze withRoom = editor.maze();
        runToEnd(editor, "generate");
        QVERIFY(editor.maze() != withRoom);
        QCOMPARE(editor.maze().passages(2 * 13 + 2), withRoom.passages(2 * 13 + 2));
    }

    void aDrawnSolutionLeavesStraightOnAndIsNeverCutByANewSize()
    {
        Editor editor(perfectMaze());
        editor.press(Qt::Key_N);
        editor.drag({{0.5, 0.5}, {12.5, 0.5}, {12.5, 10.5}});
        runToEnd(editor, "generate");
        QVERIFY(editor.maze().openings() == (std::set<Wall>{{0, West}, {13 * 11 - 1, South}}));

        const Puzzle drawn = editor.bench().document.puzzle();
        editor.type("columns", "9");
        editor.answerMessage();
        editor.trigger("generate");
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "does not fit the new size");
        QVERIFY(editor.bench().document.puzzle() == drawn);
    }

    void theLassoSelectsOnHexagonsWhereMovingIsRefused()
    {
        Editor editor(perfectMaze("hex"));
        editor.press(Qt::Key_A);
        editor.drag({{2, 2}, {9, 2}, {5, 8}});
        const qsizetype selected = countSelected(editor);
        QVERIFY(editor.bench().selection.contains(cellUnder(editor.maze().grid(), {5, 5})));
        QVERIFY(!editor.bench().selection.contains(cellUnder(editor.maze().grid(), {8.5, 6.5})));
        editor.drag({{0, 0}, {12, 0}, {12, 4}, {0, 4}}, Qt::ControlModifier);
        QVERIFY(countSelected(editor) > 0 && countSelected(editor) < selected);
        QVERIFY(!editor.find<QAction>("copy").isEnabled());
        VERIFY_CONTAINS(editor.find<QAction>("copy").toolTip(), "square grid");
        editor.press(Qt::Key_Escape);
        QCOMPARE(countSelected(editor), 0);
    }

    void cellsAreMovedTurnedAndPastedIntoAnotherWindow()
    {
        Maze maze = blankMaze(Grid::create({"square", 12, 10}), Maze::Fill::Empty);
        maze.setOpen({2 * 12 + 2, East}, false);
        {
            Editor editor(maze);
            editor.press(Qt::Key_V);
            editor.drag({{2.5, 2.5}, {4.5, 4.5}});
            editor.drag({{3.5, 3.5}, {7.5, 4.5}});
            QVERIFY(editor.maze().isOpen({2 * 12 + 2, East})
                    && !editor.maze().isOpen({3 * 12 + 6, East}));
            editor.press(Qt::Key_T);
            QVERIFY(!editor.maze().isOpen({3 * 12 + 8, South}));
            editor.press(Qt::Key_H);
            QVERIFY(!editor.maze().isOpen({3 * 12 + 6, South}));
            QCOMPARE(editor.undoSteps(), 3);
            editor.press(Qt::Key_C, Qt::ControlModifier);
        }
        Editor other(maze);
        other.press(Qt::Key_V, Qt::ControlModifier);
        other.click({6.5, 7.5});
        QVERIFY(!other.maze().isOpen({6 * 12 + 5, South}));
        QCOMPARE(other.undoSteps(), 1);
        QCOMPARE(countSelected(other), 9);
    }

    void pastingDoesNotEndAComparison()
    {
        Editor editor(perfectMaze());
        editor.trigger("selectAll");
        editor.trigger("copy");
        editor.bench().race.compare({{"bfs"}, {"dfs"}});
        QTRY_VERIFY(editor.bench().race.isComparing());
        editor.answerMessage();
        editor.trigger("paste");
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "End the comparison first");
        QVERIFY(editor.bench().race.isComparing() && !editor.bench().selection.floating());
    }

    void theDrawButtonIsOffWhileItsToolIs()
    {
        Editor editor(perfectMaze());
        QVERIFY(editor.find<QAction>("drawSolution").isEnabled());
        editor.bench().race.compare({{"bfs"}, {"dfs"}});
        QTRY_VERIFY(!editor.find<QAction>("drawSolution").isEnabled());
        VERIFY_CONTAINS(editor.find<QAction>("drawSolution").toolTip(), "End the comparison first");
    }

    void theMirrorDrawsOnTheOtherSideToo()
    {
        Editor editor(blankMaze(Grid::create({"square", 12, 10}), Maze::Fill::Empty));
        editor.trigger("mirrorLeftRight");
        const QRgb plain = editor.colourAt({9, 2.5});
        editor.hover({3, 2.5});
        QVERIFY(editor.colourAt({9, 2.5}) != plain);
        editor.click({3, 2.5});
        QVERIFY(!editor.maze().isOpen({2 * 12 + 2, East})
                && !editor.maze().isOpen({2 * 12 + 8, East}));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void problemsShowLiveAndOneClickRepairsThem()
    {
        Editor editor(generate(Grid::create({"square", 100, 80}), {}));
        const auto &list = editor.find<QListWidget>("problemList");
        editor.find<QDockWidget>("problemsDock").raise();
        QTRY_VERIFY(editor.label("problemSummary").startsWith("No problems"));
        const QRgb plain = editor.colourAt({99.5, 0.5});
        editor.bench().document.edit("Wall in", [](MazeEditor &edit) {
            edit.setOpen({98, South}, true);
            edit.setOpen({198, East}, true);
            for (const Side side : {South, West})
                edit.setOpen({99, side}, false);
        });
        const QList<QListWidgetItem *> found = list.findItems("Unreachable cell at 99,0", {});
        QCOMPARE(found.size(), 1);
        QVERIFY(editor.colourAt({99.5, 0.5}) != plain);

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(found[0]).center());
        QVERIFY((editor.pixelOf({99.5, 0.5}) - editor.view().viewport()->rect().center())
                    .manhattanLength()
                < 5);
        editor.trigger("makePerfect");
        QCOMPARE(list.count(), 0);
        QVERIFY(measure(editor.maze()).isPerfect());
    }

    void playingCountsMovesAndWallsBlock()
    {
        Editor editor(perfectMaze());
        const std::vector<CellId> solution = shortestPath(editor.maze());
        const Game &game = editor.bench().game;
        editor.press(Qt::Key_Y);
        const bool startsEast = editor.maze().isOpen({0, East});
        editor.press(startsEast ? Qt::Key_Down : Qt::Key_Right);
        QCOMPARE(game.trail()->moves(), 0);
        editor.press(startsEast ? Qt::Key_Right : Qt::Key_Down);
        editor.press(startsEast ? Qt::Key_Left : Qt::Key_Up);
        QCOMPARE(game.trail()->moves(), 2);

        std::vector<Point> centres;
        centres.reserve(solution.size());
        for (const CellId cell : solution)
            centres.push_back(editor.maze().grid().geometry().centre(cell));
        editor.drag(centres);
        VERIFY_CONTAINS(game.status(), QString("Solved!  ·  Moves %1").arg(solution.size() + 1));
        VERIFY_CONTAINS(game.status(), QString("Best possible %1").arg(solution.size() - 1));
        QCOMPARE(editor.undoSteps(), 0);
        editor.press(Qt::Key_Escape);
        QCOMPARE(game.trail()->moves(), 0);
    }

    void aHiddenPictureIsOneStepAndSurvivesGenerate()
    {
        Editor editor(perfectMaze("hex"));
        editor.answer([](QDialog &dialog) {
            const auto isMade = [&] {
                return qobject_cast<HiddenPictureDialog *>(&dialog)->made().has_value();
            };
            dialog.done(QTest::qWaitFor(isMade, 60'000) ? QDialog::Accepted : QDialog::Rejected);
        });
        editor.trigger("hiddenPicture");
        QVERIFY(editor.waitForAnswers());
        QCOMPARE(editor.undoSteps(), 1);
        const std::vector<CellId> picture = shortestPath(editor.maze());
        QVERIFY(picture.size() > 800);
        runToEnd(editor, "generate");
        QCOMPARE(shortestPath(editor.maze()), picture);
    }

    void wallsAreEditedFromTheKeyboard()
    {
        Editor editor(blankMaze(Grid::create({"square", 6, 6}), Maze::Fill::Empty));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            editor.press(key);
        QVERIFY(!editor.maze().isOpen({6, East}));

        editor.press(Qt::Key_V);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Return, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            editor.press(key);
        QCOMPARE(countSelected(editor), 6);
    }
};

MAZEWRIGHT_SUITE(DesignTest)

} // namespace mazewright

#include "designtest.moc"

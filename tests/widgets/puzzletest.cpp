#include "analysis/forks.h"
#include "editor.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QStatusBar>

namespace mazewright {

class PuzzleTest : public QObject
{
    Q_OBJECT

    static void generateAtOnce(const Editor &editor)
    {
        bool isDone = false;
        editor.trigger("generate");
        editor.bench().generation.whenSettled([&isDone] { isDone = true; });
        QVERIFY(QTest::qWaitFor([&isDone] { return isDone; }, 120'000));
    }

private slots:
    void aLevelIsCraftedAndItsForksLightUp()
    {
        const Editor editor(generate(Grid::create({}), {}));
        editor.choose("level", "3");
        editor.type("seed", "1");
        QVERIFY(editor.find<QWidget>("trickiness").isHidden());
        generateAtOnce(editor);
        QCOMPARE(editor.bench().document.puzzle().recipe->generator, "crafted");
        const std::vector<Fork> forks = findForks(editor.maze(), solutionOf(editor.maze()));
        QCOMPARE(editor.label("forks").toInt(), int(forks.size()));

        const Point inFork = editor.maze().grid().geometry().centre(forks.at(0).cells.at(0));
        QCOMPARE(editor.colourAt(inFork), qRgb(255, 255, 255));
        editor.trigger("showForks");
        QVERIFY(editor.colourAt(inFork) != qRgb(255, 255, 255));
        QVERIFY(
            editor.colourAt(inFork)
            != editor.colourAt(editor.maze().grid().geometry().centre(forks.at(1).cells.at(0))));
        const Point onSolution =
            editor.maze().grid().geometry().centre(forks.at(forks.size() / 2).junction);
        QCOMPARE(editor.colourAt(onSolution), qRgb(255, 255, 255));
    }

    void aMazeIsCraftedForTheEndsThatItKeeps()
    {
        MazeRequest request{.grid = {{"square", 15, 20}},
                            .recipe = {.generator = CraftedId, .seed = 3}};
        request.endsFrom =
            generate(Grid::create(request.grid.spec), {.seed = 9, .ends = EndsPlacement::Random});
        const Maze maze = request.make().maze;
        QVERIFY(maze.ends() == request.endsFrom->ends());
        QCOMPARE_GE(countForks(maze, solutionOf(maze)), 25);
    }

    void paintedFlowSteersTheNextMazeAndIsSavedAndUndone()
    {
        Editor editor(generate(Grid::create({"square", 30, 30}), {}));
        editor.type("seed", "4");
        editor.trigger("flow-brush");
        editor.drag({{1, 15}, {10, 15}, {29, 15}});
        QCOMPARE(editor.undoSteps(), 1);
        generateAtOnce(editor);
        int across = 0;
        for (CellId cell = 14 * 30; cell < 16 * 30; ++cell)
            across += editor.maze().passages(cell).has(East);
        QCOMPARE_GT(across, 44);

        editor.answerFile(editor.scratch.path("a"));
        editor.trigger("save");
        QVERIFY(loadPuzzle(editor.scratch.path("a.maze")).puzzle
                == editor.bench().document.puzzle());
        editor.click({20, 15.5}, Qt::ShiftModifier);
        QVERIFY(editor.bench().document.puzzle().flowStrokes.empty());
        editor.trigger("undo");
        QCOMPARE(editor.bench().document.puzzle().flowStrokes.size(), 1U);
    }

    void movingAnEndSaysWhenTheLevelNoLongerHolds()
    {
        const Editor editor(generate(Grid::create({}), {}));
        const Ends before = editor.maze().ends();
        editor.rightClick({29.5, 19.5}, "Start here");
        QVERIFY(editor.maze().ends() == Ends({before.goals[0], {before.start}}));
        editor.rightClick({28.5, 19.5}, "Goal here");
        QApplication::processEvents();
        VERIFY_CONTAINS(editor.window.statusBar()->currentMessage(), "(Beginner), no longer");

        editor.trigger("undo");
        editor.drag({{0.5, 0.5}, {20.5, 12.5}, {28.5, 19.5}});
        QTRY_VERIFY(editor.window.statusBar()->currentMessage().contains("(Beginner), no longer"));
    }

    void aSectionIsSetUpInItsPanel()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.trigger("preset-worksheet");
        const auto puzzle = [&editor] { return editor.book().book().entries.at(0).puzzle; };
        QCOMPARE(puzzle().recipe->generator, "crafted");

        editor.choose("firstLevel", "0");
        editor.choose("generator", "prim");
        editor.choose("endsPlacement", "random");
        editor.find<QCheckBox>("hasSize").setChecked(true);
        editor.answerAccept();
        editor.find<QAbstractButton>("ownOutline").click();
        QVERIFY(puzzle().maze.grid().spec() == GridSpec({"square", 24, 32}));
        QVERIFY(puzzle().maze.grid().fitted());
        QCOMPARE(puzzle().recipe->generator, "prim");
        QVERIFY(puzzle().recipe->ends == EndsPlacement::Random);
        QCOMPARE(editor.book().book().ownOutlines.size(), 1U);
    }
};

MAZEWRIGHT_SUITE(PuzzleTest)

} // namespace mazewright

#include "puzzletest.moc"

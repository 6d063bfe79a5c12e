#include "editor.h"
#include "maze/distances.h"
#include "reshape/resize.h"
#include "support/arbitrary.h"

#include <QComboBox>

namespace mazewright {
namespace {

Maze blankTenByEight(const char *id, Maze::Fill fill)
{
    return blankMaze(Grid::create({id, 10, 8}), fill);
}

/// The walls that are open in one maze and shut in the other, or the tiles that differ.
int differences(const Maze &a, const Maze &b)
{
    int count = 0;
    for (CellId cell = 0; cell < a.grid().cellCount(); ++cell) {
        count += a.isSolid(cell) != b.isSolid(cell);
        for (Side side = 0; side < a.grid().sideCount(cell) && !a.grid().hasBlocks(); ++side)
            count += a.isOpen({cell, side}) != b.isOpen({cell, side})
                     && a.grid().neighbour({cell, side}) > cell;
    }
    return count;
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

    const Maze m_empty = blankTenByEight("square", Maze::Fill::Empty);
    const Maze m_full = blankTenByEight("square", Maze::Fill::Full);
    const Maze m_blocks = blankTenByEight("blocks", Maze::Fill::Empty);

private slots:
    void aClickTogglesAWallAndKeysUndoIt()
    {
        Editor editor(m_empty);
        editor.click({3.1, 2.5});
        QVERIFY(!editor.maze().isOpen({23, West}));
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(editor.find<QAction>("undo").text(), "&Undo Add Wall");
        editor.hover({0.5, 7.5});
        QCOMPARE(editor.colourAt({3, 2.5}), qRgb(0, 0, 0));
        QCOMPARE(editor.label("cellStatus"), "0, 7");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.maze() == m_empty && !editor.window.isWindowModified());
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        editor.click({2.9, 2.5});
        QVERIFY(editor.maze() == m_empty);

        editor.click({-0.1, 4.5});
        QVERIFY(editor.maze().openings().contains({40, West}));
    }

    void aFastWobblyDragAlongLinesDrawsOneStep()
    {
        Editor editor(m_empty);
        editor.drag({{1.1, 2.1}, {4, 1.7}, {7.1, 2.2}, {6.9, 6}});
        QCOMPARE(differences(editor.maze(), m_empty), 10);
        QVERIFY(!editor.maze().isOpen({21, North}) && !editor.maze().isOpen({57, West}));
        QCOMPARE(editor.undoSteps(), 1);

        editor.drag({{2.4, 5.05}, {4.9, 5}});
        QCOMPARE(differences(editor.maze(), m_empty), 13);
    }

    void aFastDragThroughCellsCarvesWithNoGap()
    {
        Editor editor(m_full);
        QCOMPARE(editor.label("pathStatus"), "No path from start to goal");
        editor.drag({{0.5, 0.5}, {9.5, 7.5}}, Qt::ShiftModifier);
        QCOMPARE(editor.label("pathStatus"), "Shortest path: 16");
        QCOMPARE(differences(editor.maze(), m_full), 16);
        QCOMPARE(editor.undoSteps(), 1);

        editor.drag({{1.5, 6.5}, {-0.4, 6.5}});
        QVERIFY(editor.maze().openings().contains({60, West}));
    }

    void linesAreLaidByTwoClicksOrADrag()
    {
        Editor editor(m_empty);
        editor.press(Qt::Key_L);
        editor.click({2, 3});
        QVERIFY(editor.maze() == m_empty);
        editor.click({8.1, 3.7});
        QCOMPARE(differences(editor.maze(), m_empty), 6);
        QVERIFY(!editor.maze().isOpen({37, North}));
        editor.drag({{2, 3}, {8, 3}}, Qt::ShiftModifier);
        QVERIFY(editor.maze() == m_empty);

        editor.click({1, 1});
        editor.press(Qt::Key_Escape);
        editor.click({5, 1});
        QVERIFY(editor.maze() == m_empty);
    }

    void theRectangleWallsInAnAreaAndTheEraserOpensIt()
    {
        Editor editor(m_empty);
        editor.press(Qt::Key_R);
        editor.drag({{2, 2}, {6, 5}});
        QCOMPARE(differences(editor.maze(), m_empty), 14);
        QCOMPARE(editor.label("regions"), "2");
        editor.press(Qt::Key_E);
        editor.drag({{2, 2}, {6, 2}});
        QCOMPARE(differences(editor.maze(), m_empty), 10);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void blocksAreLaidAndErased()
    {
        Editor editor(m_blocks);
        editor.drag({{2.5, 3.5}, {7.5, 3.5}});
        QCOMPARE(differences(editor.maze(), m_blocks), 6);
        editor.click({4.5, 3.5});
        QVERIFY(!editor.maze().isSolid(34));
        editor.press(Qt::Key_E);
        editor.drag({{2.5, 3.5}, {7.5, 3.5}});
        QVERIFY(editor.maze() == m_blocks);
        editor.press(Qt::Key_L);
        editor.click({3.5, 2.5});
        editor.click({3.5, 5.5});
        QCOMPARE(differences(editor.maze(), m_blocks), 4);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_R);
        editor.drag({{2.5, 2.5}, {5.5, 4.5}});
        QCOMPARE(differences(editor.maze(), m_blocks), 10);
    }

    void endsAreDraggedClickedAndSetFromTheMenu()
    {
        Editor editor(m_empty);
        editor.drag({{0.5, 0.5}, {2.5, 1.5}, {4.5, 3.5}});
        editor.drag({{9.5, 7.5}, {4.5, 3.5}, {6.5, 6.5}});
        QVERIFY(editor.maze().ends() == Ends({34, {66}}));
        QCOMPARE(editor.undoSteps(), 2);
        editor.press(Qt::Key_G);
        editor.click({1.5, 1.5});
        editor.click({2.5, 2.5});
        editor.click({3.5, 3.5}, Qt::ShiftModifier);
        QVERIFY(editor.maze().ends() == Ends({11, {22, 33}}));
    }

    void anEndFreesOnlyTheBlockThatItLandsOn()
    {
        const Maze full = blankTenByEight("blocks", Maze::Fill::Full);
        Editor editor(full);
        editor.rightClick({4.5, 4.5}, "Start here");
        editor.rightClick({5.5, 4.5}, "Goal here");
        QCOMPARE(editor.label("pathStatus"), "Shortest path: 1");
        editor.drag({{5.5, 4.5}, {6.5, 4.5}, {7.5, 4.5}});
        QVERIFY(editor.maze().isSolid(46) && !editor.maze().isSolid(47));
    }

    void theLiveSolutionFollowsEdits()
    {
        Editor editor(blocksFrom({"S   G", " ### ", "     "}));
        const QRgb solution = Look().solutionColour.rgb();
        QVERIFY(editor.colourAt({2.5, 0.5}) != solution);
        editor.press(Qt::Key_S);
        QCOMPARE(editor.colourAt({2.5, 0.5}), solution);
        editor.click({1.5, 0.5});
        QCOMPARE(editor.colourAt({2.5, 2.5}), solution);
        QVERIFY(editor.colourAt({2.5, 0.5}) != solution);
    }

    void terrainIsPaintedAndDistancesAreShown()
    {
        Editor editor(m_empty);
        editor.press(Qt::Key_W);
        editor.drag({{2.5, 2.5}, {5.5, 2.5}});
        editor.press(Qt::Key_M);
        editor.click({5.5, 2.5});
        QCOMPARE(editor.maze().cost(24), WaterCost);
        QCOMPARE(editor.maze().cost(25), MudCost);

        editor.rightClick({9.5, 0.5}, "Distances from here");
        editor.hover({6.5, 4.5});
        VERIFY_CONTAINS(editor.label("cellStatus"), "distance 7");
        QVERIFY(qGray(editor.colourAt({8.5, 0.5})) > qGray(editor.colourAt({0.5, 7.5})) + 50);
    }

    void askingForDistancesKeepsAPausedRun()
    {
        Editor editor(m_empty);
        editor.bench().race.solve();
        QTRY_VERIFY(!editor.bench().race.lanes().empty());
        editor.bench().playback.pause();
        editor.rightClick({9.5, 0.5}, "Distances from here");
        QCOMPARE(editor.bench().analyser.heatSource(), 9U);
        QVERIFY(editor.bench().playback.state() == Playback::State::Paused);
    }

    void theGridDockResizesConvertsAndBlanks()
    {
        Editor editor(m_empty);
        editor.click({3, 2.5});
        editor.type("columns", "12");
        editor.trigger("resize");
        QCOMPARE(editor.maze().grid().columns(), 12);
        QVERIFY(!editor.maze().isOpen({27, West}));
        editor.trigger("convert");
        QVERIFY(editor.maze().grid().spec() == GridSpec({"blocks", 25, 17}));
        QCOMPARE(editor.find<QComboBox>("gridKind").currentData(), "blocks");

        editor.click({3.5, 3.5});
        editor.answerMessage();
        editor.trigger("convert");
        VERIFY_CONTAINS(editor.lastMessage, "tile 3,3");

        editor.choose("gridKind", "square");
        editor.trigger("makeFull");
        QCOMPARE(editor.label("regions"), "425");
        editor.bench().document.undoStack().setIndex(0);
        QVERIFY(editor.maze() == m_empty);
    }
};

MAZEWRIGHT_SUITE(EditingTest)

} // namespace mazewright

#include "editingtest.moc"

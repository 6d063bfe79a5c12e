#include "editor.h"
#include "maze/distances.h"

namespace mazewright {

/// Every way to move an end in the window takes its opening along, in one undo step.
class OpeningsTest : public QObject
{
    Q_OBJECT

    using Walls = std::set<Wall>;

    const Maze m_maze = generate(Grid::create({"square", 10, 8}), {.seed = 1});

private slots:
    void withThePen()
    {
        Editor editor(m_maze);
        editor.drag({{0.5, 0.5}, {3.5, 0.5}, {4.5, 4.5}, {0.5, 4.5}});
        QVERIFY(editor.maze().openings() == (Walls{{40, West}, {79, South}}));
        editor.drag({{9.5, 7.5}, {9.5, 3.5}, {12, 3.5}});
        QVERIFY(editor.maze().openings() == (Walls{{39, East}, {40, West}}));
        QCOMPARE(editor.undoSteps(), 2);
        editor.bench().document.undoStack().setIndex(0);
        QVERIFY(editor.maze() == m_maze);
    }

    void withTheToolAndTheMenu()
    {
        Editor editor(m_maze);
        editor.trigger("mirrorLeftRight");
        editor.press(Qt::Key_G);
        editor.click({3.5, 0.5});
        editor.click({4.5, 4.5});
        QVERIFY(editor.maze().openings() == (Walls{{3, North}}));
        editor.click({0.5, 2.5}, Qt::ShiftModifier);
        editor.rightClick({9.5, 2.5}, "Another goal here");
        QVERIFY(editor.maze().openings() == (Walls{{3, North}, {20, West}, {29, East}}));
        editor.rightClick({0.5, 2.5}, "Remove this goal");
        editor.click({9.5, 2.5}, Qt::ShiftModifier);
        editor.rightClick({5.5, 7.5}, "Start here");
        QVERIFY(editor.maze().openings() == (Walls{{75, South}}));
        QCOMPARE(editor.undoSteps(), 7);
    }

    void withTheKeysEvenIfTheDragIsBrokenOff()
    {
        Editor editor(m_maze);
        editor.press(Qt::Key_Return, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Escape})
            editor.press(key);
        QCOMPARE(editor.maze().ends().start, 10U);
        QVERIFY(editor.maze().openings() == (Walls{{10, West}, {79, South}}));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void onBlocks()
    {
        Editor editor(generate(Grid::create({"blocks", 11, 9}), {.seed = 1}));
        editor.drag({{1.5, 0.5}, {1.5, 1.5}, {0.5, 5.5}});
        QVERIFY(editor.maze().isSolid(1) && editor.maze().isFree(55));
        QCOMPARE(shortestPath(editor.maze()).at(0), 55U);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void onAMazeThatNeedsAWorker()
    {
        Editor editor(generate(Grid::create({"square", 240, 220}), {.seed = 1}));
        editor.answerAll([](QDialog &) {});
        editor.view().jumpTo({0, 0, 20, 20});
        editor.rightClick({7.5, 0.5}, "Start here");
        QVERIFY(editor.maze().isOpen({7, North}) && !editor.maze().isOpen({0, North}));
    }
};

MAZEWRIGHT_SUITE(OpeningsTest)

} // namespace mazewright

#include "openingstest.moc"

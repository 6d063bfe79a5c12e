#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class MazeEditTest : public QObject
{
    Q_OBJECT

private slots:
    void anyEditsUndoAndRedo()
    {
        QVERIFY(rc::check([] {
            const Maze before = anyMaze(withAnyMask(anyGrid()));
            Random random(anySeed());
            Maze maze = before;
            MazeEditor editor(maze);
            for (int edits = anyNumber(0, 60); edits > 0; --edits)
                editAtRandom(editor, random);
            const Maze after = maze;

            editor.edit().undo(maze);
            RC_ASSERT(maze == before);
            editor.edit().redo(maze);
            RC_ASSERT(maze == after);
        }));
    }

    void aSnapshotIsUntouchedByLaterEdits()
    {
        Maze maze(Grid::create({"square", 2, 1}), Maze::Fill::Full);
        const Maze snapshot = maze;
        maze.setOpen({0, East}, true);
        QVERIFY(maze.isOpen({1, West}));
        QVERIFY(!snapshot.isOpen({1, West}));
    }

    void anEndFreesTheBlockUnderIt()
    {
        Maze maze = blocksFrom({"S#G"});
        MazeEditor editor(maze);
        editor.setEnds({1, {2}});
        QVERIFY(maze == blocksFrom({" SG"}));
    }

    void whatChangesNothingIsNotRecorded()
    {
        Maze maze(Grid::create({"square", 2, 1}), Maze::Fill::Full);
        MazeEditor editor(maze);
        editor.setOpen({0, East}, false);
        editor.setSolid(0, true);
        QVERIFY(editor.edit().isEmpty());
    }
};

MAZEWRIGHT_SUITE(MazeEditTest)

} // namespace mazewright

#include "mazeedittest.moc"

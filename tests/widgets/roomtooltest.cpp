#include "editor.h"
#include "generators/generatorrun.h"

#include <QAction>

namespace mazewright {

class RoomToolTest : public QObject
{
    Q_OBJECT

private slots:
    void aRoomIsOneStepAndGenerateKeepsIt()
    {
        const Maze before = generate(Grid::create({"square", 13, 11}), {.seed = 3});
        Editor editor(before);
        Analyser &analyser = editor.bench().analyser;
        editor.type("roomDoors", "3\t");
        editor.trigger("room");
        editor.drag({{4, 4}, {9, 7}});
        QCOMPARE(editor.undoSteps(), 1);
        const Sketch sketch = editor.bench().document.puzzle().sketch;
        QCOMPARE(std::ranges::count(sketch.locked(), true), 15);

        editor.trigger("generate");
        QTRY_VERIFY_WITH_TIMEOUT(editor.bench().generation.isPreviewing(), 60'000);
        editor.bench().playback.finish();
        QVERIFY(editor.waitFor(Playback::State::Finished));
        const Maze &maze = editor.maze();
        int doors = 0;
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            for (const Side side : maze.passages(cell))
                doors += int(sketch.isLocked(cell)
                             && !sketch.isLocked(maze.grid().neighbour({cell, side})));
        }
        QCOMPARE(doors, 3);
        analyser.setFindsProblems(true);
        QVERIFY(analyser.analysis()->problems->listed.empty());
        QVERIFY(!editor.find<QAction>("makePerfect").isEnabled());

        editor.trigger("unlockAll");
        QVERIFY(!analyser.analysis()->problems->listed.empty());
        QVERIFY(editor.find<QAction>("makePerfect").isEnabled());

        editor.bench().document.undoStack().setIndex(0);
        QVERIFY(editor.maze() == before && editor.bench().document.puzzle().sketch.isEmpty());
    }
};

MAZEWRIGHT_SUITE(RoomToolTest)

} // namespace mazewright

#include "roomtooltest.moc"

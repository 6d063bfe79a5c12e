#include "reshape/resize.h"
#include "support/arbitrary.h"
#include "support/suite.h"
#include "workbench/workbench.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace mazewright {

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void anySequenceOfChangesUndoesToItsStartAndRedoes()
    {
        QVERIFY(rc::check([] {
            const Puzzle first{anyMaze(anyGrid())};
            MazeDocument document(first);
            Random random(anySeed());
            Gesture gesture = 0;
            for (int changes = anyNumber(0, 40); changes > 0; --changes) {
                if (random.chance(30))
                    gesture = document.beginGesture();
                if (random.chance(10))
                    document.replaceMaze("resize",
                                         resized(document.maze(), 3 + int(random.below(5)), 3));
                else if (random.chance(10))
                    document.undoStack().undo();
                else
                    document.edit(
                        "edit", [&](MazeEditor &editor) { editAtRandom(editor, random); }, gesture);
            }
            const Puzzle last = document.puzzle();
            const int steps = document.undoStack().index();
            document.undoStack().setIndex(0);
            RC_ASSERT(document.puzzle() == first && !document.isModified());
            document.undoStack().setIndex(steps);
            RC_ASSERT(document.puzzle() == last);
        }));
    }

    void theHistoryForgetsItsOldestStepsPastTheBudget()
    {
        const GridPtr grid = Grid::create({});
        MazeDocument document({generate(grid, {})});
        document.setUndoBudget(3 * 2 * grid->cellCount());
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            document.replaceMaze("generate", generate(grid, {.seed = seed}));
            if (seed == 8)
                document.markSaved("eight.maze");
        }
        QCOMPARE(document.undoStack().count(), 3);
        document.undoStack().setIndex(1);
        QVERIFY(document.maze() == generate(grid, {.seed = 8}));
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        QVERIFY(document.maze() == generate(grid, {.seed = 7}));
        QVERIFY(document.isModified());
    }

    void anEditSendsOneSignalForAllItsCells()
    {
        MazeDocument document({Maze(Grid::create({}), Maze::Fill::Full)});
        const QSignalSpy spy(&document, &MazeDocument::mazeChanged);
        document.edit("carve", [](MazeEditor &editor) {
            for (CellId cell = 0; cell < 20; ++cell)
                editor.setOpen({cell, East}, true);
        });
        QCOMPARE(spy.size(), 1);
        QCOMPARE(spy[0][0].value<ChangeSet>().cells().size(), 20U);
    }

    void aLargeMazeIsAnalysedInTheBackgroundAndStaleResultsAreDropped()
    {
        Workbench bench({generate(Grid::create({"square", 300, 300}), {})});
        QVERIFY(bench.analyser.isBusy());
        bench.document.edit("shut", [](MazeEditor &editor) {
            editor.setOpen({0, East}, false);
            editor.setOpen({0, South}, false);
        });
        QTRY_VERIFY_WITH_TIMEOUT(bench.analyser.analysis(), 60'000);
        QVERIFY(bench.analyser.analysis()->solution.isEmpty());
        QCOMPARE(bench.analyser.analysis()->statistics.regions, 2);
    }

    void destroyingAJobCancelsAndJoinsIt()
    {
        QSemaphore started;
        bool isDelivered = false;
        {
            Job job;
            job.start(
                [&](Progress &progress) {
                    started.release();
                    for (;;)
                        progress.checkpoint();
                    return 0;
                },
                [&](int) { isDelivered = true; });
            started.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(!isDelivered);
    }
};

MAZEWRIGHT_SUITE(DocumentTest)

} // namespace mazewright

#include "documenttest.moc"

#include "reshape/resize.h"
#include "support/arbitrary.h"
#include "support/suite.h"
#include "workbench/workbench.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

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
                document.markSaved({"eight.maze", true}, document.revision());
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

    void aLargeMazeIsAnalysedInTheBackground()
    {
        MazeDocument document({generate(Grid::create({"square", 300, 300}), {})});
        const Analyser analyser(document);
        QVERIFY(analyser.isBusy() && !analyser.analysis());
        QTRY_VERIFY_WITH_TIMEOUT(analyser.analysis(), 60'000);
        QVERIFY(analyser.analysis()->statistics.isPerfect());
    }

    void aResultThatWasOvertakenOrCancelledIsDropped()
    {
        for (const bool isOvertaken : {true, false}) {
            Job job;
            QStringList delivered;
            const auto deliver = [&delivered](const QString &result) { delivered.append(result); };

            // The work never looks at its progress, so its result is sure to be posted.
            QSemaphore started;
            job.start(
                [&started](Progress &) {
                    started.release();
                    return QString("stale");
                },
                deliver);
            started.acquire();
            if (!isOvertaken)
                job.cancel();
            QCOMPARE(job.isRunning(), isOvertaken);
            job.start([](Progress &) { return QString("fresh"); }, deliver);
            QTRY_VERIFY_WITH_TIMEOUT(delivered.contains("fresh"), 60'000);
            QCOMPARE(delivered, QStringList{"fresh"});
        }
    }

    void destroyingAJobCancelsAndJoinsIt()
    {
        QSemaphore started;
        std::atomic<bool> wasCancelled = false;
        {
            Job job;
            job.start(
                [&](const Progress &progress) {
                    started.release();
                    try {
                        for (const QDeadlineTimer patience(20'000); !patience.hasExpired();)
                            progress.checkpoint();
                    } catch (const Cancelled &) {
                        // Long enough for a destructor that does not wait to be gone.
                        QThread::msleep(50);
                        wasCancelled = true;
                    }
                    return 0;
                },
                [](int) {});
            started.acquire();
        }
        QVERIFY(wasCancelled);
    }

    void aChangeDuringASaveLeavesTheDocumentModified()
    {
        MazeDocument document({generate(Grid::create({}), {})});
        const std::uint64_t saved = document.revision();
        document.replaceMaze("generate", generate(Grid::create({}), {.seed = 1}));
        document.markSaved({"a.maze", true}, saved);
        QVERIFY(document.isModified());
        document.markSaved({"a.maze", true}, document.revision());
        QVERIFY(!document.isModified());
    }
};

MAZEWRIGHT_SUITE(DocumentTest)

} // namespace mazewright

#include "documenttest.moc"

#include "editor.h"

#include <QProgressDialog>

namespace mazewright {

/// Mazes just large enough for the work to go to another thread.
class LargeSelectionTest : public QObject
{
    Q_OBJECT

    static constexpr int Size = 241;

    static Maze largeMaze(const std::string &id = "square")
    {
        return generate(Grid::create({id, Size, Size}), {.seed = 1});
    }

    /// A slow machine shows the progress dialog.
    static void letWorkFinish(Editor &editor)
    {
        editor.answerAll(
            [](QDialog &dialog) { QVERIFY(qobject_cast<QProgressDialog *>(&dialog)); });
    }

private slots:
    void everyEditIsOneStepThatCanBeUndone_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("thin walls") << "square";
        QTest::newRow("blocks") << "blocks";
    }

    void everyEditIsOneStepThatCanBeUndone()
    {
        QFETCH(const QString, id);
        const Maze first = largeMaze(id.toStdString());
        Editor editor(first);
        letWorkFinish(editor);
        // Lists of the changes would be far past it.
        editor.bench().document.setUndoBudget(20 * first.byteCount());
        editor.trigger("selectAll");
        editor.trigger("flipLeftRight");
        QVERIFY(editor.maze() != first);
        editor.trigger("flipTopBottom");
        editor.trigger("rotateRight");
        editor.trigger("rotateRight");
        QVERIFY(editor.maze() == first);
        editor.trigger("cut");
        QCOMPARE(editor.maze().passages(2 * Size + 2), SideSet::all(4));
        editor.trigger("paste");
        editor.click({120.5, 120.5});
        QVERIFY(editor.maze() == first);
        editor.drag({{20.5, 20.5}, {200.5, 200.5}}, Qt::ControlModifier);
        editor.trigger("invertSelection");
        editor.drag({{100.5, 100.5}, {120.5, 100.5}});
        QVERIFY(editor.bench().selection.contains(100 * Size + 215));
        editor.trigger("lock");
        const Puzzle last = editor.bench().document.puzzle();
        QVERIFY(last.sketch.isLocked(100 * Size + 215));

        QUndoStack &history = editor.bench().document.undoStack();
        QCOMPARE(history.count(), 8);
        history.setIndex(0);
        QVERIFY(editor.maze() == first);
        history.setIndex(8);
        QVERIFY(editor.bench().document.puzzle() == last);
    }

    void eventsAreHandledWhileTheWorkIsDone()
    {
        Editor editor(largeMaze());
        letWorkFinish(editor);
        for (const char *action : {"selectAll", "copy", "flipLeftRight", "clearToRoom", "unlock",
                                   "invertSelection", "paste", "rotateLeft"}) {
            bool wasHandled = false;
            QObject context;
            QMetaObject::invokeMethod(&context, [&] { wasHandled = true; }, Qt::QueuedConnection);
            editor.trigger(action);
            QVERIFY2(wasHandled, action);
        }
    }

    void aSmallEditRedrawsOnlyItsCells()
    {
        MazeDocument document({largeMaze()});
        Selection selection(document);
        selection.selectInside({{5, 5}, {9, 5}, {9, 9}, {5, 9}}, Selection::Combine::Replace);
        ChangeSet changed;
        connect(&document, &MazeDocument::mazeChanged,
                [&](const ChangeSet &cells) { changed = cells; });
        selection.clearToRoom();
        QVERIFY(!changed.isEverything() && !changed.isEmpty());
    }

    void cancelledOrOvertakenWorkChangesNothing()
    {
        MazeDocument document({largeMaze()});
        Selection selection(document);
        selection.selectAll();
        std::function<bool()> meanwhile = [] { return false; };
        selection.setRunner([&meanwhile](const std::function<void(Progress &)> &work) {
            Progress progress;
            work(progress);
            return meanwhile();
        });
        selection.clearToRoom();
        QCOMPARE(document.undoStack().count(), 0);

        meanwhile = [&document] {
            document.edit("Mud", [](MazeEditor &editor) { editor.setCost(7, MudCost); });
            return true;
        };
        selection.clearToRoom();
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(document.maze().cost(7), MudCost);
    }
};

MAZEWRIGHT_SUITE(LargeSelectionTest)

} // namespace mazewright

#include "largeselectiontest.moc"

#include "editor.h"
#include "formats/format.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>

namespace mazewright {

class ImportTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 8, 6}), {});

    static void openWhenRead(QDialog &dialog)
    {
        const auto &open = Editor::findIn<QPushButton>(dialog, "openImport");
        QVERIFY(QTest::qWaitFor([&open] { return open.isEnabled(); }, 60'000));
        dialog.accept();
    }

private slots:
    void aPastedArrayBecomesThinWalls()
    {
        Editor editor(m_maze);
        QApplication::clipboard()->setText("var a = [[1,1,1,1,1],[0,0,0,0,0],[1,1,1,1,1]];");
        editor.answer([](QDialog &dialog) {
            QVERIFY(
                Editor::findIn<QLabel>(dialog, "assumptions").text().contains("\"1\" as walls"));
            Editor::findIn<QCheckBox>(dialog, "thinWalls").click();
            openWhenRead(dialog);
        });
        editor.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.maze().grid().spec() == GridSpec({"square", 2, 1}));
        QVERIFY(editor.bench().document.origin().path.isEmpty());
    }

    void theEndsOfAPastedMazeCanBeSwapped()
    {
        Editor editor(m_maze);
        QApplication::clipboard()->setText("#E###\n#   #\n###S#\n");
        editor.answer([](QDialog &dialog) {
            Editor::findIn<QCheckBox>(dialog, "swapsEnds").click();
            openWhenRead(dialog);
        });
        editor.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.maze().ends() == Ends({1, {13}}));
    }

    void aPictureCopiedHereCanBeDroppedBackIn()
    {
        Editor editor(m_maze);
        editor.trigger("copyPicture");
        QMimeData data;
        data.setImageData(QApplication::clipboard()->image());
        editor.trigger("makeEmpty");
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, {}, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        editor.answer([](QDialog &dialog) {
            QVERIFY(Editor::findIn<QWidget>(dialog, "original").isVisibleTo(&dialog));
            openWhenRead(dialog);
        });
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &drop);
        QTRY_VERIFY_WITH_TIMEOUT(editor.maze() == m_maze, 60'000);
    }

    void anAmbiguityIsSettledInTheDialogAndRememberedForAReload()
    {
        Editor editor(m_maze);
        editor.answer([](QDialog &dialog) {
            const auto &failure = Editor::findIn<QLabel>(dialog, "failure");
            QVERIFY(QTest::qWaitFor([&] { return failure.text().contains("line 2, column 3"); },
                                    60'000));
            Editor::findIn<QLineEdit>(dialog, "walls").setText("#?");
            openWhenRead(dialog);
        });
        editor.window.openFile(editor.scratch.write("a.txt", "#####\n#S?G#\n#####\n"));
        QVERIFY(editor.maze().isSolid(7));
        editor.scratch.write("a.txt", "######\n#S?G #\n######\n");
        QTRY_COMPARE_WITH_TIMEOUT(editor.maze().grid().columns(), 6, 60'000);
    }

    void aReadingIsChosenByItsThumbnail()
    {
        Editor editor(m_maze);
        editor.answer([](QDialog &dialog) {
            auto &readings = Editor::findIn<QListWidget>(dialog, "readings");
            QVERIFY(QTest::qWaitFor([&] { return readings.count() == 2; }, 60'000));
            readings.setCurrentRow(1);
            openWhenRead(dialog);
        });
        const QString path = editor.scratch.write(
            "a.txt",
            "#########\n#S    # #\n# #?# # #\n# #     #\n# # ### #\n# #   #G#\n#########\n");
        editor.window.openFile(path);
        QVERIFY(editor.maze() == loadPuzzle(path, {.reading = 2}).puzzle.maze);
    }

    void cancellingLeavesTheDocumentAlone()
    {
        Editor editor(m_maze);
        editor.answerFile(editor.scratch.write("a.txt", "S  G\n"));
        editor.answer([](QDialog &dialog) { dialog.reject(); });
        editor.trigger("import");
        QVERIFY(editor.waitForAnswers());
        QVERIFY(editor.maze() == m_maze);
    }
};

MAZEWRIGHT_SUITE(ImportTest)

} // namespace mazewright

#include "importtest.moc"

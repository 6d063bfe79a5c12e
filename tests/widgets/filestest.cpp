#include "editor.h"
#include "formats/format.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>
#include <QUrl>

namespace mazewright {

class FilesTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 8, 6}), {});
    const QByteArray m_contest = "o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n";

private slots:
    void aMazeIsSavedAndOpenedAgain()
    {
        Editor editor(m_maze);
        editor.click({3, 2.5});
        editor.type("documentTitle", "My maze");
        const Puzzle saved = editor.bench().document.puzzle();
        QCOMPARE(editor.undoSteps(), 2);
        editor.answerFile(editor.scratch.path("mine"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.window.windowTitle(), "mine.maze[*]");
        QVERIFY(!editor.window.isWindowModified());

        editor.answer([](QDialog &dialog) {
            Editor::findIn<QSpinBox>(dialog, "columns").setValue(3);
            Editor::findIn<QComboBox>(dialog, "fill").setCurrentIndex(1);
            dialog.accept();
        });
        editor.trigger("new");
        QCOMPARE(editor.label("regions"), "18");

        editor.goToTab(0);
        editor.trigger("closeTab");
        editor.answerFile(editor.scratch.path("mine.maze"));
        editor.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(editor.bench().document.puzzle() == saved);
        auto &recent = editor.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QCOMPARE(recent.actions().size(), 1);
    }

    void savingAnImportAsksForANewNameAndNeverOverwritesIt()
    {
        Editor editor(m_maze);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.scratch.write("contest.txt", m_contest))});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, {}, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &drop);
        QTRY_COMPARE(editor.label("pathStatus"), "Shortest path: 3");

        editor.click({0.5, 1});
        editor.answerFile(editor.scratch.path("contest.maze"));
        editor.trigger("save");
        QCOMPARE(editor.scratch.read("contest.txt"), m_contest);
        QVERIFY(loadPuzzle(editor.scratch.path("contest.maze")).puzzle.maze == editor.maze());
    }

    void aDamagedFileLeavesTheDocumentAlone()
    {
        Editor editor(m_maze);
        editor.answerMessage();
        editor.window.openFile(
            editor.scratch.write("bad.txt", QByteArray(m_contest).replace("| S ", "| | ")));
        VERIFY_CONTAINS(editor.lastMessage, "bad.txt: line 4, column 3");
        QVERIFY(editor.maze() == m_maze);
    }

    void aFailedSaveKeepsTheWindowOpenAndTheOldFileWhole()
    {
        Editor editor(m_maze);
        const QByteArray old = encodePuzzle({m_maze}, nativeFormat()).bytes;
        editor.window.openFile(editor.scratch.write("a.maze", old));
        QApplication::processEvents();
        editor.click({3, 2.5});
        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.quit());

        editor.answerMessage(QMessageBox::Save);
        editor.answerMessage();
        {
            const FullDisk disk(100);
            editor.quit();
        }
        VERIFY_CONTAINS(editor.lastMessage, "a.maze was not written");
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
        QCOMPARE(editor.scratch.read("a.maze"), old);

        editor.answerMessage(QMessageBox::Save);
        QVERIFY(editor.quit());
        QVERIFY(loadPuzzle(editor.scratch.path("a.maze")).puzzle.maze == editor.maze());
    }

    void eachPictureFormatIsExportedFromItsButton()
    {
        Editor editor(m_maze);
        for (const QString id : {"pdf", "svg", "png"}) {
            editor.answer([](QDialog &dialog) {
                Editor::findIn<QCheckBox>(dialog, "solution").setChecked(true);
                Editor::findIn<QCheckBox>(dialog, "solutionPage").setChecked(true);
                Editor::findIn<QSpinBox>(dialog, "width").setValue(120);
                Editor::findIn<QSpinBox>(dialog, "pixels").setValue(640);
                dialog.accept();
            });
            editor.answerFile(editor.scratch.path("out"));
            editor.trigger("export-" + id);
        }
        QVERIFY(editor.scratch.read("out.pdf").contains("/Count 2"));
        QVERIFY(editor.scratch.read("out.svg").contains(R"(width="120mm")"));
        QVERIFY(editor.scratch.read("out.svg").contains(R"(id="solution")"));
        QCOMPARE(QImage(editor.scratch.path("out.png")).width(), 640);
    }

    void exportingAGrowingMazeFinishesItFirst()
    {
        Editor editor(m_maze);
        editor.trigger("generate");
        editor.answer([](QDialog &dialog) {
            auto &format = Editor::findIn<QComboBox>(dialog, "format");
            format.setCurrentIndex(format.findData("text"));
            dialog.accept();
        });
        editor.answerFile(editor.scratch.path("new"));
        editor.trigger("export");
        QVERIFY(editor.waitForAnswers());
        QVERIFY(editor.maze() != m_maze);
        QVERIFY(loadPuzzle(editor.scratch.path("new.txt")).puzzle.maze == editor.maze());
    }

    void aFileChangedOnDiskReloadsIfCleanAndAsksIfNot()
    {
        Editor editor(m_maze);
        editor.window.openFile(editor.scratch.write("a.txt", m_contest));
        editor.scratch.write("a.txt", "S  G\n");
        QTRY_VERIFY_WITH_TIMEOUT(editor.maze().grid().hasBlocks(), 60'000);

        editor.click({1.5, 0.5});
        editor.answerMessage(QMessageBox::NoButton);
        editor.scratch.write("a.txt", m_contest);
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "Another program has changed a.txt");
        QVERIFY(editor.maze().isSolid(1));
    }
};

MAZEWRIGHT_SUITE(FilesTest)

} // namespace mazewright

#include "filestest.moc"

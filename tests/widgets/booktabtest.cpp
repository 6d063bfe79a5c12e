

#include "book/bookfile.h"
#include "bookpanels/pagepreview.h"
#include "editor.h"
#include "reshape/resize.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QSpinBox>
#include <QStatusBar>

namespace mazewright {
namespace {

bool clickPage(const Editor &editor, int number)
{
    auto &preview = editor.find<PagePreview>();
    preview.showPage(number);
    const bool isDrawn = QTest::qWaitFor([&] { return preview.isUpToDate(); }, 60'000);
    QTest::mouseClick(preview.viewport(), Qt::LeftButton, {}, preview.pageRect(number).center());
    return isDrawn;
}

} // namespace

class BookTabTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 8, 6}), {});

private slots:
    void aBookIsMadeChangedSavedReopenedAndExported()
    {
        Editor editor(m_maze);
        editor.trigger("preset-class-set");

        editor.find<QSpinBox>("count").setValue(5);
        QTRY_COMPARE_WITH_TIMEOUT(editor.book().book().entries.size(), 5U, 60'000);
        const Book first = editor.book().book();

        QVERIFY(clickPage(editor, 2));
        editor.trigger("reroll");
        QVERIFY(clickPage(editor, 4));
        editor.trigger("pen");
        editor.click({0, 2.5});
        editor.trigger("backToBook");
        QCOMPARE(editor.tabNames(), QStringList({"Untitled", "Untitled Book*"}));
        for (int index = 0; index < 5; ++index)
            QCOMPARE(editor.book().book().entries[index].puzzle != first.entries[index].puzzle,
                     index == 1 || index == 3);
        QCOMPARE(editor.book().book().entries[3].puzzle.maze.openings().size(), 3U);

        const Book changed = editor.book().book();
        editor.answerMessage(QMessageBox::Save);
        editor.answerFile(editor.scratch.path("set"));
        editor.trigger("closeTab");
        QVERIFY(editor.maze() == m_maze);
        editor.window.openFile(editor.scratch.path("set.mazebook"));
        QVERIFY(editor.book().book() == changed);

        editor.answerFile(editor.scratch.path("set"));
        editor.trigger("export");
        VERIFY_CONTAINS(
            QString::fromUtf8(outputOf("pdftotext", {editor.scratch.path("set.pdf"), "-"})),
            "Maze 5, page 5");
        editor.answerFile(editor.scratch.path("page"));
        editor.trigger("pages-svg");
        QVERIFY(editor.scratch.names().contains("page-6.svg"));
        editor.answer([&](QDialog &dialog) {
            QPrinter *printer = qobject_cast<QPrintDialog *>(&dialog)->printer();
            dialog.done(QDialog::Accepted);
            printer->setOutputFileName(editor.scratch.path("printed.pdf"));
            printer->setFromTo(2, 3);
        });
        editor.trigger("print");
        QVERIFY(editor.scratch.read("printed.pdf").contains("/Count 2"));
    }

    void mazesAreAddedMovedAndRemovedAndAllOfItUndoes()
    {
        const Editor editor(m_maze);
        editor.trigger("preset-worksheet");

        const Book first = editor.book().book();
        editor.addToBook("Untitled");
        editor.trigger("earlier");
        QVERIFY(editor.book().book().entries[0].puzzle.maze == m_maze
                && editor.book().book().entries[1] == first.entries[0]);
        editor.find<QAbstractButton>("addSection").click();
        editor.trigger("grids-polar");
        editor.trigger("grids-square");
        QTRY_COMPARE_WITH_TIMEOUT(editor.book().book().entries.back().puzzle.maze.grid().spec().id,
                                  "polar", 60'000);
        QVERIFY(clickPage(editor, 2));
        editor.trigger("remove");
        QCOMPARE(editor.book().book().entries.size(), 11U);

        while (editor.find<QAction>("undo").isEnabled())
            editor.trigger("undo");
        QVERIFY(editor.book().book() == first && !editor.window.isWindowModified());
    }

    void aNewBookHasNoSelectionAndIsWorthSavingOnceExported()
    {
        Editor editor(m_maze);
        editor.trigger("preset-worksheet");

        editor.find<PagePreview>().select(0);
        editor.trigger("preset-worksheet");
        QVERIFY(!editor.find<QAction>("remove").isEnabled());

        QVERIFY(!editor.window.isWindowModified());
        editor.answerFile(editor.scratch.path("sheet"));
        editor.trigger("export");
        QVERIFY(editor.window.isWindowModified());
    }

    void anImpossibleLayoutIsRefusedAndFindingsLeadToTheirPage()
    {
        Editor editor(blankMaze(Grid::create({}), Maze::Fill::Full));
        editor.trigger("preset-class-set");

        editor.answerMessage();
        editor.find<QDoubleSpinBox>("margin").setValue(100);
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "smaller margins");
        QTRY_COMPARE(editor.find<QDoubleSpinBox>("margin").value(), 12.7);

        editor.addToBook("Untitled");
        auto &findings = editor.find<QListWidget>("findings");
        QTRY_COMPARE_WITH_TIMEOUT(findings.count(), 1, 60'000);
        QCOMPARE(findings.item(0)->text(), "Page 31: maze 31 has no solution.");
        editor.find<PagePreview>().showPage(1);
        findings.setCurrentRow(0);
        QVERIFY(editor.find<PagePreview>().viewport()->rect().contains(
            editor.find<PagePreview>().pageRect(31).center()));

        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.quit());
    }

    void theEditorMakesAMazeOfALevelAndShowsItsScore()
    {
        Editor editor(m_maze);
        editor.choose("level", "4");
        editor.bench().playback.setSpeed(Playback::FullSpeed);
        editor.trigger("generate");
        QVERIFY(editor.waitFor(Playback::State::Finished));
        VERIFY_CONTAINS(editor.label("difficulty"), "Hard, ");
        QVERIFY(editor.label("misleading").toInt() > 0);

        editor.choose("level", "1");
        editor.find<QCheckBox>("levelPicksSize").setChecked(false);
        editor.trigger("generate");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.window.statusBar()->currentMessage().contains("too large for level 1"), 60'000);
    }

    void theMazeIsPreviewedAsAPosterAndCopiedAsAPicture()
    {
        Editor editor(m_maze);
        QList<int> pages;
        editor.answer([&pages](QDialog &dialog) {
            const auto &preview = Editor::findIn<QPrintPreviewWidget>(dialog, {});
            pages.append(preview.pageCount());
            Editor::findIn<QCheckBox>(dialog, "solution").setChecked(true);
            pages.append(preview.pageCount());
            Editor::findIn<QSpinBox>(dialog, "poster").setValue(2);
            pages.append(preview.pageCount());
            dialog.reject();
        });
        editor.trigger("print");
        QCOMPARE(pages.mid(0, 2), QList({1, 2}));
        QVERIFY(pages.value(2) >= 8);

        editor.trigger("copyPicture");
        QVERIFY(QApplication::clipboard()->image().width() > 500);
    }
};

MAZEWRIGHT_SUITE(BookTabTest)

} // namespace mazewright

#include "booktabtest.moc"

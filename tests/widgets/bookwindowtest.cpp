#include "gui/bookwindow.h"

#include "book/bookfile.h"
#include "bookpanels/pagepreview.h"
#include "editor.h"
#include "reshape/resize.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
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

/// The book window that an editor has opened.
class BookDesk
{
public:
    explicit BookDesk(const Editor &editor)
        : m_editor(editor)
    {
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *found = qobject_cast<BookWindow *>(widget))
                window = found;
        }
    }

    BookWindow *window = nullptr;

    Book book() const { return m_editor.window.book().book(); }
    template <class Widget>
    Widget &find(const QString &name = {}) const
    {
        return Editor::findIn<Widget>(*window, name);
    }
    void trigger(const QString &action) const { Editor::triggerIn(*window, action); }

    bool clickPage(int number) const
    {
        auto &preview = find<PagePreview>();
        preview.showPage(number);
        const bool isDrawn = QTest::qWaitFor([&] { return preview.isUpToDate(); }, 60'000);
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {},
                          preview.pageRect(number).center());
        return isDrawn;
    }

private:
    const Editor &m_editor;
};

} // namespace

class BookWindowTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 8, 6}), {});

private slots:
    void aBookIsMadeChangedSavedReopenedAndExported()
    {
        Editor editor(m_maze);
        editor.trigger("preset-class-set");
        const BookDesk desk(editor);
        QVERIFY(desk.window && desk.window->isVisible());
        desk.find<QSpinBox>("count").setValue(5);
        QTRY_COMPARE_WITH_TIMEOUT(desk.book().entries.size(), 5U, 60'000);
        const Book first = desk.book();

        QVERIFY(desk.clickPage(2));
        desk.trigger("reroll");
        QVERIFY(desk.clickPage(4));
        desk.trigger("pen");
        auto &mazeEditor = desk.find<MainWindow>();
        auto &view = Editor::findIn<MazeView>(mazeEditor, "editorView");
        QVERIFY(QTest::qWaitForWindowExposed(&mazeEditor));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.mapFromScene(0, 2.5));
        Editor::triggerIn(mazeEditor, "book");
        QVERIFY(!mazeEditor.isVisible());
        for (int index = 0; index < 5; ++index)
            QCOMPARE(desk.book().entries[index].puzzle != first.entries[index].puzzle,
                     index == 1 || index == 3);
        QCOMPARE(desk.book().entries[3].puzzle.maze.openings().size(), 3U);
        QVERIFY(editor.maze() == m_maze);

        const Book changed = desk.book();
        editor.answerMessage(QMessageBox::Save);
        editor.answerFile(editor.scratch.path("set"));
        QVERIFY(desk.window->close());
        editor.window.openFile(editor.scratch.path("set.mazebook"));
        QVERIFY(desk.window->isVisible() && desk.book() == changed);

        editor.answerFile(editor.scratch.path("set"));
        desk.trigger("export");
        VERIFY_CONTAINS(
            QString::fromUtf8(outputOf("pdftotext", {editor.scratch.path("set.pdf"), "-"})),
            "Maze 5, page 5");
        editor.answerFile(editor.scratch.path("page"));
        desk.trigger("pages-svg");
        QVERIFY(editor.scratch.names().contains("page-6.svg"));
        editor.answer([&](QDialog &dialog) {
            QPrinter *printer = qobject_cast<QPrintDialog *>(&dialog)->printer();
            dialog.done(QDialog::Accepted);
            printer->setOutputFileName(editor.scratch.path("printed.pdf"));
            printer->setFromTo(2, 3);
        });
        desk.trigger("print");
        QVERIFY(editor.scratch.read("printed.pdf").contains("/Count 2"));
    }

    void mazesAreAddedMovedAndRemovedAndAllOfItUndoes()
    {
        const Editor editor(m_maze);
        editor.trigger("preset-worksheet");
        const BookDesk desk(editor);
        const Book first = desk.book();
        desk.trigger("add");
        desk.trigger("earlier");
        QVERIFY(desk.book().entries[0].puzzle.maze == m_maze
                && desk.book().entries[1] == first.entries[0]);
        desk.find<QAbstractButton>("addSection").click();
        desk.trigger("grids-polar");
        desk.trigger("grids-square");
        QTRY_COMPARE_WITH_TIMEOUT(desk.book().entries.back().puzzle.maze.grid().spec().id, "polar",
                                  60'000);
        QVERIFY(desk.clickPage(2));
        desk.trigger("remove");
        QCOMPARE(desk.book().entries.size(), 11U);

        while (desk.find<QAction>("undo").isEnabled())
            desk.trigger("undo");
        QVERIFY(desk.book() == first && !desk.window->isWindowModified());
    }

    void aNewBookHasNoSelectionAndIsWorthSavingOnceExported()
    {
        Editor editor(m_maze);
        editor.trigger("preset-worksheet");
        const BookDesk desk(editor);
        desk.find<PagePreview>().select(0);
        desk.trigger("preset-worksheet");
        QVERIFY(!desk.find<QAction>("remove").isEnabled());

        QVERIFY(!desk.window->isWindowModified());
        editor.answerFile(editor.scratch.path("sheet"));
        desk.trigger("export");
        QVERIFY(desk.window->isWindowModified());
    }

    void anImpossibleLayoutIsRefusedAndFindingsLeadToTheirPage()
    {
        Editor editor(blankMaze(Grid::create({}), Maze::Fill::Full));
        editor.trigger("preset-class-set");
        const BookDesk desk(editor);
        editor.answerMessage();
        desk.find<QDoubleSpinBox>("margin").setValue(100);
        QVERIFY(editor.waitForAnswers());
        VERIFY_CONTAINS(editor.lastMessage, "smaller margins");
        QTRY_COMPARE(desk.find<QDoubleSpinBox>("margin").value(), 12.7);

        desk.trigger("add");
        auto &findings = desk.find<QListWidget>("findings");
        QTRY_COMPARE_WITH_TIMEOUT(findings.count(), 1, 60'000);
        QCOMPARE(findings.item(0)->text(), "Page 31: maze 31 has no solution.");
        desk.find<PagePreview>().showPage(1);
        findings.setCurrentRow(0);
        QVERIFY(desk.find<PagePreview>().viewport()->rect().contains(
            desk.find<PagePreview>().pageRect(31).center()));

        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
    }

    void theEditorMakesAMazeOfALevelAndShowsItsScore()
    {
        Editor editor(m_maze);
        editor.choose("level", "4");
        editor.bench.playback.setSpeed(Playback::FullSpeed);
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

MAZEWRIGHT_SUITE(BookWindowTest)

} // namespace mazewright

#include "bookwindowtest.moc"

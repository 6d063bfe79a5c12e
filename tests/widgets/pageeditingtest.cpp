#include "analysis/statistics.h"
#include "book/cover.h"
#include "bookpanels/pagepreview.h"
#include "documents/bookdocument.h"
#include "editor.h"
#include "forms/inplaceeditor.h"
#include "forms/themelist.h"
#include "generators/generatorrun.h"
#include "pages/pageview.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QMimeData>

namespace mazewright {

namespace {

void dragOnPage(const PageView &view, QPointF from, QPointF to)
{
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(view.viewport(), to.toPoint());
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to.toPoint());
}

void typeInPlace(const Editor &editor, const QString &text)
{
    auto &field = editor.find<InPlaceEditor>();
    field.setPlainText(text);
    QTest::keyClick(&field, Qt::Key_Escape);
    field.close();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class PageEditingTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 14, 18}), {});

private slots:
    void aTextIsPlacedEditedSavedAndUndone()
    {
        Editor editor(m_maze);
        editor.trigger("page");
        const auto &view = editor.find<PageView>();
        const auto text = [&editor] { return editor.bench().document.puzzle().page->items.back(); };
        editor.trigger("add-text");
        typeInPlace(editor, "Für <b>Мия</b>");
        QCOMPARE(text().text, "Für <b>Мия</b>");
        editor.find<QDoubleSpinBox>("itemPoints").setValue(30);
        QCOMPARE(text().points, 30.0);

        dragOnPage(view, view.pixelOf(text().box.centre()), view.pixelOf({90, 100}));
        QVERIFY(distance(text().box.centre(), {90, 100}) < 4);
        QTRY_VERIFY(
            editor.find<QListWidget>("pageFaults").item(0)
            && editor.find<QListWidget>("pageFaults").item(0)->text().contains("lies over walls"));
        dragOnPage(view, view.pixelOfHandle({.turns = true}),
                   view.pixelOf(text().box.centre() + Point{50, 0}));
        QCOMPARE(text().angle, 90.0);
        editor.trigger("lower-item");
        QCOMPARE(editor.bench().document.puzzle().page->items.front().angle, 90.0);

        const Puzzle made = editor.bench().document.puzzle();
        editor.answerFile(editor.scratch.path("sheet.maze"));
        editor.trigger("save");
        const Editor reopened({editor.scratch.path("sheet.maze")});
        QVERIFY(reopened.bench().document.puzzle() == made);
        while (editor.undoSteps() > 0)
            editor.bench().document.undoStack().undo();
        QVERIFY(!editor.bench().document.puzzle().page);
    }

    void aDroppedPictureClearsARoomInOneStep()
    {
        const Editor editor(m_maze);
        editor.trigger("page");
        const auto &view = editor.find<PageView>();
        QImage picture(900, 900, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(editor.scratch.path("me.png"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.scratch.path("me.png"))});
        const QPointF middle = view.pixelOf({105, 150});
        QDragEnterEvent enter(middle.toPoint(), Qt::CopyAction, &data, {}, {});
        QDropEvent drop(middle, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(view.viewport(), &enter);
        QApplication::sendEvent(view.viewport(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.bench().document.puzzle().sketch.locked().empty(), 60'000);
        QCOMPARE(measure(editor.maze()).regions, 1);
        QCOMPARE(editor.undoSteps(), 1);
        editor.trigger("removeItem");
        QVERIFY(measure(editor.maze()).isPerfect());
        editor.trigger("undo");
        editor.trigger("undo");
        QVERIFY(editor.maze() == m_maze);
    }

    void aThemeIsPickedAndItsPicturesTakeTurns()
    {
        const Editor editor(m_maze);
        editor.trigger("page");
        emit editor.find<ThemeList>().chosen("garden");
        const auto line = [&editor] {
            return editor.bench()
                .document.puzzle()
                .page->textOf(PageItem::Role::Instruction)
                .value();
        };
        QCOMPARE(line(), "Help the bee find the flower!");
        editor.find<QAbstractButton>("nextPictures").click();
        VERIFY_CONTAINS(line(), "snail");
        emit editor.find<ThemeList>().chosen("");
        QCOMPARE(editor.bench().document.puzzle().look.paths, Look::Paths::Plain);
    }

    void captionsOwnPagesAndTheCoverOfABookAreEdited()
    {
        Editor editor(m_maze);
        editor.trigger("preset-worksheet");
        auto &preview = editor.find<PagePreview>();
        preview.select(0);
        editor.trigger("caption");
        typeInPlace(editor, "Way out");
        QCOMPARE(editor.book().book().entries[0].puzzle.title, "Way out");

        editor.trigger("ownPage-certificate");
        QCOMPARE(Pagination(editor.book().book()).pageOfOwn(0), 1);
        preview.toggleOverview();
        QTest::mousePress(preview.viewport(), Qt::LeftButton, {}, preview.pageRect(1).center());
        QTest::mouseMove(preview.viewport(), preview.pageRect(3).center());
        QTest::mouseRelease(preview.viewport(), Qt::LeftButton, {}, preview.pageRect(3).center());
        QCOMPARE(Pagination(editor.book().book()).pageOfOwn(0), 3);

        editor.trigger("cover");
        const auto &view = editor.find<PageView>();
        const Page cover = coverOf(editor.book().book());
        const auto author = std::ranges::find(cover.items, PageItem::Role::Author, &PageItem::role);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {},
                           view.pixelOf(author->box.centre()).toPoint());
        typeInPlace(editor, "The Author");
        QCOMPARE(editor.book().book().layout.author, "The Author");
        editor.answerFile(editor.scratch.path("cover"));
        editor.trigger("exportCover");
        VERIFY_CONTAINS(
            QString::fromUtf8(outputOf("pdftotext", {editor.scratch.path("cover.pdf"), "-"})),
            "The Author");
    }
};

MAZEWRIGHT_SUITE(PageEditingTest)

} // namespace mazewright

#include "pageeditingtest.moc"

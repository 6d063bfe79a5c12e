#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "dialogs/makingdialog.h"
#include "editor.h"
#include "fitting/fitcells.h"
#include "forms/shapelist.h"
#include "forms/sheetpreview.h"
#include "generators/generatorrun.h"
#include "grid/fittedgeometry.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSlider>

namespace mazewright {

namespace {

/// Two rooms, one above the other.
constexpr const char *TwoRooms = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 "
                                 "120'><path fill='none' stroke='black' stroke-width='2' d='M10 "
                                 "10h80v100h-80zM10 60h80' clip-path='url(#none)'/></svg>";

const MakingDialog::Result &madeIn(const QDialog &dialog)
{
    const std::optional<MakingDialog::Result> &made =
        qobject_cast<const MakingDialog *>(&dialog)->made();
    if (!QTest::qWaitFor([&] { return made.has_value(); }, 120'000))
        qFatal("The dialog made nothing");
    return *made;
}

void dropFile(QWidget &target, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, {}, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &drop);
}

/// At these shares of the preview, once that shows a sheet.
void clickPreview(const QDialog &dialog, double across, double down)
{
    auto &preview = Editor::findIn<SheetPreview>(dialog, {});
    const QPoint place(int(across * preview.width()), int(down * preview.height()));
    const auto &made = qobject_cast<const MakingDialog *>(&dialog)->made();
    QVERIFY(QTest::qWaitFor(
        [&] {
            QTest::mouseClick(&preview, Qt::LeftButton, {}, place);
            return !made.has_value();
        },
        60'000));
}

} // namespace

class PictureMazeTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedDrawingBecomesAMazeWhoseRegionsToggle()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.answerButton("A Maze Inside It");
        CellId both = 0;
        editor.answer([&both](QDialog &dialog) {
            both = madeIn(dialog).puzzle.maze.grid().cellCount();
            QCOMPARE(Editor::findIn<QComboBox>(dialog, "border").currentText(),
                     "The drawing's lines");
            VERIFY_CONTAINS(Editor::findIn<QLabel>(dialog, "pictureWarning").text(), "clipPath");
            clickPreview(dialog, 0.5, 0.3);
            const CellId lower = madeIn(dialog).puzzle.maze.grid().cellCount();
            clickPreview(dialog, 0.5, 0.7);
            QCOMPARE(madeIn(dialog).puzzle.maze.grid().cellCount(), lower);
            VERIFY_CONTAINS(Editor::findIn<QLabel>(dialog, "report").text(), "No region");
            dialog.accept();
        });
        dropFile(editor.window, editor.scratch.write("rooms.svg", TwoRooms));
        QTRY_VERIFY_WITH_TIMEOUT(editor.maze().grid().fitted(), 240'000);
        QVERIFY(std::abs(double(editor.maze().grid().cellCount()) / both - 0.5) < 0.1);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void theChooserOffersLineArt()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.answer([](QDialog &dialog) {
            auto &shapes = Editor::findIn<ShapeList>(dialog, "shape");
            QVERIFY(shapes.count() > 200);
            shapes.select("\U0001F418");
            QCOMPARE(shapes.name(), "Elephant");
            madeIn(dialog);
            dialog.accept();
        });
        editor.trigger("outline");
        QVERIFY(editor.maze().grid().fitted()->fitting().artwork.isDrawing());
        QVERIFY(!editor.find<QAction>("resize").isEnabled());
        editor.trigger("removeOutline");
        QVERIFY(!editor.maze().grid().hasOutline() && measure(editor.maze()).isPerfect());
    }

    void fittedWallsAndGatesAreEditedWithTheMouse()
    {
        const GridPtr grid =
            fitCells({"hex", 12, 12}, formOf(*findById(outlineShapes(), "heart"))).grid;
        Editor editor(generate(grid, {}));
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the editor changes its maze.
        const Maze before = editor.maze();
        editor.trigger("pen");
        for (CellId cell = 0; cell < grid->cellCount(); cell += 7) {
            for (Side side = 0; side < grid->sideCount(cell); ++side) {
                const bool wasOpen = editor.maze().isOpen({cell, side});
                if (before.ends().contains(cell)
                    || before.ends().contains(grid->neighbour({cell, side})))
                    continue;
                editor.click(grid->fitted()->link({cell, side}).door);
                QCOMPARE(editor.maze().isOpen({cell, side}), !wasOpen);
            }
        }
        while (editor.undoSteps() > 0)
            editor.trigger("undo");
        QVERIFY(editor.maze() == before);
    }

    void aPhotographIsDroppedTunedAndRemoved()
    {
        Editor editor(generate(Grid::create({}), {}));
        QImage picture(30, 60, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        picture.save(editor.scratch.path("face.png"));
        editor.answer([&editor](QDialog &dialog) {
            dropFile(dialog, editor.scratch.path("face.png"));
            madeIn(dialog);
            Editor::findIn<QSlider>(dialog, "contrast").setValue(40);
            madeIn(dialog);
            VERIFY_CONTAINS(Editor::findIn<QLabel>(dialog, "report").text(), "mm wide");
            dialog.accept();
        });
        editor.trigger("photo");
        const Look &look = editor.bench().document.puzzle().look;
        QCOMPARE(look.photo.contrast, 40);
        QVERIFY(std::abs(editor.maze().grid().rows() - 2 * editor.maze().grid().columns()) <= 2);
        editor.trigger("removePhoto");
        QVERIFY(look.photo.isNull());
    }
};

MAZEWRIGHT_SUITE(PictureMazeTest)

} // namespace mazewright

#include "picturemazetest.moc"

#include "base/catalogue.h"
#include "design/selecting.h"
#include "dialogs/outlinedialog.h"
#include "drawing/endpictures.h"
#include "editor.h"
#include "fitting/fitcells.h"
#include "formats/format.h"
#include "outline/motif.h"
#include "reshape/reshape.h"
#include "reshape/resize.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

void activateItem(QComboBox &box, int index)
{
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void acceptOnceFitted(QDialog &dialog)
{
    const bool isFitted = QTest::qWaitFor(
        [&] { return qobject_cast<OutlineDialog *>(&dialog)->made().has_value(); }, 60'000);
    dialog.done(isFitted ? QDialog::Accepted : QDialog::Rejected);
}

int cellsInside(const Grid &grid)
{
    return grid.isMasked() ? int(std::count(grid.mask().begin(), grid.mask().end(), true))
                           : int(grid.cellCount());
}

} // namespace

class ShapeEditingTest : public QObject
{
    Q_OBJECT

    using State = Playback::State;

    static void addEveryTiling()
    {
        QTest::addColumn<QString>("id");
        for (const GridType &type : gridTypes()) {
            if (const std::string id(type.id); type.tile)
                QTest::newRow(id.c_str()) << QString::fromStdString(id);
        }
    }

    static GridPtr gridOfRow()
    {
        QFETCH(const QString, id);
        return Grid::create({id.toStdString(), 9, 7, 1});
    }

private slots:
    void everyWallOfACellTogglesUnderTheMouse_data() { addEveryTiling(); }

    void everyWallOfACellTogglesUnderTheMouse()
    {
        const GridPtr grid = gridOfRow();
        Editor editor(Maze(grid, Maze::Fill::Full));
        for (const CellId cell : {CellId(0), grid->cellCount() / 2, grid->cellCount() - 1}) {
            for (Side side = 0; side < grid->sideCount(cell); ++side) {
                const Point middle = grid->geometry().edge({cell, side}).middle();
                QVERIFY(qGray(editor.colourAt(middle)) < 100);
                editor.click(middle);
                editor.hover({-9, -9});
                QVERIFY(editor.maze().isOpen({cell, side}));
                // A guide shows where the wall was.
                QVERIFY(qGray(editor.colourAt(middle)) > 200);
            }
        }
    }

    void dragsCarveAndDrawWithoutGaps_data() { addEveryTiling(); }

    void dragsCarveAndDrawWithoutGaps()
    {
        const GridPtr grid = gridOfRow();
        const Geometry &geometry = grid->geometry();
        const Rect inner = geometry.bounds().grown(-0.22 * geometry.bounds().height());
        const CellId from = geometry.cellAt(inner.topLeft());
        const CellId to = geometry.cellAt(inner.bottomRight());
        Maze full(grid, Maze::Fill::Full);
        full.setEnds({from, {to}});
        Editor editor(full);
        editor.drag({geometry.centre(from), geometry.centre(to)}, Qt::ShiftModifier);
        VERIFY_CONTAINS(editor.label("pathStatus"), "Shortest path");
        QCOMPARE(editor.undoSteps(), 1);

        // Walls drawn from corner to corner around a cell shut it in.
        editor.trigger("makeEmpty");
        const CellId middle = geometry.cellAt(between(inner.topLeft(), inner.centre()));
        std::vector<Point> corners{geometry.edge({middle, 0}).from};
        for (Side side = 0; side < grid->sideCount(middle); ++side)
            corners.push_back(geometry.edge({middle, side}).to);
        editor.drag(corners);
        QVERIFY(editor.maze().passages(middle).isEmpty());
        QCOMPARE(editor.label("regions"), "2");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_R);
        editor.drag({inner.topLeft(), inner.bottomRight()});
        QVERIFY(editor.label("regions").toInt() >= 2);
    }

    void everyGridIsGeneratedRacedAndSaved_data() { addEveryTiling(); }

    void everyGridIsGeneratedRacedAndSaved()
    {
        Editor editor(generate(Grid::create({"square", 9, 7}), {}));
        editor.choose("gridKind", QTest::currentDataTag());
        editor.type("seed", "1");
        editor.trigger("generate");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QVERIFY(editor.maze() == generate(gridOfRow(), {.seed = 1}));
        const auto &crossing = editor.find<QAction>("crossing");
        QCOMPARE(crossing.isEnabled(), editor.maze().grid().spec().id != "triangle");
        QCOMPARE(crossing.toolTip().contains("four sides or more"), !crossing.isEnabled());

        editor.answerAccept();
        editor.trigger("compare");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        for (const SolverLane *lane : editor.bench().race.lanes())
            QCOMPARE(QString::number(lane->solution()->moves()), editor.label("solutionMoves"));
        editor.answerFile(editor.scratch.path("a.maze"));
        editor.trigger("save");
        Puzzle saved = loadPuzzle(editor.scratch.path("a.maze")).puzzle;
        QVERIFY(std::exchange(saved.comparison, std::nullopt).has_value());
        QVERIFY(saved == editor.bench().document.puzzle());
    }

    void aWeaveIsGeneratedAndItsCrossingsAreEdited()
    {
        Editor editor(blankMaze(Grid::create({"square", 9, 7}), Maze::Fill::Full));
        editor.press(Qt::Key_X);
        editor.click({3.5, 3.5});
        QVERIFY(editor.maze().grid().isCrossing(30));
        editor.click({4.5, 3.5});
        QCOMPARE(editor.maze().grid().crossings().size(), 1U);
        editor.click({3.5, 3.5});
        QVERIFY(!editor.maze().grid().isWoven());

        editor.type("weave", "60");
        editor.trigger("generate");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QVERIFY(editor.maze().grid().isWoven());
        QCOMPARE(editor.label("perfect"), "Yes");
    }

    void anOutlineIsPaintedFilledBridgedAndRemoved()
    {
        Editor editor(generate(Grid::create({"square", 9, 7}), {}));
        editor.press(Qt::Key_B);
        editor.click({1.5, 1.5});
        QCOMPARE(editor.undoSteps(), 0);

        editor.press(Qt::Key_O);
        editor.drag({{3.5, 0.5}, {3.5, 6.5}});
        QCOMPARE(cellsInside(editor.maze().grid()), 56);
        QCOMPARE(editor.undoSteps(), 1);
        editor.trigger("bridgePieces");
        QCOMPARE(countPieces(editor.maze().grid()), 1);
        editor.trigger("undo");

        editor.press(Qt::Key_B);
        editor.click({1.5, 1.5});
        QCOMPARE(cellsInside(editor.maze().grid()), 35);
        QVERIFY(editor.maze().isFree(editor.maze().ends().start));

        editor.type("columns", "18");
        editor.type("rows", "14");
        editor.trigger("generate");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QCOMPARE(cellsInside(editor.maze().grid()), 4 * 35);
        editor.trigger("removeOutline");
        QVERIFY(!editor.maze().grid().isMasked());
    }

    void theOutlineDialogFitsTextAndReportsItsPieces()
    {
        Editor editor(generate(Grid::create({"square", 60, 30}), {}));
        editor.answer([](QDialog &dialog) {
            Editor::findIn<QComboBox>(dialog, "source").setCurrentIndex(1);
            auto &report = Editor::findIn<QLabel>(dialog, "report");
            Editor::findIn<QPlainTextEdit>(dialog, "text").setPlainText(" ");
            QTRY_VERIFY(Editor::findIn<QLabel>(dialog, "warning").text().contains("text"));
            Editor::findIn<QPlainTextEdit>(dialog, "text").setPlainText("H I");
            Editor::findIn<QCheckBox>(dialog, "bridge").setChecked(false);
            acceptOnceFitted(dialog);
            VERIFY_CONTAINS(report.text(), "2 separate pieces");
        });
        editor.trigger("outline");
        QCOMPARE(editor.label("regions"), "2");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aShapeIsFittedAfreshWhenTheSizeChanges()
    {
        Editor editor(generate(Grid::create({"square", 12, 12}), {}));
        editor.answer(acceptOnceFitted);
        editor.trigger("outline");
        for (const char *size : {"20", "50"}) {
            editor.type("columns", size);
            editor.type("rows", size);
            editor.trigger("generate");
            editor.trigger("finish");
            QVERIFY(editor.waitFor(State::Finished));
        }
        const Artwork heart = formOf(*findById(outlineShapes(), "heart"));
        QVERIFY(editor.maze().grid() == *fitCells({"square", 50, 50}, heart).grid);
    }

    void endsArePlacedOrKeptWhereTheUserPutThem()
    {
        Editor editor(generate(Grid::create({"square", 9, 7}), {}));
        editor.trigger("placeEnds-centre");
        QCOMPARE(editor.maze().ends().goals.at(0), 31U);
        editor.rightClick({2.5, 5.5}, "Start here");
        editor.choose("endsPlacement", "keep");
        editor.trigger("generate");
        editor.trigger("finish");
        QVERIFY(editor.waitFor(State::Finished));
        QVERIFY(editor.maze().ends() == Ends({47, {31}}));
    }

    void theLookIsShownUndoneAndTakesOwnPictures()
    {
        Editor editor(blankMaze(Grid::create({"square", 5, 5}), Maze::Fill::Full));
        QCOMPARE(editor.colourAt({2.15, 2.5}), qRgb(255, 255, 255));
        editor.find<QSpinBox>("thickness").setValue(39);
        editor.find<QSpinBox>("thickness").setValue(40);
        QCOMPARE(editor.colourAt({2.15, 2.5}), qRgb(0, 0, 0));
        QCOMPARE(editor.undoSteps(), 1);
        activateItem(editor.find<QComboBox>("style"), 1);
        QVERIFY(editor.bench().document.puzzle().look.style == Look::Style::Corridors);

        auto &pictures = editor.find<QComboBox>("pictures");
        editor.answerFile(editor.scratch.write("broken.png", "no picture"));
        editor.answerMessage();
        activateItem(pictures, int(picturePairs().size()));
        VERIFY_CONTAINS(editor.lastMessage, "broken.png");
        QCOMPARE(editor.undoSteps(), 2);

        QImage red(40, 40, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(editor.scratch.path("red.png")));
        editor.answerFile(editor.scratch.path("red.png"));
        activateItem(pictures, int(picturePairs().size()));
        QCOMPARE(editor.colourAt({0.5, -1}), qRgb(255, 0, 0));
        editor.bench().document.undoStack().setIndex(0);
        QCOMPARE(editor.find<QSpinBox>("thickness").value(), Look().wallThickness);
    }
};

MAZEWRIGHT_SUITE(ShapeEditingTest)

} // namespace mazewright

#include "shapeeditingtest.moc"

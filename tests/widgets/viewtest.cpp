#include "editor.h"

#include <QApplication>
#include <QDockWidget>
#include <QEnterEvent>
#include <QPushButton>
#include <QScreen>
#include <QSet>
#include <QWheelEvent>

namespace mazewright {
namespace {

qsizetype visibleItems(const MazeView &view, int type)
{
    return std::ranges::count_if(view.items(), [type](const QGraphicsItem *item) {
        return item->isVisible() && item->type() == type;
    });
}

void turnWheel(const Editor &editor, QPoint at, int notches)
{
    QWheelEvent wheel(at, editor.view().viewport()->mapToGlobal(at), {}, {0, 120 * notches}, {},
                      Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(editor.view().viewport(), &wheel);
}

/// What the piecemeal updates have left in the window, as against a picture painted afresh.
QImage onScreen(const Editor &editor)
{
    editor.waitUntilSharp();
    const MazeView &view = editor.view();
    const QRect area(view.viewport()->mapTo(view.window(), QPoint()), view.viewport()->size());
    return view.screen()
        ->grabWindow(view.window()->winId())
        .toImage()
        .copy(area)
        .convertToFormat(QImage::Format_RGB32);
}

int unlikePixels(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 24;
    }
    return count;
}

} // namespace

class ViewTest : public QObject
{
    Q_OBJECT

private slots:
    void anOrdinaryMazeIsOneItemPerCell()
    {
        const Editor editor(generate(Grid::create({}), {}));
        QCOMPARE(visibleItems(editor.view(), CellItem::Type), 600);
        QCOMPARE(visibleItems(editor.view(), ChunkItem::Type), 0);
    }

    void wallsAreCrispAtEveryZoom()
    {
        Maze maze = generate(Grid::create({"square", 120, 90}), {});
        maze.setEnds({});
        const Editor editor(maze);
        for (int step = 0; step < 10; ++step) {
            const QImage picture = onScreen(editor).copy(100, 100, 200, 200);
            QSet<QRgb> colours;
            for (int index = 0; index < 200 * 200; ++index)
                colours.insert(picture.pixel(index % 200, index / 200));
            // Floor, wall and guide.
            QCOMPARE(colours.size(), 3);
            editor.trigger("zoom-in");
        }
    }

    void theWheelZoomsAtThePointerAndKeysResetAndFit()
    {
        const Editor editor(generate(Grid::create({}), {}));
        const double fitted = editor.view().zoom();
        const QPoint anchor = editor.pixelOf({5, 4});
        turnWheel(editor, anchor, 3);
        QVERIFY(editor.view().zoom() > 1.8 * fitted);
        QVERIFY((editor.pixelOf({5, 4}) - anchor).manhattanLength() <= 3);
        editor.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(editor.view().zoom(), 1.0);
        editor.press(Qt::Key_F);
        QCOMPARE(editor.view().zoom(), fitted);
    }

    void theMiddleButtonAndSpacePanWithoutEditing()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.trigger("zoom-in");
        QWidget *viewport = editor.view().viewport();
        const QPoint before = editor.pixelOf({0, 0});
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::LeftButton}) {
            if (button == Qt::LeftButton)
                QTest::keyPress(&editor.view(), Qt::Key_Space);
            QTest::mousePress(viewport, button, {}, {200, 200});
            QTest::mouseMove(viewport, {230, 180});
            QTest::mouseRelease(viewport, button, {}, {230, 180});
        }
        QCOMPARE(editor.pixelOf({0, 0}) - before, QPoint(60, -40));
        QCOMPARE(editor.undoSteps(), 0);
    }

    void spaceOverTheMazeNeverPressesAButton()
    {
        Editor editor(generate(Grid::create({}), {}));
        const QList<QPushButton *> buttons = editor.window.findChildren<QPushButton *>();
        QPushButton *empty = *std::ranges::find(buttons, "Empty", &QPushButton::text);
        empty->setFocus();
        QEnterEvent enter({9, 9}, {9, 9}, {9, 9});
        QApplication::sendEvent(editor.view().viewport(), &enter);
        QTest::keyClick(empty, Qt::Key_Space);
        QCOMPARE(editor.undoSteps(), 0);
        QVERIFY(editor.view().hasFocus());
    }

    void piecemealRepaintsMissNothing_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<int>("size");
        QTest::newRow("cell items") << "square" << 20;
        QTest::newRow("stroked chunks") << "square" << 80;
        QTest::newRow("walled pixels") << "square" << 170;
        QTest::newRow("averaged pixels") << "square" << 700;
        QTest::newRow("blocks") << "blocks" << 31;
        QTest::newRow("hexagons") << "hex" << 15;
        QTest::newRow("tiny hexagons") << "hex" << 150;
    }

    void piecemealRepaintsMissNothing()
    {
        QFETCH(const QString, grid);
        QFETCH(const int, size);
        Editor editor(generate(Grid::create({grid.toStdString(), size, size}), {}));
        editor.type("seed", "1");
        editor.trigger("generate");
        QVERIFY(editor.waitFor(Playback::State::Playing));
        editor.bench().playback.seek(0);
        const QImage before = onScreen(editor);
        for (int tick = 0; tick < 30; ++tick) {
            editor.bench().playback.seek(editor.bench().playback.position() + 7);
            QApplication::processEvents();
        }
        const QImage piecemeal = onScreen(editor);
        emit editor.bench().editor.changed(ChangeSet::everything());
        QVERIFY(unlikePixels(piecemeal, before) > 20);
        // Slanted walls are joined region by region, which can shade a corner's pixel differently.
        QVERIFY(unlikePixels(piecemeal, onScreen(editor))
                <= (editor.maze().grid().isLattice() ? 0 : 10));
    }

    void aMillionCellsAreGeneratedOverManyTicksThenZoomedAndEdited()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.type("columns", "1000");
        editor.type("rows", "1000");
        editor.trigger("generate");
        QVERIFY(editor.waitFor(Playback::State::Playing));
        editor.trigger("finish");
        QVERIFY(editor.bench().playback.state() == Playback::State::Finishing);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.bench().generation.isPreviewing(), 120'000);
        QCOMPARE(editor.maze().grid().cellCount(), 1'000'000U);
        QVERIFY(editor.view().items().size() < 1000);
        const int tone = qGray(editor.colourAt({500, 500}));
        QVERIFY(tone > 90 && tone < 255);

        editor.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(visibleItems(editor.view(), CellItem::Type) > 100);
        const bool wasOpen = editor.maze().isOpen({500'500, West});
        editor.click({500, 500.5});
        QCOMPARE(editor.maze().isOpen({500'500, West}), !wasOpen);
    }

    void zoomingOnAMillionCellsEndsAsSharpAsAFreshPicture()
    {
        const Editor editor(generate(Grid::create({"square", 1000, 1000}), {}));
        for (int notch = 0; notch < 6; ++notch) {
            turnWheel(editor, {300, 200}, 1);
            QApplication::processEvents();
        }
        editor.find<QWidget>("minimap").hide();
        const QImage zoomed = onScreen(editor);
        editor.trigger("fit");
        QVERIFY(unlikePixels(zoomed, onScreen(editor)) > 1000);
        for (int notch = 0; notch < 6; ++notch) {
            turnWheel(editor, {300, 200}, 1);
            editor.waitUntilSharp();
        }
        editor.find<QWidget>("minimap").hide();
        QCOMPARE(unlikePixels(zoomed, onScreen(editor)), 0);
    }

    void solvingWaitsForALargeMazeThatIsStillBeingPrepared()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.choose("gridKind", "blocks");
        editor.type("columns", "401");
        editor.type("rows", "301");
        editor.trigger("generate");
        editor.trigger("solve");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.bench().race.lanes().empty(), 120'000);
        QCOMPARE(editor.maze().grid().columns(), 401);
        QVERIFY(editor.maze()
                == generate(editor.maze().sharedGrid(), editor.bench().settings.values().recipe));
    }

    void aRunOfMinutesIsAskedAboutFirst()
    {
        Editor editor(generate(Grid::create({}), {}));
        editor.bench().settings.set(
            {.grid = {"square", 4096, 4096}, .recipe = {.generator = "origin-shift"}});
        editor.answerMessage(QMessageBox::No);
        editor.trigger("generate");
        VERIFY_CONTAINS(editor.lastMessage, "seconds or more");
        QVERIFY(!editor.bench().generation.isBusy());
    }

    void theMinimapShowsWhenZoomedInAndPansTheView()
    {
        Editor editor(generate(Grid::create({"square", 400, 200}), {}));
        auto &map = editor.find<QWidget>("minimap");
        QVERIFY(!map.isVisible());
        editor.trigger("resetZoom");
        QVERIFY(map.isVisible());
        const QPoint spot(map.width() * 3 / 4, map.height() / 4);
        QTRY_VERIFY(qGray(map.grab().toImage().pixel(spot)) < 250);
        QTest::mouseClick(&map, Qt::LeftButton, {}, spot);
        QVERIFY((editor.view().framing().centre - QPointF(300, 50)).manhattanLength() < 20);
        QCOMPARE(editor.undoSteps(), 0);
        editor.trigger("fit");
        QVERIFY(!map.isVisible());
    }

    void docksKeepTheirLayoutAndCanBeReset()
    {
        Editor first(generate(Grid::create({}), {}));
        first.find<QDockWidget>("statisticsDock").toggleViewAction()->trigger();
        QVERIFY(first.window.close());

        const Editor second(generate(Grid::create({}), {}));
        QVERIFY(!second.find<QDockWidget>("statisticsDock").isVisible());
        second.trigger("resetDocks");
        QVERIFY(second.find<QDockWidget>("statisticsDock").isVisible());
    }
};

MAZEWRIGHT_SUITE(ViewTest)

} // namespace mazewright

#include "viewtest.moc"

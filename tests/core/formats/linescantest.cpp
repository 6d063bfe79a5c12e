#include "formats/judging/likeness.h"
#include "maze/distances.h"
#include "paintedmazes.h"
#include "support/suite.h"

namespace mazewright {

/// Drawings of thin lines, with frames, marks and colours among them.
class LineScanTest : public QObject
{
    Q_OBJECT

private slots:
    void hairlinesAmongThickWallsDoNotPassForWalls()
    {
        const Maze maze = withoutEnds(withClosedBorder(withLoops(perfectMaze(12, 12))));
        QImage picture = paintedWalls(maze, 60, 9, 20);
        QPainter(&picture).fillRect(24 + 60 * 6, 20, 2, 360, Qt::black);
        const std::optional<Maze> read = mazeOrNothingFrom(toPng(picture, 96));
        QVERIFY(!read || withoutEnds(*read) == maze);
    }

    void linesThatFadeOutAreNotTakenForOpenGround()
    {
        const Maze maze = perfectMaze(16, 16);
        QImage picture =
            QImage::fromData(encodedAs("png", maze, {.plain = true, .pixelWidth = 600}).bytes)
                .convertToFormat(QImage::Format_RGB32);
        QPainter(&picture).fillRect(0, 0, 250, 600, QColor(255, 255, 255, 190));
        const std::optional<Maze> read = mazeOrNothingFrom(toPng(picture, 96));
        QVERIFY(!read || *read == maze);
    }

    void colouredCellsBetweenLinesAreNoTiles()
    {
        const Maze maze = perfectMaze(15, 15);
        QImage picture(600, 600, QImage::Format_RGB32);
        picture.fill(Qt::white);
        paintCells(picture, maze.grid(), solutionOf(maze), QColor(64, 64, 64));
        paintWalls(picture, maze, 40, 1, 0);
        const std::optional<Maze> read = mazeOrNothingFrom(toPng(picture, 96));
        QVERIFY(!read || !read->grid().hasBlocks());
    }

    void plainLinesOpenAtEveryPitchAndWidth()
    {
        for (int pitch = 5; pitch < 20; ++pitch) {
            for (int width = 1; 3 * width <= pitch; ++width) {
                const Maze maze = perfectMaze(10, 8, pitch * width);
                QVERIFY2(mazeIn(paintedWalls(maze, pitch, width, 6)) == maze,
                         qPrintable(QString("%1 in %2").arg(width).arg(pitch)));
            }
        }
    }

    void aStrokeAcrossAPassageIsNoWall()
    {
        const Maze maze = perfectMaze(25, 25);
        QImage picture = paintedWalls(maze, 22, 2, 8);
        const std::vector<CellId> path = solutionOf(maze);
        const auto down = std::ranges::adjacent_find(
            path, [](CellId one, CellId next) { return next == one + 25; });
        const auto [x, y] = maze.grid().position(down[1]);
        QPainter(&picture).fillRect(8 + 22 * x + 10, 8 + 22 * y - 3, 10, 8, Qt::black);
        QVERIFY(mazeIn(picture) == maze);
    }

    void aGreyBarInTheBorderIsAGap()
    {
        const Maze maze = perfectMaze(10, 10);
        QImage picture = paintedWalls(maze, 30, 4, 0);
        QImage barred = picture;
        barred.fill(QColor(128, 128, 128));
        QPainter painter(&barred);
        painter.fillRect(picture.rect().adjusted(4, 0, -4, -4), Qt::white);
        painter.end();
        paintWalls(barred, maze, 30, 4, 0);
        QVERIFY(barred != picture && mazeIn(barred) == maze);
    }

    void aLineThatRunsOverTheBorderMakesNoGap()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(10, 10)));
        QImage picture = paintedWalls(maze, 30, 4, 0);
        QPainter(&picture).fillRect(2, 6, 16, 22, Qt::green);
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void wallsAreNotGuessedWhereCellsAreAsDark()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const Maze maze = withoutEnds(withClosedBorder(perfectMaze(10, 10, seed)));
            QImage picture(600, 600, QImage::Format_RGB32);
            for (CellId cell = 0; cell < 100; ++cell) {
                const int light = std::min(230, 30 * (int(cell / 10) + int(cell % 10)));
                paintCells(picture, maze.grid(), {cell}, QColor(light / 9, light, light * 3 / 4));
            }
            paintWalls(picture, maze, 60, 6, -3);
            const QByteArray bytes = toPng(picture, 96);
            if (const std::optional<Maze> read = mazeOrNothingFrom(bytes))
                QVERIFY(withoutEnds(*read) == maze);
            else
                QVERIFY(!candidatesFor(bytes).empty());
        }
    }

    void theFrameOfAPlotIsNoBorder()
    {
        const Maze maze = perfectMaze(20, 14);
        QImage picture = paintedWalls(maze, 12, 1, 22);
        QPainter painter(&picture);
        painter.drawRect(picture.rect().adjusted(10, 10, -11, -11));
        for (int at = 20; at < 180; at += 40)
            painter.drawLine(6, at, 10, at);
        painter.end();
        QVERIFY(mazeIn(picture) == maze);
    }

    void linesThatTakeOnTheFloorsColourAreWalls()
    {
        const Maze maze = perfectMaze(12, 12);
        QImage picture = paintedWalls(maze, 30, 1, 10);
        for (int y = 60; y < 250; ++y) {
            for (int x = 60; x < 250; ++x)
                picture.setPixel(x, y, qGray(picture.pixel(x, y)) > 0 ? 0xffd46155 : 0xff780000);
        }
        QVERIFY(withoutEnds(mazeIn(picture)) == withoutEnds(maze));
    }

    void ourOwnCorridorsAreNoFineWalls()
    {
        for (const int pixels : {400, 700}) {
            Puzzle puzzle{pixels == 400 ? perfectMaze(6, 6) : perfectMaze(11, 8)};
            puzzle.look.style = Look::Style::Corridors;
            const std::optional<Maze> read = mazeOrNothingFrom(
                encodePuzzle(puzzle, *findById(formats(), "png"), {.pixelWidth = pixels}).bytes);
            QVERIFY(!read || *read == puzzle.maze);
        }
    }

    void bordersJustOffThePictureAreClosed()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(20, 20)));
        QVERIFY(withoutEnds(mazeIn(paintedWalls(maze, 30, 1, 0).copy(0, 0, 600, 600))) == maze);
    }

    void aFrameWithAFlawIsStillNoBorder()
    {
        const Maze maze = perfectMaze(10, 14);
        QImage picture = paintedWalls(maze, 20, 2, 30);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(11, 11, 240, 320);
        painter.fillRect(30, 332, 200, 1, Qt::black);
        painter.end();
        QVERIFY(mazeIn(picture) == maze);
    }

    void aMazeInAFrameIsNoSolution()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(5, 5)));
        QImage picture(441, 441, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.drawRect(0, 0, 440, 440);
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const auto [x, y] = maze.grid().position(cell);
            const QPolygonF corners(QRectF(20 + 80 * x, 20 + 80 * y, 80, 80));
            for (const Side side : SideSet::all(4) - maze.passages(cell))
                painter.drawLine(corners[side], corners[side + 1]);
        }
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void aTiltedPictureIsStillReadWhenItsSizeIsGiven()
    {
        const Maze maze = perfectMaze(14, 10);
        const QImage upright =
            QImage::fromData(encodedAs("png", maze, {.plain = true, .pixelWidth = 600}).bytes);
        for (const int degrees : {1, 2, 6}) {
            const QImage tilted =
                upright.convertToFormat(QImage::Format_ARGB32)
                    .transformed(QTransform().rotate(degrees), Qt::SmoothTransformation);
            QVERIFY(mazeFrom(toPng(tilted, 96), {.columns = 14, .rows = 10}) == maze);
        }
    }

    void oneRedMarkIsTheGoal()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(10, 10)));
        QImage picture = paintedWalls(maze, 30, 2, 0);
        QPainter(&picture).fillRect(66, 6, 20, 20, Qt::red);
        QVERIFY(mazeIn(picture).ends().goals == std::vector<CellId>{2});
    }

    void aWallThatAPenPartlyCoversStays()
    {
        const Maze maze = withLoops(perfectMaze(20, 20));
        QImage picture = paintedWalls(maze, 22, 2, 8);
        int x = 3;
        while (!hasSquareWall(maze, x, 5, North))
            ++x;
        QPainter(&picture).fillRect(8 + 22 * x, 8 + 22 * 5 - 3, 11, 8, Qt::red);
        QVERIFY(withoutEnds(mazeIn(picture)) == withoutEnds(maze));
    }

    void aPatchOnTheOutsideOfTheBorderIsNoColumn()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(30, 30)));
        QImage picture = paintedWalls(maze, 30, 6, 24);
        QPainter(&picture).fillRect(0, 140, 26, 80, Qt::black);
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void aThinnerStretchOfAClosedBorderIsNoDoor()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(10, 10)));
        QImage picture = paintedWalls(maze, 60, 10, 0);
        QPainter(&picture).fillRect(3, 3 * 60 + 10, 7, 50, Qt::white);
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void ourOwnShapesOpenWithTheirSolution()
    {
        Maze maze = perfectMaze(11, 11);
        for (const CellId corner : {0U, 10U, 110U, 120U}) {
            for (const Side side : maze.grid().borderSides(corner))
                maze.setOpen({corner, side}, true);
        }
        maze.setEnds({12, {108}});
        const Maze read = mazeFrom(encodedAs("png", maze, {.solution = true}).bytes);
        QVERIFY(withoutEnds(read) == withoutEnds(maze));
    }

    void aFrameSeveralCellsOutsideIsNoBorder()
    {
        const Maze maze = withLoops(perfectMaze(23, 20));
        QImage picture = paintedWalls(maze, 12, 1, 41);
        QPainter(&picture).drawRect(5, 5, 29 * 12, 26 * 12);
        QVERIFY(mazeIn(picture) == maze);
    }

    void aHallAroundOneClosedRoomIsNoFrame()
    {
        Maze hall(Grid::create({"square", 8, 8}), Maze::Fill::Empty);
        for (const Position at : {Position{2, 2}, {4, 2}, {2, 3}, {4, 4}, {3, 5}})
            hall.setOpen({hall.grid().cellAt(at), East}, false);
        for (const Position at : {Position{5, 2}, {2, 3}, {4, 4}})
            hall.setOpen({hall.grid().cellAt(at), South}, false);
        for (int at = 2; at < 6; ++at) {
            for (const auto &[x, y, side] : {std::tuple(at, 2, North), std::tuple(5, at, East),
                                             std::tuple(at, 5, South), std::tuple(2, at, West)})
                hall.setOpen({hall.grid().cellAt({x, y}), side}, false);
        }
        QVERIFY(withoutEnds(mazeIn(paintedWalls(hall, 30, 2, 10))) == hall);
    }

    void aTableWithFiguresInItIsNoMaze()
    {
        const Maze table(Grid::create({"square", 9, 9}), Maze::Fill::Full);
        QImage picture = paintedWalls(table, 30, 2, 10);
        QPainter(&picture).fillRect(46, 16, 18, 18, Qt::green);
        QPainter(&picture).fillRect(226, 256, 18, 18, Qt::red);
        for (int cell = 0; cell < 81; cell += 4)
            QPainter(&picture).fillRect(24 + cell % 9 * 30, 19 + cell / 9 * 30, 2, 12, Qt::black);
        VERIFY_CONTAINS(errorOf([&] { mazeIn(picture); }), "not clearly one");
    }

    void twoGreyCellsAreTheEnds()
    {
        const Maze maze = withLoops(withClosedBorder(perfectMaze(8, 6)));
        QImage picture = paintedWalls(maze, 30, 2, 10);
        QPainter(&picture).fillRect(43, 13, 25, 25, Qt::lightGray);
        QPainter(&picture).fillRect(193, 163, 25, 25, Qt::lightGray);
        QVERIFY(mazeIn(picture).ends() == Ends({1, {46}}));
    }

    void aWordOnThePlaceOfAWallIsNone()
    {
        const Maze maze = withoutEnds(withLoops(withClosedBorder(perfectMaze(12, 12))));
        QImage picture = paintedWalls(maze, 32, 2, 10);
        CellId cell = 0;
        while (!maze.passages(cell).has(South))
            ++cell;
        const auto [x, y] = maze.grid().position(cell);
        for (int letter = 0; letter < 4; ++letter)
            QPainter(&picture).fillRect(12 + 32 * x + 8 * letter, 35 + 32 * y, 6, 9, Qt::black);
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void aCornerThatIsOpenOnBothSidesIsOneDoor()
    {
        Maze maze = withoutEnds(withClosedBorder(perfectMaze(8, 8)));
        for (const Wall door : {Wall{0, North}, {0, West}, {63, South}})
            maze.setOpen(door, true);
        QVERIFY(likenessOf(maze).isPerfect);
        maze.setOpen({7, East}, true);
        QVERIFY(!likenessOf(maze).isPerfect);
    }

    void cornersPickLinesOutOfAScreenshot()
    {
        const Maze maze = withoutEnds(perfectMaze(9, 7, 5));
        QImage screen(900, 420, QImage::Format_RGB32);
        screen.fill(Qt::white);
        QPainter painter(&screen);
        painter.drawImage(10, 10, paintedWalls(perfectMaze(12, 12), 30, 2, 0));
        painter.drawImage(500, 60, paintedWalls(maze, 40, 4, 0));
        // Figures as wide as the corridors, which a photograph could not tell from walls.
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::red);
        for (int cell = 0; cell < 63; cell += 2)
            painter.drawEllipse(506 + cell % 9 * 40, 66 + cell / 9 * 40, 32, 32);
        painter.end();
        const ReadOptions options{.corners = {{{501, 62}, {862, 59}, {865, 343}, {498, 345}}}};
        QVERIFY(withoutEnds(mazeFrom(toPng(screen, 96), options)) == maze);
    }
};

MAZEWRIGHT_SUITE(LineScanTest)

} // namespace mazewright

#include "linescantest.moc"

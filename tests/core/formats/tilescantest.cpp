#include "formats/judging/inferends.h"
#include "formats/squarelayout.h"
#include "maze/distances.h"
#include "paintedmazes.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

#include <QRandomGenerator>

namespace mazewright {

/// Drawings of tiles, in which it has to be worked out which colour is the wall.
class TileScanTest : public QObject
{
    Q_OBJECT

    const Maze m_blocks = toBlocks(perfectMaze(12, 9));

private slots:
    void tilesInAnyTwoColoursAreReadRightlyOrRefused()
    {
        static const std::vector<QRgb> colours{0x000000, 0xffffff, 0x00ff00, 0xff0000,
                                               0x1060b0, 0xffff00, 0x808080};
        int tried = 0;
        int opened = 0;
        for (const QRgb wall : colours) {
            for (const QRgb floor : colours) {
                if (wall == floor)
                    continue;
                const Maze maze = withoutEnds(toBlocks(perfectMaze(9, 7, ++tried)));
                const std::optional<Maze> read = mazeOrNothingFrom(
                    toPng(paintedTiles(maze, 1 + tried % 9, QColor(wall), floor), 96));
                QVERIFY2(!read || withoutEnds(*read) == maze,
                         qPrintable(QString("%1 on %2").arg(wall, 0, 16).arg(floor, 0, 16)));
                opened += int(read.has_value());
            }
        }
        QVERIFY2(10 * opened >= 9 * tried, qPrintable(QString("%1 of %2").arg(opened).arg(tried)));
    }

    void aSolutionAsDarkAsTheWallsIsNoWall()
    {
        QImage picture = paintedTiles(m_blocks, 5, QColor(0, 110, 180), Qt::white);
        paintCells(picture, m_blocks.grid(), solutionOf(m_blocks), QColor(0, 128, 60));
        QVERIFY(withoutEnds(mazeIn(picture)) == withoutEnds(m_blocks));
    }

    void endsAreFoundInGreyAndBesideAPaleSearch()
    {
        const Ends &ends = m_blocks.ends();
        QImage grey = paintedTiles(m_blocks, 8, Qt::black, Qt::white);
        QImage searched = grey;
        paintCells(grey, m_blocks.grid(), {ends.start}, QColor(64, 64, 64));
        paintCells(grey, m_blocks.grid(), ends.goals, QColor(128, 128, 128));
        QVERIFY(mazeIn(grey) == m_blocks);

        Maze marked = m_blocks;
        const std::vector<CellId> path = solutionOf(m_blocks);
        marked.setEnds({path[9], {path[3]}});
        paintCells(searched, marked.grid(), path, QColor(212, 97, 85));
        paintCells(searched, marked.grid(), {path[9]}, QColor(0, 180, 0));
        paintCells(searched, marked.grid(), {path[3]}, Qt::red);
        QVERIFY(mazeIn(searched) == marked);
    }

    void wallsMayBeDithered()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(12, 9))));
        const QByteArray bytes =
            toPng(paintedTiles(maze, 12, QBrush(Qt::white, Qt::Dense4Pattern), Qt::black), 96);
        QVERIFY(withoutEnds(mazeFrom(bytes)) == maze);
    }

    void aFrameOrAShapeIsNoMaze()
    {
        QImage picture(120, 120, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter(&picture).fillRect(4, 4, 112, 112, Qt::white);
        VERIFY_CONTAINS(errorOf([&] { mazeIn(picture); }), "not a square maze");
    }

    void wallsMayBeInTwoGreys()
    {
        const Maze maze = withoutEnds(m_blocks);
        QImage picture = paintedTiles(maze, 8, QColor(192, 192, 192), Qt::white);
        std::vector<CellId> border;
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
            if (maze.isSolid(tile) && !maze.grid().borderSides(tile).isEmpty())
                border.push_back(tile);
        }
        paintCells(picture, maze.grid(), border, QColor(64, 64, 64));
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void aGreenStartComesBeforeABrighterTreasure()
    {
        Maze marked = m_blocks;
        const std::vector<CellId> path = solutionOf(m_blocks);
        marked.setEnds({path[9], {path[3]}});
        QImage picture = paintedTiles(marked, 8, Qt::black, Qt::white);
        paintCells(picture, marked.grid(), {path[9]}, QColor(0, 128, 0));
        paintCells(picture, marked.grid(), {path[6]}, Qt::yellow);
        paintCells(picture, marked.grid(), {path[3]}, Qt::red);
        QVERIFY(mazeIn(picture) == marked);
    }

    void aPerfectMazeOutranksTheUsualInk()
    {
        QImage light = paintedTiles(m_blocks, 6, Qt::white, Qt::black);
        paintCells(light, m_blocks.grid(), {m_blocks.ends().start}, Qt::green);
        paintCells(light, m_blocks.grid(), m_blocks.ends().goals, Qt::red);
        QVERIFY(mazeIn(light) == m_blocks);

        QImage searched = paintedTiles(m_blocks, 6, Qt::black, QColor(128, 128, 128));
        paintCells(searched, m_blocks.grid(), solutionOf(m_blocks), QColor(173, 216, 230));
        QVERIFY(withoutEnds(mazeIn(searched)) == withoutEnds(m_blocks));
    }

    void ruledTilesMayHaveLightWalls()
    {
        QImage picture = paintedTiles(m_blocks, 20, Qt::white, Qt::black);
        QPainter painter(&picture);
        for (int at = 0; at < picture.width(); at += 20) {
            painter.fillRect(at, 0, 1, picture.height(), Qt::gray);
            painter.fillRect(0, at, picture.width(), 1, Qt::gray);
        }
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == withoutEnds(m_blocks));
    }

    void aDarkMarkAmongColouredTilesIsNoWall()
    {
        QImage picture = paintedTiles(m_blocks, 8, Qt::red, Qt::white);
        paintCells(picture, m_blocks.grid(), m_blocks.ends().goals, QColor(0, 128, 0));
        QVERIFY(withoutEnds(mazeIn(picture)) == withoutEnds(m_blocks));
    }

    void aLegendOverTheTilesIsNoRoom()
    {
        const Maze maze = toBlocks(perfectMaze(30, 24));
        QImage picture = paintedTiles(maze, 10, Qt::black, Qt::white);
        QPainter painter(&picture);
        painter.fillRect(480, 15, 110, 80, QColor(255, 255, 255, 204));
        for (int line = 0; line < 3; ++line)
            painter.fillRect(523, 28 + 23 * line, 54, 5, Qt::black);
        painter.end();
        VERIFY_CONTAINS(errorOf([&] { mazeIn(picture); }), "not clearly one");
    }

    void theStrokesOfAnIconAreTiles()
    {
        const Maze field = mazeFrom("..........\n.#######..\n.......#..\n.......#..\n.......#..\n"
                                    "S......#.G\n.......#..\n.......#..\n.#######..\n..........\n");
        QImage picture = paintedTiles(field, 1, Qt::black, Qt::white);
        paintCells(picture, field.grid(), {field.ends().start}, Qt::green);
        paintCells(picture, field.grid(), field.ends().goals, Qt::red);
        QVERIFY(mazeIn(picture) == field);
    }

    void aSmallMazeInMuchRockIsATileForEachPixel()
    {
        QImage picture(100, 100, QImage::Format_RGB32);
        picture.fill(Qt::black);
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(12, 12))));
        QPainter painter(&picture);
        painter.drawImage(0, 0, paintedTiles(maze, 1, Qt::black, Qt::white));
        painter.fillRect(1, 0, 1, 1, Qt::white);
        painter.fillRect(23, 23, 1, 77, Qt::white);
        painter.end();
        const Maze read = mazeIn(picture);
        QCOMPARE(read.grid().columns(), 100);
        QVERIFY(joinsItsEnds(read));
    }

    void aGreyTileAmongAFewBlackOnesIsNoWall()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(3, 2))));
        QImage picture = paintedTiles(maze, 40, Qt::black, Qt::white);
        paintCells(picture, maze.grid(), {maze.grid().cellAt({1, 1})}, QColor(100, 100, 100));
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void theGreenOfTheCs50SolverIsTheGoal()
    {
        const Ends ends = m_blocks.ends();
        QImage picture = paintedTiles(m_blocks, 1, QColor(40, 40, 40), QColor(237, 240, 252));
        paintCells(picture, m_blocks.grid(), {ends.start}, Qt::red);
        paintCells(picture, m_blocks.grid(), ends.goals, QColor(0, 171, 28));
        QVERIFY(mazeIn(picture.scaled(picture.size() * 20)) == m_blocks);
    }

    void aRoadInsideTheBorderIsNoWallOnAWhitePage()
    {
        const Maze maze =
            mazeFrom("#####################\n# #               # #\n# # ############### #\n"
                     "# #               # #\n# ### ######### ### #\n#   # #       # #   #\n"
                     "# # ### # ##### ### #\n# #     # #       # #\n# ### ############# #\n"
                     "#                 # #\n#####################\n");
        QImage page(900, 490, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(83, 47, paintedTiles(maze, 35, Qt::black, Qt::white));
        QVERIFY(mazeOrNothingFrom(toPng(page, 96)).value_or(maze) == maze);
    }

    void dottedWallsAreNoTiles()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(9, 7)));
        QImage picture = paintedWalls(maze, 30, 3, 0);
        QPainter painter(&picture);
        for (int y = 3; y < 210; y += 3) {
            for (int x = y % 2 == 0 ? 3 : 6; x < 270; x += 6)
                painter.fillRect(x, y, 3, 3, Qt::white);
        }
        painter.end();
        const std::optional<Maze> read = mazeOrNothingFrom(toPng(picture, 96));
        QVERIFY(!read || withoutEnds(*read) == maze);
    }

    void texturedTilesAreReadByTheirColours()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(9, 7)));
        QImage gravel(64, 64, QImage::Format_RGB32);
        QRandomGenerator random(3);
        for (int pixel = 0; pixel < 64 * 64; ++pixel)
            gravel.setPixel(
                pixel % 64, pixel / 64,
                qRgb(random.bounded(120, 256), random.bounded(140), random.bounded(140)));
        QVERIFY(withoutEnds(mazeIn(paintedTiles(maze, 24, gravel, QColor(90, 190, 90)))) == maze);
    }

    void aSearchAsDarkAsTheWallsIsNotTakenForThem()
    {
        Maze maze = withoutEnds(toBlocks(perfectMaze(12, 12, 4)));
        maze.setSolid(maze.grid().cellAt({2, 2}), false);
        maze.setSolid(maze.grid().cellAt({2, 1}), false);
        maze.setSolid(maze.grid().cellAt({1, 2}), false);
        // Dead ends are filled from their tips, so the rest stays in one piece.
        Maze rest = maze;
        std::vector<CellId> filled;
        while (filled.size() < 60) {
            for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
                if (rest.passages(tile).size() == 1 && maze.grid().borderSides(tile).isEmpty()) {
                    rest.setSolid(tile, true);
                    filled.push_back(tile);
                }
            }
        }
        QImage picture = paintedTiles(maze, 10, Qt::black, Qt::white);
        paintCells(picture, maze.grid(), filled, QColor(30, 50, 70));
        QImage ruled = picture;
        for (int line = 0; line < ruled.width(); line += 10) {
            QPainter painter(&ruled);
            painter.fillRect(line, 0, 1, ruled.height(), Qt::black);
            painter.fillRect(0, line, ruled.width(), 1, Qt::black);
        }
        for (const QImage &one : {picture, ruled}) {
            const QByteArray bytes = toPng(one, 96);
            const std::optional<Maze> read = mazeOrNothingFrom(bytes);
            QVERIFY(std::ranges::count(read ? std::vector{*read} : candidatesFor(bytes), maze,
                                       withoutEnds)
                    > 0);
        }
    }

    void aFigureAsDarkAsTheWallsIsNoWall()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(8, 6, 3)));
        QImage picture = paintedTiles(maze, 30, Qt::black, Qt::white);
        QPainter painter(&picture);
        painter.setBrush(Qt::black);
        painter.drawEllipse(QPoint(30 * 5 + 15, 30 * 3 + 15), 11, 11);
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void jointsBetweenBricksMakeNoFinerTiles()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(8, 7, 5)));
        QImage bricks(28, 28, QImage::Format_RGB32);
        bricks.fill(QColor(150, 70, 50));
        QPainter painter(&bricks);
        for (const QRect joint :
             {QRect(0, 0, 28, 1), {0, 14, 28, 1}, {0, 0, 1, 14}, {14, 14, 1, 14}})
            painter.fillRect(joint, QColor(225, 215, 200));
        painter.end();
        QVERIFY(withoutEnds(mazeIn(paintedTiles(maze, 28, bricks, QColor(80, 170, 70)))) == maze);
    }

    void aLogoOfBroadStrokesIsNoMazeOfTiles()
    {
        QImage logo(500, 500, QImage::Format_RGB32);
        logo.fill(QColor(40, 30, 60));
        QPainter painter(&logo);
        for (const QRect stroke :
             {QRect(61, 0, 66, 430), {61, 371, 380, 59}, {383, 140, 58, 290}, {230, 140, 200, 71}})
            painter.fillRect(stroke, Qt::white);
        painter.end();
        QVERIFY(!mazeOrNothingFrom(toPng(logo, 96)));
    }

    void aFigureInADoorIsNoWall()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(8, 6, 3)));
        const CellId door = endsAtGaps(maze).start;
        const auto [x, y] = maze.grid().position(door);
        QImage picture = paintedTiles(maze, 30, Qt::black, Qt::white);
        QPainter painter(&picture);
        painter.setBrush(Qt::black);
        painter.drawEllipse(QPoint(30 * x + 15, 30 * y + 15), 11, 11);
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void aFigureInTheDoorOfTexturedTilesIsNotTakenForAWall()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(8, 6, 3)));
        const QColor pale(200, 200, 200);
        QImage picture = paintedTiles(maze, 30, Qt::black, Qt::black);
        QPainter painter(&picture);
        painter.setPen(pale);
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
            const auto [x, y] = maze.grid().position(tile);
            const bool isFigure = tile == endsAtGaps(maze).start;
            painter.setBrush(maze.isSolid(tile) || isFigure ? QBrush(pale) : QBrush());
            if (isFigure)
                painter.drawEllipse(30 * x + 4, 30 * y + 4, 21, 21);
            else if (maze.isSolid(tile))
                painter.drawRect(30 * x + 2, 30 * y + 2, 26, 26);
            else
                painter.drawRect(30 * x + 4, 30 * y + 4, 21, 21);
        }
        painter.end();
        const QByteArray bytes = toPng(picture, 96);
        const std::optional<Maze> read = mazeOrNothingFrom(bytes);
        QVERIFY(withoutEnds(read ? *read : candidatesFor(bytes).at(0)) == maze);
    }

    void aGivenSizeLiftsTheLimitOnTexturedTiles()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(130, 130)));
        const QImage picture = paintedTiles(maze, 4, QColor(200, 90, 90), QColor(90, 160, 90));
        const QPolygonF corners = QPolygonF(QRectF(picture.rect())).first(4);
        QImage page(picture.size() * 1.1, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.translate(60, 10);
        painter.rotate(2.5);
        painter.drawImage(0, 0, picture);
        const ReadOptions options{.columns = 261,
                                  .rows = 261,
                                  .pictureWalls = PictureWalls::Blocks,
                                  .corners = painter.transform().map(corners)};
        painter.end();
        QVERIFY(withoutEnds(mazeFrom(toPng(page, 96), options)) == maze);
    }

    void aGivenSizeKeepsFineDotsFromPassingTheLimit()
    {
        const Maze maze = toBlocks(perfectMaze(105, 2));
        const QByteArray bytes =
            toPng(paintedTiles(maze, 40, QBrush(Qt::white, Qt::Dense4Pattern), Qt::black), 96);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(bytes); }), "limit");
        QVERIFY(!errorOf([&] { mazeFrom(bytes, {.columns = 211, .rows = 5}); }).contains("limit"));
    }

    void aMazeInManyPiecesIsNotTurnedInsideOut()
    {
        Maze thin = withoutEnds(perfectMaze(40, 40));
        QRandomGenerator random(1);
        for (CellId cell = 0; cell < thin.grid().cellCount(); ++cell) {
            if (thin.passages(cell).has(East) && random.bounded(3) == 0)
                thin.setOpen({cell, East}, false);
        }
        const Maze maze = toBlocks(thin);
        QVERIFY(withoutEnds(mazeIn(paintedTiles(maze, 1, Qt::black, Qt::white))) == maze);
    }
};

MAZEWRIGHT_SUITE(TileScanTest)

} // namespace mazewright

#include "tilescantest.moc"

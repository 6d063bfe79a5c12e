#include "formats/raster.h"
#include "formats/squarelayout.h"
#include "formats/walls/cellwalls.h"
#include "formatsamples.h"
#include "maze/distances.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QtEndian>

namespace mazewright {
namespace {

QImage paintedTiles(const Maze &blocks, int pitch, const QBrush &wall, const QColor &floor)
{
    const Grid &grid = blocks.grid();
    QImage picture(pitch * grid.columns(), pitch * grid.rows(), QImage::Format_RGB32);
    picture.fill(floor);
    QPainter painter(&picture);
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        if (blocks.isSolid(tile))
            painter.fillRect(pitch * x, pitch * y, pitch, pitch, wall);
    }
    return picture;
}

void paintCells(QImage &picture, const Grid &grid, const std::vector<CellId> &cells,
                const QColor &colour)
{
    const int pitch = picture.width() / grid.columns();
    for (const CellId cell : cells) {
        const auto [x, y] = grid.position(cell);
        QPainter(&picture).fillRect(pitch * x, pitch * y, pitch, pitch, colour);
    }
}

/// Over whatever the picture shows, from `margin` pixels in.
void paintWalls(QImage &picture, const Maze &maze, int pitch, int width, int margin)
{
    QPainter painter(&picture);
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const auto [x, y] = maze.grid().position(cell);
        for (const Side side : wallsOf(maze, {x, y})) {
            const QPoint post(x + int(side == East), y + int(side == South));
            const QSize size(pitch + width, width);
            painter.fillRect(QRect(pitch * post + QPoint(margin, margin),
                                   side % 2 == 0 ? size : size.transposed()),
                             Qt::black);
        }
    }
}

QImage paintedWalls(const Maze &maze, int pitch, int width, int margin)
{
    const int border = width + 2 * margin;
    QImage picture(pitch * maze.grid().columns() + border, pitch * maze.grid().rows() + border,
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    paintWalls(picture, maze, pitch, width, margin);
    return picture;
}

Maze mazeIn(const QImage &picture)
{
    return mazeFrom(toPng(picture, 96));
}

} // namespace

/// Pictures in which it has to be worked out which colour is the wall.
class DrawingScanTest : public QObject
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

    void aBorderMayBeOfAnyThickness()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(12, 9))));
        const QImage even = paintedTiles(maze, 6, Qt::black, Qt::white);
        QVERIFY(mazeIn(even.copy(even.rect().adjusted(-4, 3, -2, 9))) == maze);
    }

    void corridorsAlongAMissingBorderAreNotCutOff()
    {
        for (int seed = 0; seed < 8; ++seed) {
            const Maze maze = withoutEnds(withClosedBorder(perfectMaze(14, 14, seed)));
            const QImage whole = paintedTiles(layOutTiles(maze, {.tiles = {.corridorWidth = 2}}),
                                              12, Qt::gray, Qt::white);
            const std::optional<Maze> read =
                mazeOrNothingFrom(toPng(whole.copy(whole.rect().adjusted(0, 18, -18, 0)), 96));
            QVERIFY(!read || !read->grid().hasBlocks() || read->grid().rows() >= 41);
            QVERIFY(!read || read->grid().hasBlocks() || withoutEnds(*read) == maze);
        }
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
        paintCells(searched, marked.grid(), {path[9]}, QColor(0, 171, 28));
        paintCells(searched, marked.grid(), {path[3]}, Qt::red);
        QVERIFY(mazeIn(searched) == marked);
    }

    void anIconKeepsTheOpenGroundAroundItsWalls()
    {
        const Maze field = mazeFrom("........\n..####..\nS....#.G\n.....#..\n..####..\n........\n");
        QImage picture = paintedTiles(field, 1, Qt::black, Qt::white);
        paintCells(picture, field.grid(), {field.ends().start}, Qt::green);
        paintCells(picture, field.grid(), field.ends().goals, Qt::red);
        QVERIFY(mazeIn(picture) == field);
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

    void wallsWithATextureAreOffered()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(12, 9))));
        const QByteArray bytes =
            toPng(paintedTiles(maze, 12, QBrush(Qt::white, Qt::Dense4Pattern), Qt::black), 96);
        const std::vector<Maze> offered = candidatesFor(bytes);
        QVERIFY(std::ranges::any_of(offered, [&](const Maze &one) {
            return (one.grid().hasBlocks() ? one : toBlocks(one)) == maze;
        }));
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
            const std::optional<Maze> read = mazeOrNothingFrom(toPng(picture, 96));
            QVERIFY(!read || withoutEnds(*read) == maze);
        }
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

    void aTitleBarIsNoRowOfTiles()
    {
        const QImage tiles = paintedTiles(m_blocks, 16, Qt::black, Qt::white);
        QVERIFY(withoutEnds(mazeIn(tiles.copy(tiles.rect().adjusted(0, -32, 0, 0))))
                == withoutEnds(m_blocks));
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

    void linesMayBeWhiteOrSeeThroughWithNothingBehindThem()
    {
        const auto drawnIn = [](const QByteArray &colour) {
            return QByteArray("<svg viewBox='0 0 32 32'><path fill='none' stroke='" + colour
                              + "' d='M11 1H31V31M21 31H1V1M1 11H21M11 21H31'/></svg>");
        };
        const Maze maze = mazeFrom(drawnIn("black"));
        QCOMPARE(maze.grid().cellCount(), 9U);
        QVERIFY(mazeFrom(drawnIn("white")) == maze
                && mazeFrom(drawnIn("rgba(0, 0, 0, 0.9)")) == maze);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(drawnIn("none")); }), "nothing can be seen");
    }

    void aBitmapMayRunDownwards()
    {
        const QImage picture = paintedTiles(m_blocks, 4, Qt::black, Qt::white);
        QBuffer buffer;
        picture.mirrored().save(&buffer, "BMP");
        QByteArray bitmap = buffer.data();
        qToLittleEndian(qint32(-picture.height()), bitmap.data() + 22);
        QVERIFY(withoutEnds(mazeFrom(bitmap)) == withoutEnds(m_blocks));
    }

    void aBitmapWhoseHeaderHasTheWrongSizeIsWhole()
    {
        QBuffer buffer;
        paintedTiles(m_blocks, 4, Qt::black, Qt::white).save(&buffer, "BMP");
        QByteArray bitmap = buffer.data();
        qToLittleEndian(qint32(8 * bitmap.size()), bitmap.data() + 2);
        QVERIFY(withoutEnds(mazeFrom(bitmap)) == withoutEnds(m_blocks));
    }
};

MAZEWRIGHT_SUITE(DrawingScanTest)

} // namespace mazewright

#include "drawingscantest.moc"

#include "paintedmazes.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

namespace mazewright {

/// Where the tiles of a picture end, among borders, frames, axes and windows.
class TileEdgeTest : public QObject
{
    Q_OBJECT

    const Maze m_blocks = toBlocks(perfectMaze(12, 9));

private slots:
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

    void anIconKeepsTheOpenGroundAroundItsWalls()
    {
        const Maze field = mazeFrom("........\n..####..\nS....#.G\n.....#..\n..####..\n........\n");
        QImage picture = paintedTiles(field, 1, Qt::black, Qt::white);
        paintCells(picture, field.grid(), {field.ends().start}, Qt::green);
        paintCells(picture, field.grid(), field.ends().goals, Qt::red);
        QVERIFY(mazeIn(picture) == field);
    }

    void aTitleBarIsNoRowOfTiles()
    {
        const QImage tiles = paintedTiles(m_blocks, 16, Qt::black, Qt::white);
        QVERIFY(withoutEnds(mazeIn(tiles.copy(tiles.rect().adjusted(0, -32, 0, 0))))
                == withoutEnds(m_blocks));
    }

    void theTicksOfAnAxisAreNoHalfTiles()
    {
        const Maze maze = withoutEnds(toBlocks(withLoops(withClosedBorder(perfectMaze(5, 5)))));
        QImage picture(260, 260, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.drawImage(20, 12, paintedTiles(maze, 18, Qt::black, Qt::white));
        for (int tick = 0; tick < 11; tick += 2) {
            painter.fillRect(14, 21 + 18 * tick, 6, 1, Qt::black);
            painter.fillRect(29 + 18 * tick, 210, 1, 6, Qt::black);
        }
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void ticksAsLongAsATileAreNoFreeTiles()
    {
        Maze maze = withoutEnds(toBlocks(perfectMaze(10, 7, 4)));
        for (int step = 1; step < 6; ++step)
            maze.setSolid(maze.grid().cellAt({2 * step + 2, 2 * step - 1}), false);
        for (const int pitch : {5, 8, 12}) {
            const QImage tiles = paintedTiles(maze, pitch, Qt::black, Qt::white);
            const QRect box(QPoint(40, 40), tiles.size());
            QImage plot(tiles.size() + QSize(80, 80), QImage::Format_RGB32);
            plot.fill(Qt::white);
            QPainter painter(&plot);
            painter.drawImage(box, tiles);
            for (int at = box.top() + pitch / 2; at < box.bottom(); at += 4 * pitch) {
                painter.drawLine(box.left() - pitch, at, box.left(), at);
                painter.drawLine(at, box.bottom(), at, box.bottom() + pitch);
            }
            painter.end();
            QVERIFY2(withoutEnds(mazeIn(plot)) == maze, qPrintable(QString::number(pitch)));
        }
    }

    void aBorderOfHalfATileShiftsNoTiles()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(40, 40))));
        for (const int pitch : {2, 4}) {
            const QImage whole = paintedTiles(maze, pitch, Qt::black, Qt::white);
            const int half = pitch / 2;
            QVERIFY(withoutEnds(mazeIn(whole.copy(whole.rect() - QMargins(half, half, half, half))))
                    == maze);
        }
    }

    void aThinLineIsABorderOnlyIfItHasDoors()
    {
        const auto thinned = [](const Maze &blocks) {
            const QImage whole = paintedTiles(blocks, 20, Qt::black, Qt::white);
            return whole.copy(whole.rect() - QMargins(18, 18, 18, 18));
        };
        const Maze maze = withoutEnds(toBlocks(perfectMaze(8, 6)));
        QVERIFY(withoutEnds(mazeIn(thinned(maze))) == maze);
        QCOMPARE(mazeIn(thinned(toBlocks(withClosedBorder(perfectMaze(8, 6))))).grid().columns(),
                 15);
    }

    void aFreeColumnOfRuledTilesIsKept()
    {
        const Maze inner = withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5))));
        const Maze maze = withoutEnds(mazeFrom(tableOf(inner, "", [&](Position at) {
            return QByteArray(inner.isSolid(inner.grid().cellAt(at)) ? "#" : ".")
                   + (at.x == 14 ? "." : "");
        })));
        QImage picture = paintedTiles(maze, 20, QColor(40, 40, 40), Qt::white);
        QPainter painter(&picture);
        for (int line = 0; line < picture.width(); line += 20) {
            painter.fillRect(line - 1, 0, 3, picture.height(), Qt::black);
            painter.fillRect(0, line - 1, picture.width(), 3, Qt::black);
        }
        painter.end();
        QVERIFY(withoutEnds(mazeIn(picture)) == maze);
    }

    void wallsHalfATileOutOfStepGetSmallerTiles()
    {
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        painter.fillRect(20, 20, 360, 360, Qt::white);
        for (int wall = 0; wall < 5; ++wall)
            painter.fillRect(wall % 2 * 130, 60 + 60 * wall + wall % 3 * 10, 270, 20, Qt::black);
        painter.end();
        QCOMPARE(paintedTiles(mazeIn(picture), 10, Qt::black, Qt::white),
                 picture.copy(10, 10, 380, 380));
    }

    void cornersPickTilesOutOfAScreenshot()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(7, 6, 2)));
        QImage screen(900, 500, QImage::Format_RGB32);
        screen.fill(Qt::white);
        QPainter painter(&screen);
        painter.drawImage(20, 30,
                          paintedTiles(toBlocks(perfectMaze(9, 9)), 22, Qt::black, Qt::white));
        painter.drawImage(520, 90, paintedTiles(maze, 20, Qt::black, Qt::white));
        painter.end();
        ReadOptions options{.corners = {{{522, 88}, {818, 91}, {821, 352}, {519, 348}}}};
        QVERIFY(withoutEnds(mazeFrom(toPng(screen, 96), options)) == maze);
        options.columns = 15;
        options.rows = 13;
        options.pictureWalls = PictureWalls::Blocks;
        QVERIFY(withoutEnds(mazeFrom(toPng(screen, 96), options)) == maze);
    }
};

MAZEWRIGHT_SUITE(TileEdgeTest)

} // namespace mazewright

#include "tileedgetest.moc"

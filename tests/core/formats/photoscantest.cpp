#include "formats/raster.h"
#include "formats/walls/cellwalls.h"
#include "paintedmazes.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <span>

namespace mazewright {
namespace {

struct Snapshot
{
    QByteArray jpeg;
    /// Those of the sheet.
    QPolygonF corners;
};

/// The sheet on a table: turned, in perspective, unevenly lit and grainy.
Snapshot snapshotOf(const QImage &sheet, QRandomGenerator &random)
{
    const auto within = [&random](double reach) { return random.bounded(2 * reach) - reach; };
    const QPolygonF flat = QPolygonF(QRectF(sheet.rect())).first(4);
    const double scale = 520.0 / std::max(sheet.width(), sheet.height());
    QPolygonF corners = QTransform()
                            .translate(400, 400)
                            .rotate(within(20))
                            .scale(scale, scale)
                            .map(flat.translated(-flat.boundingRect().center()));
    for (QPointF &corner : corners)
        corner += QPointF(within(25), within(25));
    QTransform view;
    QTransform::quadToQuad(flat, corners, view);

    QImage photo(800, 800, QImage::Format_RGB32);
    photo.fill(random.bounded(2) == 0 ? Qt::white : QColor(120, 100, 80));
    QPainter painter(&photo);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.setTransform(view);
    painter.drawImage(0, 0, sheet);
    painter.resetTransform();
    QLinearGradient light(random.bounded(800), 0, random.bounded(800), 800);
    light.setStops({{0, QColor(250, 240, 225)}, {1, QColor(130, 125, 120)}});
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(photo.rect(), light);
    painter.end();
    for (uchar &byte : std::span(photo.bits(), photo.sizeInBytes()))
        byte = uchar(std::clamp(byte + random.bounded(13) - 6, 0, 255));

    QBuffer buffer;
    photo.save(&buffer, "JPEG", 80);
    return {buffer.data(), corners};
}

Snapshot snapshotOf(const Puzzle &puzzle, QRandomGenerator &random, bool isSolved = false)
{
    return snapshotOf(QImage::fromData(encodePuzzle(puzzle, *findById(formats(), "png"),
                                                    {.solution = isSolved, .pixelWidth = 600})
                                           .bytes),
                      random);
}

int photoCount(int usual)
{
    const int wanted = qEnvironmentVariableIntValue("MAZEWRIGHT_PHOTOS");
    return wanted > 0 ? wanted : usual;
}

QByteArray turned(const QImage &upright)
{
    QImage picture(upright.size() * 1.3, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(0.2 * upright.width(), 0.1 * upright.height());
    painter.rotate(4);
    painter.drawImage(0, 0, upright);
    painter.end();
    return toPng(picture, 96);
}

} // namespace

class PhotoScanTest : public QObject
{
    Q_OBJECT

private slots:
    void photographsAreReadRightlyOrRefused()
    {
        const int count = photoCount(16);
        int plain = 0;
        int plainRead = 0;
        for (int seed = 0; seed < count; ++seed) {
            QRandomGenerator random(seed);
            Puzzle puzzle{perfectMaze(random.bounded(5, 22), random.bounded(5, 22), seed)};
            puzzle.look.style = seed % 4 == 3 ? Look::Style::Corridors : Look::Style::Walls;
            puzzle.look.joins = Look::Joins(random.bounded(2));
            puzzle.look.wallThickness = random.bounded(Look::ThinnestWall, Look::ThickestWall + 1);
            puzzle.look.markers = Look::Markers(random.bounded(5));
            puzzle.title = random.bounded(2) == 0 ? "Find the way" : "";
            const QByteArray photo = snapshotOf(puzzle, random).jpeg;

            std::optional<Maze> read;
            errorOf([&] { read = mazeFrom(photo, {.thinWalls = true}); });
            QVERIFY2(!read || *read == puzzle.maze, qPrintable(QString("seed %1").arg(seed)));
            plain += int(puzzle.look.style == Look::Style::Walls);
            plainRead += int(puzzle.look.style == Look::Style::Walls && read);
        }
        QVERIFY2(10 * plainRead >= 9 * plain,
                 qPrintable(QString("%1 of %2").arg(plainRead).arg(plain)));
    }

    void aDarkSolutionMakesNoCellsOfHalfTheSize()
    {
        int opened = 0;
        for (int seed = 0; seed < 6; ++seed) {
            QRandomGenerator random(seed);
            Puzzle puzzle{perfectMaze(12, 9, seed)};
            puzzle.look.solutionColour = puzzle.look.wallColour;
            const QByteArray photo = snapshotOf(puzzle, random, true).jpeg;
            const std::optional<Maze> read = mazeOrNothingFrom(photo);
            QVERIFY2(!read || withoutEnds(*read) == withoutEnds(puzzle.maze),
                     qPrintable(QString("seed %1").arg(seed)));
            opened += int(read.has_value());
        }
        QVERIFY2(opened >= 3, qPrintable(QString::number(opened)));
    }

    void aWallBesideItsPlaceIsNotLost()
    {
        const Maze maze = perfectMaze(10, 8);
        QImage picture(700, 600, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        painter.translate(80, 40);
        painter.rotate(4);
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const auto [x, y] = maze.grid().position(cell);
            const QPolygonF corners(QRectF(55 * x, 55 * y, 55, 55));
            for (const Side side : wallsOf(maze, {x, y})) {
                const QPointF stray(0, x == 4 && y == 7 && side == South ? -12 : 0);
                painter.drawPolyline(QPolygonF{corners[side], corners[side] + stray,
                                               corners[side + 1] + stray, corners[side + 1]});
            }
        }
        painter.end();
        QVERIFY(mazeFrom(toPng(picture, 96)) == maze);
    }

    void otherGridsAreRefused()
    {
        QRandomGenerator random(1);
        for (const char *grid : {"hex", "triangle", "polar"}) {
            const QByteArray photo = snapshotOf({perfectMaze(10, 10, 1, grid)}, random).jpeg;
            VERIFY_CONTAINS(errorOf([&] { mazeFrom(photo); }), "not a square maze");
        }
    }

    void bricksAreNoSquares()
    {
        const QByteArray picture =
            encodedAs("png", perfectMaze(10, 10, 1, "brick"), {.pixelWidth = 600}).bytes;
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(picture); }), "not a square maze");
    }

    void aBorderThatIsCutOffCostsNoColumn()
    {
        int readCount = 0;
        for (int seed = 0; seed < 16; ++seed) {
            const Maze maze = withoutEnds(withClosedBorder(perfectMaze(12, 9, seed)));
            const QImage whole =
                QImage::fromData(encodedAs("png", maze, {.plain = true, .pixelWidth = 600}).bytes);
            std::array<int, 4> cuts{};
            cuts[seed % 4] = 36;
            QBuffer buffer;
            whole.copy(whole.rect().marginsRemoved({cuts[0], cuts[1], cuts[2], cuts[3]}))
                .save(&buffer, "PNG");
            std::optional<Maze> read;
            errorOf([&] { read = withoutEnds(mazeFrom(buffer.data())); });
            QVERIFY2(!read || *read == maze, qPrintable(QString("seed %1").arg(seed)));
            readCount += int(read.has_value());
        }
        QVERIFY(readCount >= 14);
    }

    void aFrameOneCellAwayIsNoBorder()
    {
        const Maze maze = perfectMaze(8, 7);
        Maze framed(Grid::create({"square", 10, 9}), Maze::Fill::Empty);
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const auto [x, y] = maze.grid().position(cell);
            for (const Side side : SideSet::all(4))
                framed.setOpen({framed.grid().cellAt({x + 1, y + 1}), side},
                               !hasSquareWall(maze, x, y, side));
        }
        QVERIFY(mazeFrom(encodedAs("png", framed, {.plain = true, .pixelWidth = 500}).bytes)
                == maze);
    }

    void cornersPickOneOfTwoMazes()
    {
        const std::array mazes{perfectMaze(9, 9, 1), perfectMaze(6, 6, 2)};
        QImage page(900, 450, QImage::Format_RGB32);
        page.fill(Qt::white);
        for (int left = 20; const Maze &maze : mazes) {
            QPainter(&page).drawImage(
                left, 20,
                QImage::fromData(encodedAs("png", maze, {.plain = true, .pixelWidth = 400}).bytes));
            left += 440;
        }
        QBuffer buffer;
        page.save(&buffer, "PNG");
        QVERIFY(mazeFrom(buffer.data(),
                         {.corners = QPolygonF({{484, 55}, {838, 42}, {827, 396}, {494, 386}})})
                == mazes[1]);
        const auto tellsOfMore = [](const QImage &picture) {
            return std::ranges::any_of(
                decodePuzzle(toPng(picture, 96), "page.png", {}).notes,
                [](const Text &note) { return toQString(note).contains("set its corners"); });
        };
        for (const int degrees : {0, 4}) {
            const QTransform turn = QTransform().rotate(degrees);
            QVERIFY(tellsOfMore(page.transformed(turn, Qt::SmoothTransformation)));
            QVERIFY(!tellsOfMore(
                page.copy(0, 0, 440, 450).transformed(turn, Qt::SmoothTransformation)));
        }
    }

    void linesAroundTilesAreNoWalls()
    {
        const Maze maze = toBlocks(withoutEnds(withClosedBorder(perfectMaze(5, 4))));
        QImage picture(11 * 30, 9 * 30, QImage::Format_RGB32);
        picture.fill(Qt::black);
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
            const Position at = maze.grid().position(tile);
            QPainter(&picture).fillRect(30 * at.x + 2, 30 * at.y + 2, 26, 26,
                                        maze.isSolid(tile) ? QColor(40, 40, 40) : Qt::white);
        }
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        QVERIFY(mazeFrom(buffer.data()) == maze);
    }

    void anSvgThatFillsItsWindowIsReadWhole()
    {
        const Maze maze = perfectMaze(20, 15);
        QString svg = encodedAs("svg", maze, {.plain = true}).bytes;
        svg.replace(QRegularExpression("width=[^>]*viewBox=[^>]*"), "width='100%' height='100%'");
        QVERIFY(svg.contains("100%") && mazeFrom(svg.toUtf8()) == maze);
    }

    void svgAndPgmAreRead()
    {
        const Maze maze = perfectMaze(11, 7);
        QVERIFY(
            mazeFrom(
                encodePuzzle({.maze = maze, .title = "A title"}, *findById(formats(), "svg")).bytes)
            == maze);
        QBuffer buffer;
        QImage::fromData(encodedAs("png", maze, {.plain = true, .pixelWidth = 300}).bytes)
            .save(&buffer, "PGM");
        QVERIFY(mazeFrom(buffer.data()) == maze);
    }

    void aPaleWallIsNeverDropped()
    {
        const Maze maze = withLoops(withoutEnds(withClosedBorder(perfectMaze(9, 8))));
        QImage picture = paintedWalls(maze, 50, 4, 10);
        int x = 0;
        while (!hasSquareWall(maze, x, 2, North))
            ++x;
        QPainter(&picture).fillRect(14 + 50 * x, 110, 46, 4, QColor(208, 208, 208));
        const std::optional<Maze> read = mazeOrNothingFrom(turned(picture));
        QVERIFY(read ? withoutEnds(*read) == maze : !candidatesFor(turned(picture)).empty());
    }

    void anAxisWithFewWallsLosesNoRow()
    {
        Maze maze(Grid::create({"square", 5, 4}), Maze::Fill::Empty);
        for (const CellId cell : {0U, 1U, 2U, 3U})
            maze.setOpen({cell, South}, false);
        for (const CellId cell : {10U, 12U, 13U, 16U})
            maze.setOpen({cell, East}, false);
        const std::optional<Maze> read = mazeOrNothingFrom(turned(paintedWalls(maze, 50, 3, 10)));
        QVERIFY(!read || withoutEnds(*read) == maze);
    }

    void blocksWithinCornersAreReadRightlyOrRefused()
    {
        const int count = photoCount(8);
        const std::array<std::pair<QBrush, QColor>, 4> looks{
            {{Qt::black, Qt::white},
             {QColor(40, 110, 50), QColor(235, 220, 170)},
             {{Qt::black, Qt::Dense3Pattern}, Qt::white},
             {QColor(170, 60, 40), QColor(200, 200, 200)}}};
        int read = 0;
        for (int seed = 0; seed < count; ++seed) {
            QRandomGenerator random(seed);
            Maze maze = withoutEnds(
                toBlocks(perfectMaze(random.bounded(4, 16), random.bounded(4, 16), seed)));
            // With tiles that are off the lattice, it is no maze of lines.
            const int columns = maze.grid().columns();
            const int rows = maze.grid().rows();
            for (int hole = 0; hole < 5; ++hole)
                maze.setSolid(maze.grid().cellAt(
                                  {random.bounded(1, columns - 1), random.bounded(1, rows - 1)}),
                              false);
            const auto &[wall, floor] = looks[seed % looks.size()];
            Snapshot snapshot = snapshotOf(paintedTiles(maze, 20, wall, floor), random);
            for (QPointF &corner : snapshot.corners)
                corner += QPointF(random.bounded(-3, 4), random.bounded(-3, 4));

            for (const int given : {0, 1}) {
                const std::optional<Maze> found =
                    mazeOrNothingFrom(snapshot.jpeg, {.columns = given * columns,
                                                      .rows = given * rows,
                                                      .corners = snapshot.corners});
                QVERIFY2(!found || withoutEnds(*found) == maze,
                         qPrintable(QString("seed %1").arg(seed)));
                read += int(found.has_value());
            }
        }
        QVERIFY2(10 * read >= 8 * 2 * count, qPrintable(QString::number(read)));
    }

    void withCornersAndASizeEvenAPoorFitIsOffered()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(4, 3)));
        QImage picture = paintedWalls(maze, 60, 2, 30);
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const auto [x, y] = maze.grid().position(cell);
            QPainter(&picture).fillRect(52 + 60 * x, 52 + 60 * y, 12 + x, 16 - y, Qt::black);
        }
        const QPolygonF corners = QPolygonF(QRectF(30, 30, 242, 182)).first(4);
        const std::vector<Maze> offered =
            candidatesFor(toPng(picture, 96), {.columns = 4, .rows = 3, .corners = corners});
        QVERIFY(std::ranges::count(offered, maze, withoutEnds) > 0);
    }

    void cornersMayBeATileOffTheBorderOfBlocks()
    {
        const Maze maze = withoutEnds(toBlocks(perfectMaze(15, 12, 6)));
        QImage picture(820, 700, QImage::Format_RGB32);
        picture.fill(Qt::white);
        const QTransform tilt = QTransform().translate(130, 60).rotate(6);
        QPainter painter(&picture);
        painter.setTransform(tilt);
        painter.drawImage(0, 0, paintedTiles(maze, 20, Qt::black, Qt::white));
        painter.end();
        const QByteArray photo = toPng(picture, 96);
        for (const double off : {-18, -12, 12, 18}) {
            const QPolygonF corners =
                QPolygonF(QRectF(-off, -off, 620 + 2 * off, 500 + 2 * off)).first(4);
            QVERIFY2(withoutEnds(mazeFrom(photo, {.corners = tilt.map(corners)})) == maze,
                     qPrintable(QString::number(off)));
        }
    }

    void badCornersAreNamed()
    {
        const QByteArray picture = toPng(paintedWalls(perfectMaze(6, 6), 30, 2, 10), 96);
        const QPolygonF good = QPolygonF(QRectF(10, 10, 182, 182)).first(4);
        for (const QPolygonF &corners :
             {QPolygonF({good[0], good[2], good[1], good[3]}), good.translated(900, 0),
              QPolygonF(QPolygonF(QRectF(50, 50, 3, 90)).first(4))})
            VERIFY_CONTAINS(errorOf([&] { mazeFrom(picture, {.corners = corners}); }),
                            "must go clockwise");
    }

    void dashedWallsAreJoined()
    {
        for (int seed = 0; seed < 6; ++seed) {
            const Maze maze = withoutEnds(perfectMaze(8 + seed, 7, seed));
            QImage picture = paintedWalls(maze, 30, 2, 20);
            const int period = 6 + seed % 3;
            QPainter painter(&picture);
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    if ((x + y) % period < 3)
                        painter.fillRect(x, y, 1, 1, Qt::white);
                }
            }
            painter.end();
            QVERIFY2(withoutEnds(mazeIn(picture)) == maze, qPrintable(QString::number(seed)));
        }
    }

    void aScreenshotOfWallArtIsReadRightlyOrRefused()
    {
        int opened = 0;
        for (int seed = 0; seed < 6; ++seed) {
            const Maze maze = withoutEnds(perfectMaze(9, 6 + seed, seed));
            const QByteArrayList lines =
                encodePuzzle({maze}, *findById(formats(), "text"), {}).bytes.split('\n');
            QImage screen(420, 20 * int(lines.size()) + 20, QImage::Format_RGB32);
            screen.fill(QColor(30, 30, 30));
            QPainter painter(&screen);
            // The strokes of a font, which differs from one machine to the next.
            for (int y = 0; y < lines.size(); ++y) {
                for (int x = 0; x < lines[y].size(); ++x) {
                    const QPoint middle(10 * x + 15, 20 * y + 20);
                    const char sign = lines[y][x];
                    const int reach = sign == '|' ? 8 : 4;
                    if (sign == '+' || sign == '-')
                        painter.fillRect(QRect(middle - QPoint(3, 0), QSize(8, 2)), Qt::lightGray);
                    if (sign == '+' || sign == '|')
                        painter.fillRect(QRect(middle - QPoint(0, reach - 1), QSize(2, 2 * reach)),
                                         Qt::lightGray);
                }
            }
            painter.end();
            const std::optional<Maze> read = mazeOrNothingFrom(toPng(screen, 96));
            QVERIFY2(!read || withoutEnds(*read) == maze, qPrintable(QString::number(seed)));
            opened += int(read.has_value());
        }
        QVERIFY2(opened >= 5, qPrintable(QString::number(opened)));
    }

    void dottedWallsAmongSolidOnesAreNeverDropped()
    {
        const Maze maze = withoutEnds(perfectMaze(8, 6, 2));
        for (const QRect dotted : {QRect(50, 50, 62, 62), QRect(22, 22, 238, 178)}) {
            QImage picture = paintedWalls(maze, 30, 2, 20);
            QPainter painter(&picture);
            for (int y = dotted.top(); y <= dotted.bottom(); ++y) {
                for (int x = dotted.left(); x <= dotted.right(); ++x) {
                    if ((x + y) % 10 > 2)
                        painter.fillRect(x, y, 1, 1, Qt::white);
                }
            }
            painter.end();
            QVERIFY(withoutEnds(mazeOrNothingFrom(toPng(picture, 96)).value_or(maze)) == maze);
        }
    }
};

MAZEWRIGHT_SUITE(PhotoScanTest)

} // namespace mazewright

#include "photoscantest.moc"

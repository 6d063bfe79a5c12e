#include "formats/squarelayout.h"
#include "formatsamples.h"
#include "reshape/blocklattice.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QtEndian>

namespace mazewright {
namespace {

QImage drawn(const Puzzle &puzzle, const WriteOptions &options)
{
    return QImage::fromData(encodePuzzle(puzzle, *findById(formats(), "png"), options).bytes)
        .convertToFormat(QImage::Format_RGB32);
}

QByteArray savedAs(const QImage &picture, const char *format = "PNG", int quality = -1)
{
    QBuffer buffer;
    picture.save(&buffer, format, quality);
    return buffer.data();
}

QImage withMargin(const QImage &picture, const QMargins &margins, const QColor &colour = Qt::white)
{
    QImage larger(picture.size().grownBy(margins), QImage::Format_RGB32);
    larger.fill(colour);
    QPainter(&larger).drawImage(margins.left(), margins.top(), picture);
    return larger;
}

} // namespace

class ScanTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = perfectMaze(12, 9);

private slots:
    void ourOwnPicturesOpenAgainAlsoAsJpeg()
    {
        QVERIFY(rc::check([] {
            Puzzle puzzle{perfectMaze(anyNumber(3, 16), anyNumber(3, 12), anySeed())};
            const int pitch = anyNumber(10, 30);
            puzzle.look.wallThickness = anyNumber(Look::ThinnestWall, Look::ThickestWall);
            puzzle.look.joins = anyNumber(0, 3) == 0 ? Look::Joins::Round : Look::Joins::Square;
            puzzle.look.markers = Look::Markers(anyNumber(0, 2));
            puzzle.title = anyNumber(0, 2) == 0 ? "A maze to solve" : "";
            const QImage picture = withMargin(
                drawn(puzzle, {.solution = anyNumber(0, 1) == 0,
                               .plain = anyNumber(0, 3) == 0,
                               .pixelWidth = pitch * (puzzle.maze.grid().columns() + 3)}),
                {anyNumber(0, 40), anyNumber(0, 40), anyNumber(0, 9), anyNumber(0, 9)});
            for (const QByteArray &bytes :
                 {savedAs(picture), savedAs(picture, "JPEG", anyNumber(60, 95))})
                RC_ASSERT(mazeFrom(bytes, {.thinWalls = true}) == puzzle.maze);
        }));
    }

    void tilesOpenAtAnyEnlargement()
    {
        QVERIFY(rc::check([] {
            const Maze tiles =
                withoutEnds(perfectMaze(anyNumber(9, 30), anyNumber(9, 30), anySeed(), "blocks"));
            const QImage pixels = toPixels(tiles);
            const double factor = anyNumber(0, 4) == 0 ? 1 : anyNumber(20, 120) / 10.0;
            const int margin = anyNumber(0, 12);
            const QImage picture =
                withMargin(pixels.scaled(pixels.size() * factor), {margin, margin, margin, margin});
            // Where rounding makes all walls a pixel thinner than the corridors, they are
            // lines.
            const Maze read = withoutEnds(mazeFrom(savedAs(picture, "BMP")));
            RC_ASSERT(read == (read.grid().hasBlocks() ? tiles : toThinWalls(tiles)));
        }));
    }

    void picturesAsPeopleHaveThemGiveTheSameMaze_data()
    {
        const QImage plain = drawn({m_maze}, {.plain = true, .pixelWidth = 400});
        const auto inColour = [this](const QColor &walls, const QColor &floor) {
            return drawn(
                {m_maze,
                 {},
                 {.wallColour = walls, .floorColour = floor, .markers = Look::Markers::None}},
                {.pixelWidth = 400});
        };
        QImage inverted = plain;
        inverted.invertPixels();
        QImage transparent(plain.size(), QImage::Format_ARGB32);
        transparent.fill(Qt::black);
        transparent.setAlphaChannel(inverted.convertToFormat(QImage::Format_Grayscale8));
        QImage screenshot = withMargin(plain, {90, 120, 30, 30});
        QPainter(&screenshot).fillRect(0, 0, screenshot.width(), 60, Qt::black);
        QTest::addColumn<QImage>("picture");
        QTest::newRow("under a dark toolbar") << screenshot;
        QTest::newRow("solution in black")
            << drawn({m_maze, {}, {.solutionColour = Qt::black, .markers = Look::Markers::None}},
                     {.solution = true, .pixelWidth = 400});
        QTest::newRow("black frame") << withMargin(plain, {4, 4, 4, 4}, Qt::black);
        QTest::newRow("grey frame") << withMargin(plain, {9, 5, 9, 5}, QColor(90, 90, 90));
        QTest::newRow("transparent") << transparent;
        QTest::newRow("light on dark") << inverted;
        QTest::newRow("red walls") << inColour(Qt::red, Qt::white);
        QTest::newRow("navy on cream") << inColour(Qt::darkBlue, QColor(255, 245, 220));
        QTest::newRow("scaled smoothly") << plain.scaledToWidth(271, Qt::SmoothTransformation);
        QTest::newRow("stretched")
            << plain.scaled(523, 301, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QTest::newRow("on a page")
            << drawn({m_maze, "Find the way"}, {.page = QSizeF(210, 297), .dpi = 72});
    }

    void picturesAsPeopleHaveThemGiveTheSameMaze()
    {
        QFETCH(const QImage, picture);
        QCOMPARE(encodedAs("text", mazeFrom(savedAs(picture))).bytes,
                 encodedAs("text", m_maze).bytes);
    }

    void lightTilesAreWallsIfOnlyTheyHaveABorder()
    {
        const Maze tiles = withoutEnds(toBlocks(m_maze));
        QImage picture = toPixels(tiles).scaled(25 * 6, 19 * 6);
        picture.invertPixels();
        QVERIFY(withoutEnds(mazeFrom(savedAs(picture))) == tiles);
    }

    void theUserCanOverruleWhatWasFound()
    {
        const QImage pixels = toPixels(toBlocks(m_maze));
        const QByteArray bytes = savedAs(pixels.scaled(pixels.size() * 4));
        QVERIFY(mazeFrom(bytes, {.thinWalls = true}) == m_maze);
        QVERIFY(mazeFrom(bytes, {.columns = 12, .rows = 9}) == m_maze);
        QCOMPARE(mazeFrom(bytes, {.columns = 50, .rows = 38}).grid().columns(), 50);
        const QByteArray grey =
            savedAs(drawn({m_maze, {}, {.wallColour = Qt::gray}}, {.pixelWidth = 300}));
        QVERIFY(mazeFrom(grey, {.threshold = 180}) == m_maze);
        QVERIFY_THROWS_EXCEPTION(AmbiguousInput, mazeFrom(grey, {.threshold = 20}));
    }

    void otherGridsAreRefused()
    {
        for (const char *grid : {"hex", "triangle", "polar", "octagon", "cairo", "voronoi"}) {
            const QByteArray bytes =
                encodedAs("png", perfectMaze(8, 8, 1, grid), {.pixelWidth = 400}).bytes;
            VERIFY_CONTAINS(errorOf([&] { mazeFrom(bytes); }) + grid, "not a square maze");
        }
    }

    void damagedAndEnormousPicturesAreRefused()
    {
        const QImage picture = drawn({m_maze}, {.pixelWidth = 200});
        for (const char *format : {"PNG", "JPEG", "BMP"})
            VERIFY_CONTAINS(errorOf([&] { mazeFrom(savedAs(picture, format).chopped(100)); }),
                            "cut short");
        QByteArray bitmap = savedAs(picture, "BMP");
        for (const int field : {18, 22})
            qToLittleEndian<qint32>(15'000, bitmap.data() + field);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(bitmap); }), "100 megapixels");
    }
};

MAZEWRIGHT_SUITE(ScanTest)

} // namespace mazewright

#include "scantest.moc"

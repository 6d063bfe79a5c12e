#include "base/catalogue.h"
#include "drawing/drawmaze.h"
#include "drawing/endpictures.h"
#include "drawing/entrance.h"
#include "drawing/storedpicture.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "reshape/gates.h"
#include "samplegrids.h"
#include "support/suite.h"

#include <QPainter>
#include <QTemporaryDir>

namespace mazewright {
namespace {

bool paintsSomething(const QByteArray &picture)
{
    const QImage image = pictureImage(picture, {64, 64});
    return qAlpha(image.pixel(image.rect().center())) > 0;
}

Look unusualLook()
{
    return {.style = Look::Style::Corridors,
            .joins = Look::Joins::Round,
            .wallThickness = 20,
            .wallColour = QColor(0, 0, 128),
            .floorColour = QColor(255, 240, 200),
            .solutionColour = QColor(0, 160, 0),
            .markers = Look::Markers::Pictures,
            .startPicture = picturePairs().front().start,
            .goalPicture = storedPictureOf(pictureImage(picturePairs().front().goal, {384, 384}))};
}

QImage exportedPicture(const Puzzle &puzzle, const WriteOptions &options)
{
    return QImage::fromData(encodePuzzle(puzzle, *findById(formats(), "png"), options).bytes);
}

} // namespace

class LookTest : public QObject
{
    Q_OBJECT

private slots:
    void aLookRoundTrips()
    {
        const Puzzle puzzle{.maze = generate(sampleGrid("hex"), {}), .look = unusualLook()};
        QVERIFY(decodePuzzle(encodePuzzle(puzzle, nativeFormat()).bytes, "look").puzzle == puzzle);
    }

    void everyGridShowsTheColoursOfItsLook()
    {
        const Look look = unusualLook();
        for (const GridType &type : gridTypes()) {
            const QImage image =
                exportedPicture({.maze = generate(sampleGrid(type.id), {}), .look = look},
                                {.solution = true, .pixelWidth = 700});
            std::set<QRgb> colours;
            for (int x = 0; x < image.width(); ++x) {
                for (int y = 0; y < image.height(); y += 25)
                    colours.insert(image.pixel(x, y));
            }
            for (const QColor &colour : {look.wallColour, look.floorColour, look.solutionColour})
                QVERIFY2(colours.contains(colour.rgb()), type.id.data());
        }
    }

    void markersStandOutsideTheMazeAndInsideTheBounds()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            const Maze maze = generate(grid, {});
            for (const Look::Markers markers : {Look::Markers::Arrows, Look::Markers::Pictures}) {
                const Look look{.markers = markers};
                const Figure figure{maze, look};
                const std::optional<Rect> box =
                    outerMarkerBox(figure, maze.ends().start, EndKind::Start);
                QVERIFY2(box && isClearOfCells(*grid, *box), describe(*grid));
                QVERIFY(printBounds(figure).including(*box) == printBounds(figure));
                QVERIFY(drawingBounds(figure).including(*box) == drawingBounds(figure));
            }
        }
    }

    void exportsAreCroppedToTheOutlineUnlessPlain()
    {
        const Puzzle puzzle{.maze = generate(squaresFrom({"   ##   ", "   ##   "}), {})};
        QCOMPARE(exportedPicture(puzzle, {.pixelWidth = 200}).height(), 200);
        QVERIFY(exportedPicture(puzzle, {.plain = true, .pixelWidth = 200}).height() < 100);
    }

    void theBuiltInPicturesAreCompiledIn()
    {
        for (const PicturePair &pair : picturePairs())
            QVERIFY2(paintsSomething(pair.start) && paintsSomething(pair.goal), pair.id.data());
    }

    void aUsersPictureKeepsItsPixels()
    {
        const QTemporaryDir folder;
        QImage photograph(2000, 1000, QImage::Format_RGB32);
        photograph.fill(Qt::red);
        QVERIFY(photograph.save(folder.filePath("pet.jpg")));
        QCOMPARE(QImage::fromData(loadStoredPicture(folder.filePath("pet.jpg"))).size(),
                 QSize(2000, 1000));
        VERIFY_CONTAINS(errorOf([&] { loadStoredPicture(folder.filePath("no.png")); }), "no.png");
    }

    void aStoredSvgCannotPullInOtherFiles()
    {
        const QTemporaryDir folder;
        QImage other(8, 8, QImage::Format_RGB32);
        other.fill(Qt::red);
        QVERIFY(other.save(folder.filePath("other.png")));
        const QByteArray open =
            "<svg xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 8 8'>";
        const QByteArray plain = open + "<rect width='8' height='8'/></svg>";
        QVERIFY(paintsSomething(plain));
        QVERIFY(!paintsSomething(open + "<image width='8' height='8' xlink:href='"
                                 + folder.filePath("other.png").toUtf8() + "'/></svg>"));
        QVERIFY(!isStoredPicture("<?xml-stylesheet type='text/css' href='other.css'?>" + plain));
        QVERIFY(!isStoredPicture("<!DOCTYPE svg [<!ENTITY e 'e'>]>" + plain));
    }
};

MAZEWRIGHT_SUITE(LookTest)

} // namespace mazewright

#include "looktest.moc"

#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "drawing/wallweights.h"
#include "formats/format.h"
#include "formats/scan/decodepicture.h"
#include "generators/generatorrun.h"
#include "levels/sizing.h"
#include "renderedpage.h"
#include "support/suite.h"

#include <QBuffer>

namespace mazewright {

namespace {

/// From black on the left to white on the right.
Photo greyRamp()
{
    QImage picture(64, 64, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, qRgb(4 * x, 4 * x, 4 * x));
    }
    return {Photo::greysOf(picture)};
}

} // namespace

class PhotoTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGridShowsTheTonesAndStaysAPuzzle()
    {
        const Look look{.photo = greyRamp()};
        for (const GridType &type : gridTypes()) {
            if (type.hasBlocks)
                continue;
            const Maze maze =
                generate(Grid::create(sizedSpec({std::string(type.id)}, 500, 1)), {.seed = 2});
            const Figure figure{.maze = maze, .look = look, .cellSize = 3};
            const QString fault =
                RenderedPage::faultOf(figure, 0.8 * WallWeights::NarrowestWay / figure.cellSize);
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString::fromStdString(maze.grid().spec().id) + ": " + fault));

            const RenderedPage page(figure, 16);
            const Rect bounds = maze.grid().geometry().bounds();
            const auto inkInBand = [&](int band) {
                return page.inkShare({bounds.right * (0.05 + 0.3 * band), 0.3 * bounds.bottom,
                                      bounds.right * (0.35 + 0.3 * band), 0.7 * bounds.bottom});
            };
            QVERIFY2(inkInBand(0) > 1.25 * inkInBand(1) && inkInBand(1) > 1.5 * inkInBand(2),
                     maze.grid().spec().id.c_str());
        }
    }

    void noWallIsTooThinForThePage()
    {
        const Look look{.photo = {.greys = greyRamp().greys, .brightness = Photo::MostChange}};
        const Maze maze(Grid::create({"square", 8, 8}), Maze::Fill::Full);
        const RenderedPage page({.maze = maze, .look = look, .cellSize = 1.3}, 100);
        QVERIFY(page.isInk({7.09, 4.5}) && !page.isInk({7.12, 4.5}));

        const Puzzle dense{generate(Grid::create({"square", 110, 20}), {}), {}, look};
        const Format &svg = *findById(formats(), "svg");
        QCOMPARE(encodePuzzle(dense, svg, {.page = QSizeF(210, 297)}).notes.size(), 1);
        QVERIFY(encodePuzzle(dense, svg, {.page = QSizeF(420, 297)}).notes.empty());
    }

    void contrastAndBrightnessPullTheRightWay()
    {
        QVERIFY(Photo{.contrast = 50}.darknessOf(100) > Photo().darknessOf(100));
        QVERIFY(Photo{.contrast = 50}.darknessOf(160) < Photo().darknessOf(160));
        QVERIFY(Photo{.brightness = 50}.darknessOf(128) < Photo().darknessOf(128));
    }

    void theFileKeepsThePhotograph()
    {
        const Puzzle puzzle{
            generate(Grid::create({}), {}), {}, {.photo = {greyRamp().greys, 30, -20}}};
        const QByteArray bytes = encodePuzzle(puzzle, nativeFormat()).bytes;
        QVERIFY(decodePuzzle(bytes, "photo").puzzle == puzzle);
        QVERIFY(bytes.contains("\"version\": 2"));
    }

    void aJpegMayHaveAnythingAfterItsEnd()
    {
        QBuffer buffer;
        greyRamp().greys.save(&buffer, "JPEG");
        const QByteArray jpeg = buffer.data();
        QCOMPARE(decodePicture(jpeg + "\xff\xda and a film").size(), QSize(64, 64));
        QCOMPARE(decodePicture(jpeg + jpeg.chopped(20)).size(), QSize(64, 64));
        VERIFY_CONTAINS(errorOf([&] { decodePicture(jpeg.chopped(20)); }), "cut short");
    }
};

MAZEWRIGHT_SUITE(PhotoTest)

} // namespace mazewright

#include "phototest.moc"

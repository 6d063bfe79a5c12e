#include "outline/outline.h"

#include "outline/motif.h"
#include "qtbase/picturefile.h"
#include "reshape/blocklattice.h"
#include "reshape/bridges.h"
#include "reshape/reshape.h"
#include "samplegrids.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTemporaryDir>
#include <QtEndian>

namespace mazewright {
namespace {

QImage loadOnWhite(const QString &path)
{
    return Motif{.picture = loadPicture(path)}.toPicture();
}

/// Black where the rows have a '#', and transparent black elsewhere.
QImage pictureFrom(const std::vector<std::string> &rows)
{
    QImage picture(int(rows.front().size()), int(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, rows[y][x] == '#' ? 0xff000000 : 0);
    }
    return picture;
}

QString fileWith(const QTemporaryDir &folder, const QByteArray &bytes)
{
    QFile file(folder.filePath("picture"));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                : QString();
}

} // namespace

class OutlineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyShapeMakesOnePieceOnEveryGrid()
    {
        for (const OutlineShape &shape : outlineShapes()) {
            for (const GridType &type : gridTypes()) {
                const GridPtr grid = withShape(sampleGrid(type.id), shape.id);
                QVERIFY2(countPieces(*(type.hasBlocks ? cellGridOf(*grid) : grid)) == 1,
                         shape.id.data());
            }
        }
        QVERIFY(!withShape(sampleGrid("polar"), "circle")->isMasked());
    }

    void aPictureIsCentredAndKeepsItsProportions()
    {
        const Mask mask =
            fitMask(*Grid::create({"square", 5, 2}), pictureFrom({"## ", " ##"}), {}).mask;
        QVERIFY(mask == squaresFrom({" ##  ", "  ## "})->mask());
    }

    void thresholdAndInvertDecideWhatIsInside()
    {
        QImage greys(4, 1, QImage::Format_RGB32);
        for (int x = 0; x < 4; ++x)
            greys.setPixel(x, 0, qRgb(80 * x, 80 * x, 80 * x));
        const GridPtr grid = Grid::create({"square", 4, 1});
        QVERIFY(fitMask(*grid, greys, {}).mask == Mask({true, true, false, false}));
        QVERIFY(fitMask(*grid, greys, {.threshold = 200}).mask == Mask({true, true, true, false}));
        QVERIFY(fitMask(*grid, greys, {.invert = true}).mask == Mask({false, false, true, true}));
        VERIFY_CONTAINS(errorOf([&] { fitMask(*grid, greys, {.threshold = 0}); }), "empty");
        VERIFY_CONTAINS(errorOf([&] { fitMask(*grid, greys, {.threshold = 9}); }), "one cell");
    }

    void bridgesAreShortAndStraight()
    {
        const std::vector<std::string> rows{"##     ", "##   ##", "     ##"};
        const GridPtr grid = Grid::create({"square", 7, 3});
        const FittedMask bridged = fitMask(*grid, pictureFrom(rows), {});
        QCOMPARE(bridged.pieces, 2);
        QVERIFY(bridged.mask == squaresFrom({"##     ", "#######", "     ##"})->mask());
        QVERIFY(fitMask(*grid, pictureFrom(rows), {.bridge = false}).mask
                == squaresFrom(rows)->mask());
    }

    void bridgesJoinAnyPieces()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = withAnyMask(anyGrid());
            RC_ASSERT(countPieces(*grid->withMask(bridgedMask(grid))) == 1);
        }));
    }

    void filesAreReadByContentAndPutOnWhite()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("misnamed.gif");
        QVERIFY(pictureFrom({"# "}).save(path, "PNG"));
        QCOMPARE(loadOnWhite(path).pixel(0, 0), 0xff000000);
        QCOMPARE(loadOnWhite(path).pixel(1, 0), 0xffffffff);
        for (const char *format : {"JPEG", "BMP"}) {
            QVERIFY(pictureFrom({"##"}).save(path, format));
            QCOMPARE(loadOnWhite(path).size(), QSize(2, 1));
        }
        const QImage drawn = loadOnWhite(
            fileWith(folder, "<svg viewBox='0 0 4 1'><rect width='2' height='1'/></svg>"));
        QVERIFY(fitMask(*squaresFrom({"####"}), drawn, {}).mask
                == Mask({true, true, false, false}));
    }

    void badPicturesAreRefusedWithFileAndCause()
    {
        const QTemporaryDir folder;
        const auto errorFor = [&](const QByteArray &bytes) {
            return errorOf([&] { loadOnWhite(fileWith(folder, bytes)); });
        };
        VERIFY_CONTAINS(errorOf([&] { loadOnWhite(folder.filePath("absent.png")); }),
                        "absent.png: ");
        VERIFY_CONTAINS(errorOf([&] { loadOnWhite(folder.path()); }), "folder");
        VERIFY_CONTAINS(errorFor(""), "not a PNG");
        VERIFY_CONTAINS(errorFor("plain words"), "not a PNG");
        VERIFY_CONTAINS(errorFor("\x89PNG\r\n"), "damaged");
        VERIFY_CONTAINS(errorFor("<svg><rect"), "damaged");

        // Only the header of this bitmap claims the size, so the refusal comes before decoding.
        QFile bitmap(folder.filePath("small.bmp"));
        QVERIFY(pictureFrom({"#"}).save(bitmap.fileName()) && bitmap.open(QIODevice::ReadOnly));
        QByteArray huge = bitmap.readAll();
        for (const int offset : {18, 22})
            qToLittleEndian<qint32>(10'001, huge.data() + offset);
        VERIFY_CONTAINS(errorFor(huge), "100 megapixels");
    }

    void lettersAreSeparatePieces()
    {
        if (QFontDatabase::families().isEmpty())
            QSKIP("no font is installed");
        const GridPtr grid = Grid::create({"square", 60, 60});
        QCOMPARE(fitMask(*grid, textPicture("L O\nT", {}), {}).pieces, 3);
        VERIFY_CONTAINS(errorOf([] { textPicture(" \n", {}); }), "empty");
        VERIFY_CONTAINS(errorOf([] { textPicture(QString::fromUcs4(U"A\U00012399"), {}); }),
                        "no installed font");
    }
};

MAZEWRIGHT_SUITE(OutlineTest)

} // namespace mazewright

#include "outlinetest.moc"

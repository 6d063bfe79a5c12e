#include "formats/scan/decodepicture.h"
#include "paintedmazes.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

#include <QBuffer>
#include <QtEndian>

namespace mazewright {

/// The kinds of picture file, and their quirks.
class DecodingTest : public QObject
{
    Q_OBJECT

    const Maze m_blocks = toBlocks(perfectMaze(12, 9));

private slots:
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

    void symbolsAndNestedPicturesAreDrawnInTheirPlace()
    {
        const auto mazeOf = [](const QByteArray &content) {
            return mazeFrom("<svg viewBox='0 0 32 32'><g fill='none' stroke='black'><path "
                            "d='M11 1H31V31M21 31H1V1'/>"
                            + content + "</g></svg>");
        };
        const Maze maze = mazeOf("<path d='M1 11H21M11 21H31'/>");
        QVERIFY(mazeOf("<symbol id='w'><path d='M0 0H20'/></symbol><use href='#w' x='1' y='11'/>"
                       "<use href='#w' x='11' y='21'/>")
                == maze);
        QVERIFY(mazeOf("<clipPath id='c'><rect fill='black' width='32' height='32'/></clipPath>"
                       "<path d='M1 11H21M11 21H31'/>")
                == maze);
        const QByteArray doubled =
            "viewBox='2 2 60 60'><path stroke-width='2' d='M2 22H42M22 42H62'/>";
        const QByteArray place = " x='1' y='1' width='30' height='30' ";
        QVERIFY(mazeOf("<svg" + place + doubled + "</svg>") == maze);
        QVERIFY(mazeOf("<symbol id='w' " + doubled + "</symbol><use href='#w'" + place + "/>")
                == maze);
    }

    void whatIsNotReadIsNamed_data()
    {
        const Maze maze = perfectMaze(5, 4);
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("our own model") << encodedAs("stl", maze).bytes << "an STL model";
        QTest::newRow("a model as text")
            << QByteArray("solid a\n" + QByteArray("facet normal 0 0 1\n").repeated(9))
            << "an STL model";
        QTest::newRow("our own graph") << encodedAs("graph", maze).bytes << "nodes and links";
        QTest::newRow("a bare GeoJSON shape")
            << QByteArray(R"({"type": "LineString", "coordinates": [[0.5, 1.5], [3.5, 1.25]]})")
            << "GeoJSON";
        QTest::newRow("GeoJSON") << QByteArray(
            R"({"type": "FeatureCollection", "features": [{"geometry": {"coordinates":
                   [[0.5, 1.5, 2], [3.5, 1.5, 2], [3.5, 7.25, 2]]}}]})")
                                 << "GeoJSON";
        QTest::newRow("a web page")
            << QByteArray("<html><body><svg><path d='M1 1H8'/></svg></body></html>") << "web page";
        QTest::newRow("a terminal's output")
            << encodedAs("text", m_blocks).bytes.replace("S", "\x1b[32mS\x1b[0m") << "colour codes";
        QTest::newRow("newer colours")
            << QByteArray("<svg viewBox='0 0 9 9'><path stroke='hsl(9,9%,9%)' d='M1 1H8'/></svg>")
            << "colours in hsl()";
    }

    void whatIsNotReadIsNamed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(bytes); }), cause);
    }

    void aWebPIsReadUnlessItIsCutShort()
    {
        QBuffer buffer;
        QVERIFY(paintedTiles(m_blocks, 8, Qt::black, Qt::white).save(&buffer, "WEBP"));
        QVERIFY(withoutEnds(mazeFrom(buffer.data())) == withoutEnds(m_blocks));
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(buffer.data().chopped(99)); }), "cut short");
    }

    void anythingMayFollowTheFirstFrameOfAGif()
    {
        const QByteArray gif =
            QByteArray::fromHex("47494638396101000100800000000000ffffff21f9040000000000"
                                "2c00000000010001000002024401003b");
        QCOMPARE(decodePicture(gif + QByteArray(40, 'x')).size(), QSize(1, 1));
        VERIFY_CONTAINS(errorOf([&] { decodePicture(gif.chopped(3)); }), "cut short");
    }
};

MAZEWRIGHT_SUITE(DecodingTest)

} // namespace mazewright

#include "decodingtest.moc"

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
};

MAZEWRIGHT_SUITE(DecodingTest)

} // namespace mazewright

#include "decodingtest.moc"

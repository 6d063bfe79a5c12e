#include "spelttiles.h"
#include "support/suite.h"

namespace mazewright {

/// Thin walls drawn in characters, as other programs and people draw them.
class WallArtTest : public QObject, SpeltTiles
{
    Q_OBJECT

private slots:
    void artMayHaveLabelsThingsAndNoLonePosts()
    {
        const Maze bare = withoutEnds(mazeFrom("+--+--+--+\n|        |\n+  +  +--+\n|        |\n+  "
                                               "+  +  +\n|        |\n+--+--+--+\n"));
        const Maze busy = mazeFrom(
            "+--+--+--+\n|7 R8  9 |\n+     +--+\n|A  A  B |\n+  +  +  +\n|B  C  D |\n+--+--+--+\n");
        QVERIFY(withoutEnds(busy) == bare);
    }

    void stepsMayBeCountedThroughTheGaps()
    {
        QVERIFY(mazeFrom("+---+---+\n| 0 1 2 |\n+---+ 3 +\n| 6 5 4 |\n+---+---+\n")
                == mazeFrom("+---+---+\n|       |\n+---+   +\n|       |\n+---+---+\n"));
    }

    void theCornersOfArtMayBeRounded()
    {
        QVERIFY(mazeFrom(".--+--+--.\n|     |  |\n+  +  +  +\n|  |     |\n'--+--+--'\n")
                == mazeFrom("+--+--+--+\n|     |  |\n+  +  +  +\n|  |     |\n+--+--+--+\n"));
    }

    void artMayBeSavedAsATable()
    {
        const QByteArray art = encodedAs("text", m_thin).bytes;
        QByteArray table;
        for (const char character : art)
            table.append(character).append(character == '\n' ? "" : ",");
        QVERIFY(mazeFrom(table) == mazeFrom(art));
        QVERIFY(mazeFrom("My maze\n" + QByteArray(table).replace(",", ", ")) == mazeFrom(art));
        QVERIFY(mazeFrom(QByteArray(art).replace('+', '#')) == mazeFrom(art));
        const QByteArray spaced = QByteArray(art).replace("---", " - ");
        QVERIFY(mazeFrom(spaced) == mazeFrom(art));
        QVERIFY(mazeFrom(table.replace(' ', "").replace(',', ';')) == mazeFrom(art));
    }

    void aSecondDrawingFurtherDownIsPassedOver()
    {
        const QByteArray art = encodedAs("text", m_thin).bytes;
        QVERIFY(mazeFrom(art + "Steps: 12\nCost: 30\nSolved:\n" + art) == mazeFrom(art));
        QVERIFY(mazeFrom(art + "\nSteps: 12\n\nSolved:\n" + art) == mazeFrom(art));
    }

    void aLetterMayStandInTheWayIn()
    {
        QVERIFY(mazeFrom("+--+--+\nH  |  |\n+  +  +\n|     .\n+--+--+\n")
                == mazeFrom("+--+--+\n   |  |\n+  +  +\n|      \n+--+--+\n"));
    }

    void aFrameIsNoMazeOfOneCell()
    {
        VERIFY_CONTAINS(errorOf([] { mazeFrom("+-----+\n|S*** |\n|  *  |\n|F**  |\n+-----+\n"); }),
                        "one frame");
    }

    void aLonePlayerIsTheStart()
    {
        QCOMPARE(mazeFrom("+--+--+\n|  |p |\n+  +  +\n|g    |\n+--+--+\n").ends().start, CellId(1));
    }

    void theBorderMayBeAPlainLine()
    {
        const QByteArray inner = "|   | |\n+ +-+ +\n|     |\n+-+ + +\n|   | |\n";
        const Maze maze = mazeFrom("+-+-+-+\n" + inner + "+-+-+-+\n");
        QVERIFY(mazeFrom("-------\n" + inner + "-------\n") == maze);
        QVERIFY(mazeFrom("-------\n" + inner + "+-+-+-+\n") == maze);
        QVERIFY(mazeFrom("+-----+\n" + inner + "+-----+\n") == maze);
    }

    void strokesInAWideFrameAreTiles()
    {
        const QByteArray text = "+-----------+\n|S  |       |\n|   |  --+  |\n|        |  |\n"
                                "|----+   |  |\n|        | G|\n+-----------+\n";
        QVERIFY(mazeFrom(text) == mazeFrom(text, {.wallCharacters = "+-|"}));
    }

    void unevenPostsMayBeTiles()
    {
        const QByteArray text = "+--+----+\n|  |    |\n|  +-  -+\n|       |\n+-------+\n";
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(text); }), "not evenly spaced");
        QCOMPARE(mazeFrom(text, {.wallCharacters = "+-|"}).grid().columns(), 9);
    }

    void aLetterMayHideAnUnderscore()
    {
        const Maze maze = mazeFrom("+-+-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+\n");
        QVERIFY(mazeFrom(" _____\n|S|  G|\n|_____|\n") == maze);
        QVERIFY(mazeFrom(" ________\n|S |   _G|\n|________|\n") == maze);
        QVERIFY(mazeFrom(" S____\n| |  G|\n|_____|\n")
                == mazeFrom("+ +-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+\n"));
        VERIFY_CONTAINS(errorOf([] { mazeFrom(" _____\n|S|  S|\n|_____|\n"); }), "second start");
    }

    void lettersAtTheDoorsOfUnderscoresAreTheEnds()
    {
        QVERIFY(mazeFrom(" E\n_ _____\n| |_  |\n|____ |\n     S\n")
                == mazeFrom("+ +-+-+\n|G|   |\n+ +-+ +\n|    S|\n+-+-+ +\n"));
        QVERIFY(mazeFrom(" A____\n| |  B|\n|_____|\n") == mazeFrom(" S____\n| |  G|\n|_____|\n"));
        QVERIFY(mazeFrom("   _____\nE   |_  |\n  |_____  S\n")
                == mazeFrom(" _____\nE |_  |\n|_____S\n"));
        QVERIFY(mazeFrom(" _____\nE |_  |\n|_____S\n")
                == mazeFrom("+-+-+-+\n G|   |\n+ +-+ +\n|    S \n+-+-+-+\n"));
    }

    void anyLettersMayStandAboveAndBelowTheGaps()
    {
        QVERIFY(mazeFrom("  A\n+   +---+\n|       |\n+---+   +\n|       |\n+---+   +\n      B\n")
                == mazeFrom("+   +---+\n| S     |\n+---+   +\n|     G |\n+---+   +\n"));
    }
};

MAZEWRIGHT_SUITE(WallArtTest)

} // namespace mazewright

#include "wallarttest.moc"

#include "spelttiles.h"
#include "support/suite.h"

namespace mazewright {

/// Which lines of a text are rows of tiles, and which are titles, sizes, rules or remarks.
class CaptionTest : public QObject, SpeltTiles
{
    Q_OBJECT

private slots:
    void noRowIsLeftOut_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("rows");
        QTest::newRow("only floors") << QByteArray("#,#,#,#\n#, , ,#\n#, ,#,#\n , , , \n") << 4;
        QTest::newRow("a strange mark first") << QByteArray("I00\n110\n00X\n") << 3;
        QTest::newRow("a strange mark last") << QByteArray("XXXX\nX___\n_SX_\nXXX_\nG__C\n") << 5;
        QTest::newRow("nor are places past the size")
            << QByteArray("4 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0\n0 0\n3 4\n") << 4;
        QTest::newRow("nor a size as wide as the rows")
            << "4 12\n1S11\n" + QByteArray("1001\n1011\n").repeated(5) + "1G11\n"
            << 12;
        QTest::newRow("but a size is none") << QByteArray("3 3\n# R #\n# . .\nC . #\n") << 3;
    }

    void noRowIsLeftOut()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, rows);
        QCOMPARE(mazeFrom(text).grid().rows(), rows);
    }

    void aHeadingMayBeginAsAnotherFormatDoes()
    {
        const QByteArray rows = "#######\n#S    #\n# ### #\n#    G#\n#######\n";
        for (const QByteArray heading :
             {"width 7\nheight 5", "Height = 5\nWidth = 7", "Type perfect", "WIDTH 7 HEIGHT 5",
              "map", "[Level 1]", "#1"})
            QVERIFY2(mazeOrNothingFrom(heading + '\n' + rows) == mazeFrom(rows), heading);
        QVERIFY(
            mazeFrom("width 7\nheight 5\n" + QByteArray(rows).replace('#', 'W').replace(' ', '.'))
            == mazeFrom(rows));
        QVERIFY(mazeFrom("height 5\nwidth 7\nmap\n" + rows) == mazeFrom(rows));
        QVERIFY(mazeFrom("height 2\nwidth 3\nSTS\nG@. \n")
                == mazeFrom(".#.\n.#.\n", {.format = "text"}));
    }

    void aTitleMayStandRightBetweenTwoLevels()
    {
        const QByteArray rows = "#######\n#S    #\n# ### #\n#    G#\n#######\n";
        QVERIFY(mazeFrom(rows + "Second level\n" + rows) == mazeFrom(rows));
    }

    void placesMayStandAroundBitsWithNoBorder()
    {
        const Maze maze = mazeFrom("...\n##.\n.#.\n.#.\n...\n");
        QVERIFY(withoutEnds(mazeFrom("5 3\n0 0 0\n1 1 0\n0 1 0 \n0 1 0\n0 0 0\n3 0\n"))
                == withoutEnds(maze));
        QVERIFY(withoutEnds(mazeFrom("3 3\n010\n010\n000\n2 0\n2 1\n"))
                == withoutEnds(mazeFrom(".#.\n.#.\n...\n")));
    }

    void aRuleAboveNumbersIsNoWall()
    {
        QVERIFY(!mazeOrNothingFrom(
            "#,#,#,#,#,#\n3,4,4,3,2,1\n2,3,1,2,4,2\n1,1,4,3,2,4\n1,2,2,4,3,3\n"));
    }

    void wallsAtDifferentIndentsAreNoComment()
    {
        const QByteArray text = "S    #   \n# ## # # \n   #   # \n # ##### \n   #     \n # # ####\n"
                                "   # #   \n # # # # \n #     #G\n";
        QVERIFY(mazeFrom(text) == mazeFrom(QByteArray(text).replace(' ', '.')));
    }

    void aStatedSizeKeepsALastRowOfFloors()
    {
        const QByteArray floors = QByteArray(15, ' ') + '\n';
        QCOMPARE(mazeFrom("15 12\n" + tiles("#", " ") + floors.repeated(3)).grid().rows(), 12);
    }

    void aTitleThatBeginsLikeABorderIsNoRow()
    {
        for (const QByteArray title : {"############ Map\n", "########### Map\n", "### Map ###\n"})
            QVERIFY2(mazeFrom(title + tiles("#", " ")) == m_blocks, title);
    }

    void aPlaceUnderTheSizeIsNoSecondSize()
    {
        const QByteArray padding = QByteArray(15, ' ') + '\n';
        QCOMPARE(mazeFrom("15 11\n12 15\n" + tiles("#", " ") + padding).grid().rows(), 11);
    }

    void aLetterAfterAnOpenLastRowDropsNoRow()
    {
        const QByteArray rows = tiles("X", "O").chopped(16);
        QCOMPARE(mazeFrom(rows + "XOOOXOXOOOOOOXOZ\n").grid().rows(), 11);
        QCOMPARE(mazeFrom(tiles("x", "o").chopped(16) + "xoxxxkowxxxxxox\n").grid().rows(), 11);
    }

    void aRowOfWordsBetweenTwoBordersIsNoTitle()
    {
        Maze maze = m_blocks;
        for (int x = 0; x < 15; ++x) {
            maze.setSolid(maze.grid().cellAt({x, 4}), x != 1);
            maze.setSolid(maze.grid().cellAt({x, 6}), x != 13);
        }
        const QByteArray text = tableOf(maze, ",", [&](Position at) {
            return QByteArray(maze.isSolid(maze.grid().cellAt(at)) ? "TRUE" : "FALSE");
        });
        QVERIFY(mazeFrom(text) == maze);
    }

    void whatSetsAMazeOffIsNoPartOfIt_data()
    {
        const QByteArray rows = tiles("#", " ");
        const QByteArray bits = tiles("1", "0");
        QByteArray numbered;
        for (int y = 0; y < 11; ++y)
            numbered += QByteArray::number(y).rightJustified(2) + ' ' + bits.mid(16 * y, 16);
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("underline") << "Maze\n---------------\n" + rows;
        QTest::newRow("two rules") << "===============\n" + rows + "===============\n";
        QTest::newRow("rule below") << bits + "---------------\n";
        QTest::newRow("banner") << "###############\n#   LEVEL 1   #\n###############\n\n" + rows;
        QTest::newRow("uneven banner")
            << "###############\n#   LEVEL 1   #\n##############\n\n" + rows;
        QTest::newRow("ruler") << "012345678901234\n" + rows;
        QTest::newRow("ruler over bits") << "123456789012345\n" + bits;
        QTest::newRow("numbered bits") << numbered;
        QTest::newRow("tabs") << '\t' + rows.chopped(1).replace('\n', "\n\t");
        for (const QByteArray before : {" ", "    "}) {
            for (const QByteArray wall : {"#", "X"}) {
                QTest::addRow("'%s' before %s", before.constData(), wall.constData())
                    << before + tiles(wall, " ").chopped(1).replace('\n', '\n' + before);
            }
        }
    }

    void whatSetsAMazeOffIsNoPartOfIt()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(mazeFrom(text) == m_blocks);
    }

    void numberedRowsMayBeCalledCsv()
    {
        const QByteArray numbered = "0|#####\n1|#S  #\n2|### #\n3|#G  #\n4|#####\n";
        QCOMPARE(mazeFrom(numbered, {.format = "csv"}).grid().columns(), 5);
    }

    void aFreeColumnThatIsMeantIsKept()
    {
        const QByteArray rows = "  " + tiles("#", " ").chopped(1).replace('\n', "\n  ");
        const Maze named = mazeFrom(rows, {.wallCharacters = "#"});
        QCOMPARE(named.grid().columns(), 17);
        QVERIFY(mazeFrom(encodedAs("text", named).bytes) == named);
        QCOMPARE(mazeFrom('S' + rows.mid(1)).grid().columns(), 17);
    }

    void aTabBeforeEachRowPartsNothing()
    {
        const QByteArray rows = "#####\n  # #\n# # #\n#    \n#####\n";
        QVERIFY(mazeFrom('\t' + rows.chopped(1).replace('\n', "\n\t")) == mazeFrom(rows));
    }

    void notesMayStandAroundASmallMaze()
    {
        QVERIFY(mazeFrom("+---+   +  <- in\n|       |\n+   +---+  <- out\n")
                == mazeFrom("+---+   +\n|       |\n+   +---+\n"));
        QVERIFY(mazeFrom(" S\n# ###\n#   #\n### #\n   G\n") == mazeFrom("#S###\n#   #\n###G#\n"));
        QVERIFY(mazeFrom("#######\nS     #   my maze\n#####G#\n")
                == mazeFrom("#######\nS     #\n#####G#\n"));
        QVERIFY(mazeFrom("Start\n# #\n# #\n# #\nExit\n") == mazeFrom("#S#\n# #\n#G#\n"));
    }

    void aWordInTheSecondRowIsNoBanner()
    {
        const QByteArray top = "#######\n#Key  #\n#S# # #\n";
        const QByteArray rest = "### # #\n#    G#\n#######\n";
        QVERIFY(mazeFrom(top + '\n' + rest) == mazeFrom(top + rest));
    }

    void aFewDigitsThatCountUpAreTiles()
    {
        QCOMPARE(mazeFrom("12345\n10001\n10101\n10001\n11111\n").grid().rows(), 5);
    }

    void remarksAndASolvedCopyMayFollowTheMaze()
    {
        const QByteArray rows = tiles("X", " ");
        const QByteArray remarks =
            "\n# Solved by keeping left,\n# which takes some turns\nRoute: EESSW\n";
        QVERIFY(mazeFrom(rows + remarks + rows) == m_blocks);
    }

    void aSheetMayPadTheSizeAndThePlaces()
    {
        const QByteArray padding = QByteArray(13, ',') + '\n';
        const QByteArray sheet =
            "15," + padding + "11," + padding + tiles("1", "0", ",") + "9,13" + padding;
        QVERIFY(withoutEnds(mazeFrom(sheet)) == withoutEnds(m_blocks));
    }

    void starsAboveAndBelowAreWalls()
    {
        const QByteArray rows = "# ###### #\n#S       #\n# ###### #\n#       G#\n######## #\n";
        QVERIFY(mazeFrom("**********\n" + rows + "**********\n")
                == mazeFrom("##########\n" + rows + "##########\n"));
    }

    void notesBesideTheRowsAreNoTiles_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("bare");
        QTest::newRow("a key") << QByteArray(
            "#######  Key:\n#S#   #  # is a wall\n# # # #  S is the start\n#   #G#\n#######\n")
                               << QByteArray("#######\n#S#   #\n# # # #\n#   #G#\n#######\n");
        QTest::newRow("arrows") << QByteArray(
            "  #######\n->  #   #\n  # # # #\n  #   #  ->\n  #######\n")
                                << QByteArray("#######\nS #   #\n# # # #\n#   # G\n#######\n");
        QTest::newRow("the way in is the later gap")
            << QByteArray("     #######\nEXIT   #   #\n     # # # #\n     #   #   <= Start\n     "
                          "#######\n")
            << QByteArray("#######\nG #   #\n# # # #\n#   # S\n#######\n");
        QTest::newRow("bits") << QByteArray(
            "1111111 // north\n1010001\n1010101 // middle\n1000101\n1111111\n")
                              << QByteArray("#######\n# #   #\n# # # #\n#   # #\n#######\n");
        QTest::newRow("short words that touch")
            << QByteArray("   #######\nOUT..#...#\n   #.#.#.#\n   #...#..IN\n   #######\n")
            << QByteArray("#######\nG #   #\n# # # #\n#   # S\n#######\n");
        QTest::newRow("spaced bits, one door named")
            << QByteArray("1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1\n1 0 0 0 0 <- start\n1 1 1 1 1\n")
            << QByteArray("###G#\n#   #\n# ###\n#   S\n#####\n");
        QTest::newRow("above and below") << QByteArray(
            "Exit\n ^\n# #####\n# #   #\n# # # #\n#   # #\n##### #\n     ^\n     |\n   Start\n")
                                         << QByteArray(
                                                "#G#####\n# #   #\n# # # #\n#   # #\n#####S#\n");
        QTest::newRow("in a comment")
            << QByteArray("/*\n * #######\n * #S#   #\n * # # # #\n * #   #G#\n * #######\n */\n")
            << QByteArray("#######\n#S#   #\n# # # #\n#   #G#\n#######\n");
        QTest::newRow("comments that begin as walls do")
            << QByteArray(
                   "#####  # top\n#S#G#  # one\n# # #  # two\n#   #  # three\n#####  # bottom\n")
            << QByteArray("#####\n#S#G#\n# # #\n#   #\n#####\n");
        QTest::newRow("numbers at the right")
            << QByteArray("##### 0\n#S#G# 1\n# # # 2\n#   # 3\n##### 4\n")
            << QByteArray("#####\n#S#G#\n# # #\n#   #\n#####\n");
        QTest::newRow("named rows of thin walls")
            << QByteArray("Row 8: +--+--+\nRow 9: |S |G |\nRow 10: +  +  +\nRow 11: |     |\nRow "
                          "12: +--+--+\n")
            << QByteArray("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n");
        QTest::newRow("thin walls")
            << QByteArray("      +--+--+--+\nout <-   |     |\n      +  +  +  +\n      |     |    "
                          "<- in\n      +--+--+--+\n")
            << QByteArray("+--+--+--+\nG  |     |\n+  +  +  +\n|     |  S\n+--+--+--+\n");
    }

    void notesBesideTheRowsAreNoTiles()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, bare);
        QVERIFY(mazeFrom(text) == mazeFrom(bare));
    }

    void aRoomInALargerMapIsNotCutOutOfIt()
    {
        const QByteArray room = "<#####>\n<#   #>\n<# # #>\n<#   #>\n<## ##>\n";
        for (const char *ground : {"00", "..", "TG", "~~"}) {
            const QByteArray sides = QByteArray(room).replace('<', ground).replace('>', ground);
            const QByteArray around = sides + QByteArray(ground).repeated(5).chopped(1) + '\n';
            QCOMPARE(mazeFrom(sides, {.wallCharacters = "#"}).grid().columns(), 9);
            QCOMPARE(mazeFrom(around, {.wallCharacters = "#"}).grid().columns(), 9);
        }
    }

    void tilesBesideTheBorderAreNoNotes()
    {
        const Maze framed = mazeFrom("S\n # ###\n #   #\n ### #\n #   #\n ### #\n     G\n");
        QCOMPARE(framed.grid().rows(), 7);
        QCOMPARE(framed.ends().start, 0U);
        QCOMPARE(mazeFrom("  #####\nS     #\n  # # #\n  # #   G\n  #####\n").grid().columns(), 9);
    }
};

MAZEWRIGHT_SUITE(CaptionTest)

} // namespace mazewright

#include "captiontest.moc"

#include "spelttiles.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

/// Which tiles are the walls, and when that is asked.
class JudgingTest : public QObject, SpeltTiles
{
    Q_OBJECT

private slots:
    void twoPerfectMazesDoNotYieldToABetterFit()
    {
        const auto perfect = [](int seed) {
            return Proposal{.maze = withoutEnds(withClosedBorder(perfectMaze(7, 5, seed))),
                            .fit = Proposal::FairFit};
        };
        Judge judge({});
        judge.add({.maze = withLoops(perfect(1).maze)});
        judge.add(perfect(1));
        judge.add(perfect(2));
        QVERIFY(!judge.hasWinner());
    }

    void dashesMayBeTheWallsAroundAPath()
    {
        const QByteArray text =
            "SPPP--PPP\n---P--P--\nPPPPPPPPP\nP---P---P\nP-PPPPP--\n--P---PPG\n";
        QVERIFY(mazeFrom(text) == mazeFrom(text, {.wallCharacters = "-"}));
    }

    void aPlainLegendOpensWithNoBorderAndNoSolution_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("marked") << QByteArray("SXX..\n..X.X\n.X...\nXXXXX\n....G\n");
        QTest::newRow("winding") << QByteArray(
            "0001000\n1101010\n0001010\n0111110\n0100000\n0111010\n0000010\n");
        QTest::newRow("scattered") << QByteArray(
            "00111111\n00001010\n00110010\n00111010\n00010010\n00101001\n11101101\n01001000\n");
    }

    void aPlainLegendOpensWithNoBorderAndNoSolution()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(mazeFrom(text) == mazeFrom(text, {.wallCharacters = "X1"}));
    }

    void bitsWhoseUsualFloorLiesInPiecesAreAskedAbout()
    {
        QCOMPARE(candidatesFor("000001\n111111\n001000\n101101\n101101\n").size(), 2U);
    }

    void wallsListedInASquareAreOfferedBothWaysRound()
    {
        QCOMPARE(candidatesFor(R"({"size": 5, "walls": [[0, 1], [1, 1], [3, 2]]})").size(), 2U);
        VERIFY_CONTAINS(errorOf([] { mazeFrom(R"({"size": 5, "walls": [[0, 1], [5, 1]]})"); }),
                        "outside the 5 x 5 tiles");
    }

    void wallsListedByXAndYLeaveNoDoubt()
    {
        const Loaded loaded =
            decodePuzzle(R"({"size": 3, "walls": [{"x": 1, "y": 0}, {"x": 1, "y": 1}]})", "a.json");
        QVERIFY(loaded.puzzle.maze == mazeFrom(".#.\n.#.\n...\n"));
        QVERIFY(loaded.notes.empty());
    }

    void aTableOfTileIdsMayHaveSeveralKindsOfWall()
    {
        const Maze maze = withoutEnds(toBlocks(withLoops(withClosedBorder(perfectMaze(9, 7)))));
        const auto table = [&maze](const QByteArrayList &walls, const QByteArray &floor) {
            return tableOf(maze, ",", [&](Position at) {
                return maze.isSolid(maze.grid().cellAt(at))
                           ? walls[(at.x + 3 * at.y) % walls.size()]
                           : floor;
            });
        };
        QVERIFY(mazeFrom(table({"3", "4", "0"}, "-1")) == maze);
        QVERIFY(mazeFrom(table({"4", "1610612740", "-2147483644"}, "-1")) == maze);
        QVERIFY(mazeFrom(table({"20", "20", "20", "20", "20", "20", "21"}, "5")) == maze);
        QVERIFY(mazeFrom(table({"20", "21", "22"}, "5")) == maze);
        QByteArray twoFloors = table({"20", "20", "20", "20", "21"}, "5");
        QVERIFY(mazeOrNothingFrom(twoFloors.replace("5,5,5", "5,6,5")).value_or(maze) == maze);
        const QByteArrayList pieces = QByteArray("33 34 35 36 37 38 39 40 41 42 43").split(' ');
        QVERIFY(mazeOrNothingFrom(table(pieces, "7")).value_or(maze) == maze);
    }

    void onesThatAloneJoinTheEndsAreTheWay()
    {
        QVERIFY(mazeFrom("S11011111\n001000101\n11111110E\n")
                == mazeFrom("S..#.....\n##.###.#.\n.......#G\n"));
    }

    void aClosedBorderOfZerosIsAWall()
    {
        QVERIFY(mazeFrom("00000\n01110\n01000\n02130\n00000\n")
                == mazeFrom("#####\n#   #\n# ###\n#S G#\n#####\n"));
    }

    void amongCostsMinusOneIsTheWall()
    {
        QVERIFY(mazeFrom("2,2,2,2,2\n2,-1,-1,9,2\n2,3,1,-1,2\n2,1,9,3,2\n2,2,2,2,2\n")
                == mazeFrom(".....\n.##..\n...#.\n.....\n.....\n"));
        QVERIFY(mazeFrom("1,-1,1,3,1,3,1\n1,-1,1,-1,-1,-1,1\n3,1,3,-1,3,1,3\n-1,-1,5,-1,5,-1,-1\n1,"
                         "3,1,-1,1,3,1\n1,-1,-1,-1,-1,-1,1\n3,1,3,1,3,1,3\n")
                == mazeFrom(".#.....\n.#.###.\n...#...\n##.#.##\n...#...\n.#####.\n.......\n"));
    }

    void aMarkedMazeOpensThoughItsStartIsWalledIn()
    {
        const Maze maze = mazeFrom(
            "0111111110\n1210010001\n1101001011\n0001100001\n1010010110\n1001100031\n0111111110\n");
        QVERIFY(maze.isSolid(1) && maze.ends() == Ends({11, {58}}));
    }

    void theBorderMayHaveAnInitialOfItsOwn()
    {
        const QByteArray text = tableOf(m_blocks, " ", [this](Position at) {
            const CellId tile = m_blocks.grid().cellAt(at);
            const char *wall = m_blocks.grid().borderSides(tile).isEmpty() ? "A" : "W";
            return QByteArray(m_blocks.isSolid(tile) ? wall : "P");
        });
        QVERIFY(mazeFrom(text) == m_blocks);
    }

    void namingTheWallsMakesEveryOtherLetterAFloor()
    {
        QVERIFY(mazeFrom(tiles("T", "S", ","), {.wallCharacters = "T"}) == m_blocks);
    }

    void aClosedBorderAroundMarkedEndsIsNoRoad()
    {
        const QByteArray text = "-------------\n-A+-+++++++--\n--+-+-++++++-\n-++-+-----++-\n"
                                "-+--+-++++-+-\n-++++-+-++++-\n-+-++++-+-+B-\n-------------\n";
        QVERIFY(mazeFrom(text) == mazeFrom(text, {.wallCharacters = "-"}));
    }

    void numbersThatStandAloneAreThingsAndNoTextures()
    {
        const QByteArray plain =
            "1111111111\n1000000001\n1011011101\n1000000001\n1011101101\n1000000001\n1111111111\n";
        QVERIFY(withoutEnds(mazeFrom(QByteArray(plain).replace("1000000001", "1050050051")))
                == mazeFrom(plain));
        QVERIFY(mazeFrom(QByteArray(plain).replace("01110", "05550").replace("0110", "0550"))
                == mazeFrom(plain));
    }

    void aWideMarginIsNoReasonForDoubt()
    {
        const QByteArray margin = QByteArray("0").repeated(23).append('\n').repeated(4);
        QByteArray rows = "0000" + tiles("1", "0").replace('\n', "0000\n0000").chopped(4);
        const Maze maze = mazeFrom(margin + rows.replace("10001", "10401") + margin);
        QVERIFY(maze.isFree(0) && maze.isSolid(maze.grid().cellAt({4, 4})));
    }

    void aFieldOfObstaclesIsNeverReadInsideOut()
    {
        QVERIFY(rc::check([] {
            Maze field(Grid::create({"blocks", anyNumber(6, 20), anyNumber(6, 20)}),
                       Maze::Fill::Empty);
            Random random(anySeed());
            const int percent = anyNumber(10, 40);
            for (CellId tile = 0; tile < field.grid().cellCount(); ++tile)
                field.setSolid(tile, random.chance(percent));
            const std::optional<Maze> read = mazeOrNothingFrom(encodedAs("csv", field).bytes);
            RC_ASSERT(withoutEnds(read.value_or(field)) == field);
        }));
    }

    void oneWallInAnOpenFieldIsNoCrackInTheRock()
    {
        const QByteArray open = QByteArray("*").repeated(30).append('\n').repeated(14);
        const QByteArray field = open + "****----------------------****\n" + open;
        VERIFY_CONTAINS(
            errorOf([&] { mazeFrom(QByteArray(field).replace(0, 1, "#").replace(99, 1, "$")); }),
            "not clearly a maze");
    }

    void aRingAroundWallsOfXIsAskedAbout()
    {
        VERIFY_CONTAINS(
            errorOf([] {
                mazeFrom(
                    "**********\n*XXX*XXXX*\n*X******X*\n*X******X*\n*XXXXXXXX*\n**********\n");
            }),
            "not clearly a maze");
    }

    void aBorderWithANumberOfItsOwnMakesNoTexturesOfTheRest()
    {
        const QByteArray text = tableOf(m_blocks, " ", [this](Position at) {
            const CellId tile = m_blocks.grid().cellAt(at);
            const char *wall = m_blocks.grid().borderSides(tile).isEmpty() ? "0" : "4";
            return QByteArray(m_blocks.isSolid(tile) ? wall : "1");
        });
        QVERIFY(mazeFrom(text) == m_blocks);
    }

    void aFewHashesAmongOtherWallsMayBeFloor()
    {
        QVERIFY(mazeFrom(tiles("x", " ").replace("x   x", "x###x")) == m_blocks);
    }

    void thingsInAHallAreNotTakenForWalls()
    {
        const QByteArray hall = "S#.~~#....\n..#..#..~.\n.#...#....\n...#.#~...\n........~.\n"
                                "#.~..#....\n...~..#...\n#.........\n.#...#..##\n.........G\n";
        QVERIFY(candidatesFor(hall).size() >= 2);
    }

    void aRecordForEachCellIsNoColumnOfTiles()
    {
        const QByteArray records("0 1 0 0 N E S W\n1 0 0 1 N E S W\n0 0 1 0 N E S W\n");
        QVERIFY(!mazeOrNothingFrom(records.repeated(27)));
    }

    void keysInTheCornersOfBitsAreNoWalls()
    {
        const Maze maze = mazeFrom("A 0 0 0 0 C\n0 1 1 0 1 0\n0 0 0 0 1 0\n1 1 0 1 1 0\n"
                                   "C 0 0 0 1 1\n1 1 1 0 0 X\n");
        QVERIFY(maze.isFree(maze.grid().cellAt({5, 0})) && maze.isFree(maze.grid().cellAt({0, 4})));
    }

    void threeThingsInsideABorderOfStarsAreNoWalls()
    {
        const Maze maze = toBlocks(withLoops(m_thin));
        QByteArray text = encodedAs("text", maze).bytes.replace('#', '*');
        for (const int row : {1, 3, 5})
            text[16 * row + 2 * row - 1] = '@';
        QVERIFY(withoutEnds(mazeFrom(text)) == maze);
    }

    void aBorderOfZerosAroundJoinedEndsIsNeverARoad()
    {
        const QByteArray text("0000000000000\n0S11101111110\n0001010000110\n0101011111110\n"
                              "0101001100000\n0111110111110\n0100010000000\n0111011111100\n"
                              "0000010001000\n01011101111E0\n0000000000000\n");
        const std::optional<Maze> read = mazeOrNothingFrom(text);
        QVERIFY(read ? read->isSolid(0) : !candidatesFor(text).empty());
    }

    void bitsThatJoinTheirEndsBothWaysRoundAreAskedAbout()
    {
        QCOMPARE(
            candidatesFor(
                "11110001\n01S10100\n01010101\n01011111\n10001110\n010000F1\n10010001\n10010011\n")
                .size(),
            2U);
    }

    void theCommonerOfTwoWallsIsAskedAboutIfItGivesTheWorseMaze()
    {
        QVERIFY(!mazeOrNothingFrom(
            "*%***%%%%\n**%*%%%*%\n**%*****%\n*%*%*%*%%\n%****%**%\n%*****%%%\n"));
    }

    void listedEndsThatNoWayJoinsStillTellWhatTheFloorIs()
    {
        const Maze maze = mazeFrom("6 6 0 0 5 5\n__X___\n__XX__\n_XXX__\n_XX___\n__XX__\n___X__\n");
        QVERIFY(maze.isFree(0) && maze.isSolid(2));
    }

    void aSolvedPlainGridIsNeverTurnedInsideOutUnasked()
    {
        QCOMPARE(candidatesFor("211111101\n001011010\n003101111\n111111111\n011100110\n"
                               "001001100\n111101110\n011101111\n100111100\n")
                     .size(),
                 2U);
    }

    void aRecordOfFlagsForEachCellIsNoNarrowMaze()
    {
        const QByteArray records = "1,1,0,0,1\n1,0,1,0,0\n0,0,0,0,0\n0,0,0,0,0\n1,0,0,1,0\n"
                                   "0,1,1,0,0\n0,0,1,0,1\n";
        QVERIFY(!mazeOrNothingFrom(records.repeated(7)));
    }

    void endsThatAreCutOffInOnesStandInAnOpenField()
    {
        const QByteArray field = "S1111111\n11101111\n10111101\n11111111\n11011011\n11111111\n"
                                 "10111011\n1111111E\n";
        QVERIFY(mazeFrom(field) == mazeFrom(field, {.wallCharacters = "0"}));
    }

    void aMazeOfOnesWithLoopsAndNoBorderIsNotReadInsideOut()
    {
        const Maze maze = toBlocks(withoutEnds(withLoops(withClosedBorder(perfectMaze(9, 7)))));
        QByteArray text;
        for (int y = 1; y < 14; ++y) {
            for (int x = 1; x < 18; ++x)
                text += maze.isFree(maze.grid().cellAt({x, y})) ? '1' : '0';
            text += '\n';
        }
        const std::optional<Maze> read = mazeOrNothingFrom(text);
        QVERIFY(!read || read->isFree(0));
    }

    void aFewBitsWithNoBorderAreNeverTurnedInsideOutUnasked()
    {
        QCOMPARE(candidatesFor("111100\n111110\n010111\n111110\n001111\n011011\n").size(), 2U);
    }

    void oneOfTwoFloorsIsOfferedAsTheWall()
    {
        const QByteArray text = "S.o.......\n..o...o...\n......o...\n..o...o...\n..o......G\n";
        QCOMPARE(
            std::ranges::count(candidatesFor(text), mazeFrom(QByteArray(text).replace('o', '#'))),
            1);
    }

    void aWayOfOnesWithDiagonalStepsIsNotTakenForAWall()
    {
        const QByteArray text = "010000000\n011111110\n000100010\n011101110\n010001000\n"
                                "000001110\n011110000\n000001111\n000000000\n";
        const Maze way = withoutEnds(mazeFrom(text, {.wallCharacters = "0"}));
        QCOMPARE(std::ranges::count(candidatesFor(text), way, withoutEnds), 1);
    }

    void blockedCorridorsInAClosedBorderOfOnesStillOpen()
    {
        Maze maze = m_blocks;
        for (const Position blocked : {Position{5, 3}, {9, 7}, {7, 5}})
            maze.setSolid(maze.grid().cellAt(blocked), true);
        QVERIFY(mazeFrom(tableOf(
                    maze, ",",
                    [&](Position at) { return maze.isSolid(maze.grid().cellAt(at)) ? "1" : "0"; }))
                == maze);
    }

    void onesThatFillAClosedBorderOfZerosAreNeverWallsUnasked()
    {
        const QByteArray text = "00000000000\n01111001110\n01011010110\n01110011010\n"
                                "00101001110\n01110101110\n00000000000\n";
        const Maze room = mazeFrom(text, {.wallCharacters = "0"});
        QVERIFY(mazeOrNothingFrom(text).value_or(room) == room);
    }
};

MAZEWRIGHT_SUITE(JudgingTest)

} // namespace mazewright

#include "judgingtest.moc"

#include "formats/walls/cellwalls.h"
#include "spelttiles.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

/// How tiles are spelt in text and code, and what only looks like them.
class SpellingTest : public QObject, SpeltTiles
{
    Q_OBJECT

private slots:
    void tilesAreReadHoweverTheyAreSpelt_data()
    {
        QJsonArray placed;
        QJsonArray listed;
        QJsonObject keyed;
        for (int y = 0; y < m_blocks.grid().rows(); ++y) {
            QJsonObject row;
            for (int x = 0; x < m_blocks.grid().columns(); ++x) {
                const bool isWall = m_blocks.isSolid(m_blocks.grid().cellAt({x, y}));
                placed.prepend(QJsonObject{{"x", x}, {"y", y}, {"wall", isWall}});
                row[QString::number(x)] = QJsonObject{{"wall", int(isWall)}};
                if (isWall)
                    listed.append(QJsonArray{y, x});
            }
            keyed[QString::number(y)] = row;
        }
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("words") << tiles("wall", "empty", ",");
        QTest::newRow("words in an array") << nested(tiles("'WALL'", "'PATH'", ","));
        QTest::newRow("escaped blocks") << nested(tiles(R"("\u2588\u2588")", R"("  ")", ","));
        QTest::newRow("minus one") << tiles("-1", "0", " ");
        QTest::newRow("parted by dashes") << tiles("1", "0", "-");
        QTest::newRow("three characters each") << tiles("000", " 1 ");
        QTest::newRow("padded lines of a sheet above")
            << QByteArray("Start,1" + QByteArray(13, ',') + "\nMaze" + QByteArray(14, ',') + '\n'
                          + tiles("1", "0", ","));
        QTest::newRow("a solution in arrows")
            << tiles("#", " ").replace("   ", ">>v").replace("# #", "#^#");
        QTest::newRow("line ends as dollars") << tiles("*", " ").replace("\n", "$\n");
        QTest::newRow("line ends spelt out") << tiles("m", "0").replace("\n", "\\n\n");
        QTest::newRow("dots") << tiles(".", " ");
        QTest::newRow("a string that starts at once")
            << QByteArray("let level = `" + tiles("*", ".").chopped(1) + "`;\n");
        QTest::newRow("objects with coordinates") << QJsonDocument(placed).toJson();
        QTest::newRow("objects under numbers") << QJsonDocument(keyed).toJson();
        QByteArray numbered = "   012345678901234\n";
        QByteArray framed = "┌───┐\n│ A title │\n";
        int line = 0;
        for (const QByteArray &row : tiles("#", ".").chopped(1).split('\n')) {
            numbered += QByteArray::number(line++).rightJustified(2) + '|' + row + '\n';
            framed += "│ " + row + " │\n";
        }
        QByteArray sheet = "Row,A,B,C,D,E,F,G,H,I,J,K,L,M,N,O\n";
        for (const QByteArray &row : tiles("1", "0", ",").chopped(1).split('\n'))
            sheet += QByteArray::number(sheet.count('\n')) + ',' + row + '\n';
        QTest::newRow("a sheet with a name in its corner") << sheet;
        QTest::newRow("numbered rows") << numbered;
        QTest::newRow("a drawn frame") << QByteArray(framed + "└───┘\n");
        QTest::newRow("a legend as wide as a row")
            << QByteArray("15x11* o1234567\n" + tiles("*", " "));
        QTest::newRow("a legend after the size") << QByteArray("11 15 X E S\n" + tiles("X", " "));
        QTest::newRow("a header as wide as a row")
            << QByteArray("0011 0015 00001\n" + tiles("X", "O"));
        QTest::newRow("an uneven indent") << tiles("1", "0").replace('\n', "\n\t");
        QTest::newRow("scattered things") << tiles("#", ".").replace("#...", "#&..");
        QTest::newRow("a path of P") << tiles("#", " ").replace("   ", "PPP");
        QTest::newRow("only the walls, listed")
            << QJsonDocument(QJsonObject{{"width", 15}, {"height", 11}, {"obstacles", listed}})
                   .toJson();
        QTest::newRow("a solution in blocks") << tiles("#", " ").replace("#   #", "#███#");
        QTest::newRow("a YAML list") << QByteArray(
            "maze:\n  - '" + tiles("#", " ").chopped(1).replace('\n', "'\n  - '") + "'\n");
        QTest::newRow("XML elements") << QByteArray(
            "<maze>\n  <row>" + tiles("1", "0", " ").chopped(1).replace('\n', "</row>\n  <row>")
            + "</row>\n</maze>\n");
        const auto wrapped = [](const QByteArray &rows, const QString &pattern) {
            QByteArray code;
            for (const QByteArray &row : rows.chopped(1).split('\n'))
                code += pattern.arg(code.count('\n')).arg(QString(row)).toUtf8() + '\n';
            return code;
        };
        QTest::newRow("a string in each statement")
            << wrapped(tiles("#", " "), R"(maze[%1] = "%2";)");
        QTest::newRow("a variable for each row") << wrapped(tiles("1", "0", ", "), "row%1 = [%2]");
        QTest::newRow("an object for each row") << QByteArray(
            '[' + wrapped(tiles("*", " "), R"({"row%1": "%2"},)").prepend('\n') + ']');
        QTest::newRow("plus signs in a table") << tiles("+", " ", ",");
        QTest::newRow("two numbers under digits") << QByteArray(tiles("1", "0") + "0 0\n");
        QTest::newRow("two numbers under the border") << QByteArray(tiles("1", "0", " ") + "0 0\n");
        QTest::newRow("minus one at the end") << QByteArray(tiles("1", "0") + "-1\n");
        QTest::newRow("a size above rows in brackets")
            << QByteArray("(11,15)\n[" + tiles("1", "0", ",").replace('\n', "]\n[").chopped(1));
        QTest::newRow("a rule at the end") << QByteArray(tiles("#", "_") + "***************\n");
        QTest::newRow("a call for each row") << wrapped(tiles("1", "0", ","), "m%1.append([%2])");
        QTest::newRow("rows in quotes")
            << QByteArray('"' + tiles("#", " ").replace('\n', "\"\n\"").chopped(1));
        QTest::newRow("strings that are joined") << QByteArray(
            "String m =\n\"" + tiles("#", " ").replace('\n', "\\n\" +\n\"") + "\";\n");
        QTest::newRow("a place under rows in brackets")
            << QByteArray('[' + tiles("1", "0", ",").replace('\n', "]\n[") + "0, 0]\n");
        QTest::newRow("above the places of a path")
            << QByteArray(tiles("#", " ") + "Path: [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]\n");
        QTest::newRow("zeros between spaces") << tiles("0", " ");
        QTest::newRow("two things called A")
            << tiles("#", " ").replace(17, 1, "A").replace(19, 1, "A");
        QTest::newRow("numbers set apart above")
            << QByteArray("3 3 5 5 9 9\n\n" + tiles("1", "0", " "));
        QTest::newRow("rows under their numbers") << QByteArray(
            "{\n" + wrapped(tiles("1", "0", ", "), R"("%1": [%2],)").chopped(2) + "\n}\n");
        QString halves;
        for (int y = 0; y < m_blocks.grid().rows(); y += 2) {
            for (int x = 0; x < m_blocks.grid().columns(); ++x) {
                const auto isWall = [&](int row) {
                    return int(row < 11 && m_blocks.isSolid(m_blocks.grid().cellAt({x, row})));
                };
                halves += QStringView(u" ▀▄█")[isWall(y) + 2 * isWall(y + 1)];
            }
            halves += u'\n';
        }
        QTest::newRow("half blocks") << halves.toUtf8();
        QTest::newRow("a wide sign and two spaces") << tiles("⬛", "  ");
        QTest::newRow("an emoji and two spaces") << tiles("🧱", "  ");
        QTest::newRow("bars and dashes") << tiles("|", " ").replace("||", "--");
        QTest::newRow("after a table of zeros") << QByteArray(
            "seen = " + nested(tiles("0", "0", ",")) + "\nmaze = " + nested(tiles("1", "0", ",")));
        QTest::newRow("above its solution")
            << QByteArray("Maze:\n" + tiles("#", " ") + "\nSolved:\n" + tiles("#", "*"));
        QTest::newRow("the first of two")
            << QByteArray(tiles("#", " ") + "\n#######\n#     #\n# # # #\n#     #\n#######\n");
        QTest::newRow("the first under its size") << QByteArray(
            "11 15\n" + tiles("1", "0", " ") + "5 3\n" + QByteArray("0 1 0\n").repeated(5));
    }

    void tilesAreReadHoweverTheyAreSpelt()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(mazeFrom(text) == m_blocks);
    }

    void anEmptyRoomIsNoTableOfTwoColumns()
    {
        const QByteArray room =
            "#########\n" + QByteArray("#       #\n").repeated(12) + "#########\n";
        QVERIFY(mazeFrom(QByteArray(room).replace('#', 'X')) == mazeFrom(room));
    }

    void sixColumnsWithAMarkAreNoListOfCells()
    {
        QVERIFY(mazeFrom("1 1 1 0 0 0\n1 0 0 0 0 1\n1 1 1 0 S 1\n0 0 0 0 1 0\n0 G 1 1 0 0\n")
                == mazeFrom("###...\n#....#\n###.S#\n....#.\n.G##..\n"));
        QVERIFY(mazeFrom("2,1,0,0,0,0\n0,0,0,1,1,0\n1,1,0,0,1,0\n1,0,1,0,1,3\n")
                == mazeFrom("S#....\n...##.\n##..#.\n#.#.#G\n"));
    }

    void aPairBesideLoneRowsIsNoMaze()
    {
        VERIFY_CONTAINS(
            errorOf([] { mazeFrom("row1 = [1, 1, 1]\nrow2 = [1, 0, 1]\nstack = [(1, 1)]\n"); }),
            "no array of rows");
    }

    void theRowsAfterADamagedOneAreNotTheMaze()
    {
        QByteArray rows = '[' + tiles("1", "0", ",").replace('\n', "]\n[").chopped(1);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(rows.remove(rows.indexOf("\n[") + 2, 2)); }),
                        "line 2");
    }

    void aListOfNamesIsNoDamagedMaze()
    {
        VERIFY_CONTAINS(errorOf([] { mazeFrom(R"({"lib": ["ES2020", "DOM", "DOM.Iterable"]})"); }),
                        "no array of rows");
        QVERIFY(!mazeOrNothingFrom(R"({"ids": [["0x303A", "0x1001"]]})"));
    }

    void listsAreNoGrids()
    {
        QByteArray graph;
        for (int node = 0; node < 25; ++node)
            graph += QString("%1 %2 %3\n").arg(node).arg(node % 5).arg(node / 5).toUtf8();
        for (int node = 0; node < 20; ++node)
            graph += QString("%1 %2\n").arg(node).arg(node + 5).toUtf8();
        VERIFY_CONTAINS(errorOf([] { mazeFrom("0 1\n1 2\n1 4\n2 3\n4 5\n5 6\n6 7\n"); }),
                        "a list of numbers");
        for (const QByteArray &list : {QByteArray("[[-1,0],[0,1],[1,0],[0,-1]]"),
                                       QByteArray(R"({"goals": [[2, 6], [5, 6], [7, 4], [7, 7]]})"),
                                       QByteArray("0,1,1,").repeated(90), graph})
            VERIFY_CONTAINS(errorOf([&] { mazeFrom(list); }), "a list of numbers");
        const QByteArray flags = tableOf(m_thin, "\n", [this](Position cell) {
            QByteArrayList sides;
            for (const Side side : SideSet::all(4))
                sides << QByteArray::number(wallsOf(m_thin, cell).has(side));
            return sides.join(' ');
        });
        QVERIFY(!mazeOrNothingFrom(flags));
        QVERIFY(
            !mazeOrNothingFrom(QByteArray(flags).replace(' ', "").replace('\n', " 0000 0010\n")));
    }

    void measurementsAreNoRowsOfDigits()
    {
        QByteArray table = "x,y\n";
        for (int row = 1; row < 30; ++row)
            table +=
                QByteArray::number(-237.716 / row) + ',' + QByteArray::number(row / 7.0) + '\n';
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(table); }), "no maze was found");
    }

    void ourOwnTextKeepsCorridorsThatAreThreeTilesWide()
    {
        const QByteArray text = tiles("###", "   ");
        const Maze maze = mazeFrom(text);
        QCOMPARE(maze.grid().columns(), text.indexOf('\n'));
        QCOMPARE(encodedAs("text", withoutEnds(maze)).bytes, text);
    }

    void spacedTilesMayBeIndented()
    {
        const QByteArray rows = tiles("#", " ", " ");
        for (const QByteArray indent : {" ", "    "})
            QVERIFY(mazeFrom(indent + rows.chopped(1).replace('\n', '\n' + indent)) == m_blocks);
    }

    void aListOfThingsLeavesOutTheFloor()
    {
        const auto listed = [this](int step) {
            QByteArrayList things;
            const auto add = [&](Position at, const char *type) {
                things << QString(R"({"x": %1, "y": %2, "type": "%3"})")
                              .arg(step * at.x)
                              .arg(step * at.y)
                              .arg(type)
                              .toUtf8();
            };
            add({1, 1}, "player");
            add({3, 1}, "sword");
            add({13, 9}, "exit");
            for (CellId tile = 0; tile < m_blocks.grid().cellCount(); ++tile) {
                if (m_blocks.isSolid(tile))
                    add(m_blocks.grid().position(tile), "wall");
            }
            return R"({"entities": [)" + things.join(",\n") + "]}";
        };
        const Maze maze = mazeFrom(listed(1));
        QVERIFY(withoutEnds(maze) == m_blocks && maze.ends() == Ends({16, {148}}));
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(listed(32)); }), "make no border");
    }

    void endsAreNoFloorsBetweenSpaces()
    {
        const QByteArray field = "A #   \n   # #\n #    \n#   # \n  #   \n#  # B\n";
        QVERIFY(mazeFrom("6,6,\n" + field)
                == mazeFrom(QByteArray(field).replace('A', 'S').replace('B', 'G')));
    }

    void stripesWithNoBorderAreNoSpacedTiles()
    {
        const QByteArray comb =
            " #   # S #\n" + QByteArray(" # # # # #\n").repeated(6) + "G  # #    \n";
        QCOMPARE(mazeFrom(comb).grid().columns(), 10);
        QCOMPARE(encodedAs("text", mazeFrom(comb)).bytes, comb);
    }

    void tilesWithCoordinatesMayComeColumnByColumn()
    {
        QByteArrayList columns;
        for (int x = 0; x < 15; ++x) {
            QStringList tiles;
            for (int y = 0; y < 11; ++y) {
                const bool isWall = m_blocks.isSolid(m_blocks.grid().cellAt({x, y}));
                tiles << QString(R"({"x": %1, "y": %2, "type": "%3", "seen": false})")
                             .arg(x)
                             .arg(y)
                             .arg(isWall ? "wall" : "path");
            }
            columns << '[' + tiles.join(u',').toUtf8() + ']';
        }
        QVERIFY(mazeFrom('[' + columns.join(',') + ']') == m_blocks);
    }

    void listedThingsNeedNoBorderWithinAStatedSize()
    {
        QVERIFY(mazeFrom(R"({"width": 4, "height": 3, "things": [{"x": 0, "y": 0, "type": "start"},
                             {"x": 1, "y": 0, "type": "wall"}, {"x": 1, "y": 1, "type": "wall"},
                             {"x": 2, "y": 1, "type": "goal"}]})")
                == mazeFrom("S#..\n.#G.\n....\n"));
    }

    void spacedTilesMayHaveManyDoorsOnTop()
    {
        Maze maze = m_blocks;
        for (const int x : {3, 5, 7, 9, 11})
            maze.setSolid(maze.grid().cellAt({x, 0}), false);
        QByteArray spaced;
        for (const char tile : encodedAs("text", maze).bytes)
            spaced += tile == '\n' ? QByteArray("\n") : QByteArray(1, tile) + ' ';
        QCOMPARE(mazeFrom(spaced).grid().columns(), 15);
    }

    void aClosedBorderOfDotsIsAWall()
    {
        Maze hall(Grid::create({"blocks", 40, 12}), Maze::Fill::Empty);
        QByteArray text;
        for (CellId tile = 0; tile < hall.grid().cellCount(); ++tile) {
            const auto [x, y] = hall.grid().position(tile);
            hall.setSolid(tile, !hall.grid().borderSides(tile).isEmpty() || (x == 25 && y < 8));
            text += QByteArray(hall.isSolid(tile) ? "." : " ") + (x == 39 ? "\n" : "");
        }
        QVERIFY(withoutEnds(mazeFrom(text)) == hall);
    }

    void aSmallLetterAmongFloorsOfItsCapitalIsNoEnd()
    {
        const Maze maze =
            mazeFrom("W,W,W,W,W,W\nW,P,P,p,P,W\nW,P,W,W,P,W\nW,P,P,W,S,W\nW,W,W,W,W,W\n");
        QCOMPARE(maze.ends().start, maze.grid().cellAt({4, 3}));
    }

    void aListedStartGoesWithAMarkedGoal()
    {
        const Maze maze =
            mazeFrom(R"({"start": [1, 3], "maze": [[1,1,1,1,1,1], [1,0,0,0,0,1], [1,0,1,1,0,1],
                                       [1,0,0,1,0,1], [1,1,2,1,0,1], [1,1,1,1,1,1]]})");
        QVERIFY(maze.ends() == Ends({maze.grid().cellAt({3, 1}), {maze.grid().cellAt({2, 4})}}));
    }

    void rowsMayShareOneLine()
    {
        for (const char *sign : {"/", "|", " | ", ";", ", ", " ", "\t", "<br>", "\\n"}) {
            QVERIFY2(mazeFrom(tiles("1", "0").chopped(1).replace('\n', sign)) == m_blocks, sign);
            QVERIFY2(mazeFrom(tiles("#", ".").replace('\n', sign)) == m_blocks, sign);
        }
        VERIFY_CONTAINS(errorOf([this] { mazeFrom(tiles("#", " ").replace('\n', ' ')); }),
                        "stand in one row");
        QVERIFY(mazeFrom("M = [" + tiles("1", "0", ",").replace('\n', "; ") + "];") == m_blocks);
        VERIFY_CONTAINS(errorOf([this] {
                            mazeFrom(tiles("#", ".").replace('\n', '~'), {.wallCharacters = "#"});
                        }),
                        "stand in one row");
        VERIFY_CONTAINS(errorOf([this] { mazeFrom(tiles("1", "0").replace('\n', "")); }),
                        "stand in one row");
    }

    void aSmallLetterAmongWallsOfItsCapitalIsOneOfThem()
    {
        QVERIFY(mazeFrom(tiles("W", ".").replace(2, 1, "w")) == m_blocks);
    }

    void statementsMayBeLinedUp()
    {
        for (const char *form : {"line[%1] = \"%2\";\n", "line%1 = '%2'\n"}) {
            for (const int padding : {2, -2}) {
                QString code;
                int number = 0;
                for (const QByteArray &row : tiles("#", " ").chopped(1).split('\n'))
                    code += QString(form).arg(++number, padding).arg(row);
                QVERIFY2(mazeFrom(code.toUtf8()) == m_blocks, qPrintable(code));
            }
        }
    }
};

MAZEWRIGHT_SUITE(SpellingTest)

} // namespace mazewright

#include "spellingtest.moc"

#include "formatsamples.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QtEndian>

namespace mazewright {
namespace {

constexpr const char *TileRoom = "#####\n#S  #\n### #\n#G  #\n#####\n";

/// The room with other symbols for wall, floor, start and goal, and this between them.
QByteArray roomIn(const QByteArrayList &legend, const QByteArray &separator = {},
                  const QByteArray &before = {}, const QByteArray &after = {})
{
    QByteArray text;
    for (const QByteArray &row : QByteArray(TileRoom).trimmed().split('\n')) {
        QByteArrayList cells;
        for (const char tile : row)
            cells.append(legend[QByteArray("# SG").indexOf(tile)]);
        text += before + cells.join(separator) + after + '\n';
    }
    return text;
}

QByteArray roomAsTmx(const QByteArray &attributes, const QByteArray &data)
{
    return R"(<map orientation="orthogonal" width="5" height="5" tilewidth="8" tileheight="8"><layer name="Walls"><data )"
           + attributes + '>' + data
           + R"(</data></layer><layer name="Sky"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0</data></layer><objectgroup><object name="Spawn" x="8" y="8" width="8" height="8"/>)"
             R"(<object class="exit" gid="3" x="8" y="32" width="8" height="8"/></objectgroup></map>)";
}

QByteArray roomAsTileIds()
{
    QByteArray ids;
    const QByteArray tiles = QByteArray(TileRoom).replace('\n', "");
    for (const char tile : tiles) {
        const quint32 flippedWall = qToLittleEndian(0x8000'0011U);
        ids += tile == '#' ? QByteArray(reinterpret_cast<const char *>(&flippedWall), 4)
                           : QByteArray(4, 0);
    }
    return ids;
}

} // namespace

class TileFileTest : public QObject
{
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameMaze_data()
    {
        const QByteArrayList digits{"1", "0", "2", "3"};
        const QByteArray csv = roomIn(digits, ",");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("digits") << roomIn(digits);
        QTest::newRow("0 is the wall") << roomIn({"0", "1", "S", "E"});
        QTest::newRow("lower case") << roomIn({"x", "o", "a", "b"});
        QTest::newRow("block characters") << roomIn({"█", " ", "S", "F"});
        QTest::newRow("uncommon characters") << roomIn({"H", "u", "S", "G"});
        QTest::newRow("indented") << roomIn({"*", ".", "s", "g"}, "", "   ", " ");
        QTest::newRow("spaces") << roomIn({"#", "-", "s", "g"}, " ", "", " ");
        QTest::newRow("size header") << "5 5\n1 1\n" + roomIn(digits, " ");
        QTest::newRow("size above digits") << "5 5\n" + roomIn(digits);
        QTest::newRow("title") << "# Maze 10 x 10\n-------\n\n" + QByteArray(TileRoom)
                                      + "S is the start\n";
        QTest::newRow("semicolons") << "sep=;\n" + roomIn(digits, ";", "", ";");
        QTest::newRow("tabs") << roomIn(digits, "\t");
        QTest::newRow("quoted") << roomIn(digits, "\", \"", "\"", "\"");
        QTest::newRow("empty cells are floor") << roomIn({"X", "", "S", "G"}, ",");
        QTest::newRow("decimals") << roomIn({"1.0e+00", "0.0e+00", "2.0", "3.0"}, " ");
        QTest::newRow("spreadsheet")
            << "My maze,,,,,\n,,,,,\n" + roomIn(digits, ",", ",", "\n,,,,,");
        QTest::newRow("headings") << "0,1,2,3,4\n" + csv;
        QTest::newRow("JSON in an object")
            << R"({"size": [5, 5], "grid": [)"
                   + roomIn({"1", "0", "\"s\"", "\"e\""}, ",", "[", "],") + "]}";
        QTest::newRow("Python") << "# [[9]]\nmaze = (\n"
                                       + roomIn({"True", "False", "'S'", "'G'"}, ", ", "(",
                                                "), # row")
                                       + ")\nprint(f(maze))\n";
        QTest::newRow("C") << "int m[5][5] = { /* {1} */\n" + roomIn(digits, ",", "{", "}, // row")
                                  + "};\nint d[2][2] = {{0,1},{1,0}};\n";
        QTest::newRow("strings") << "const level = [\n"
                                        + roomIn({"#", " ", "S", "G"}, "", "'", "',") + "];\n";
        QTest::newRow("flat list") << "{\"tiles\": [\n" + roomIn(digits, ",", "", ",") + "]}";
        QTest::newRow("flat list beside a nested one")
            << "m = [\n" + roomIn(digits, ", ", "", ",") + "];\nways = [[0,1],[1,0],[0,-1]];";
        QTest::newRow("MATLAB") << "m = [" + roomIn(digits, " ", "", ";") + "];";
        QTest::newRow("long string")
            << "m = '''\n" + QByteArray(TileRoom) + "'''\nways = [(0, 1), (1, 0)]";
        QTest::newRow("black is 0") << roomIn({"0", "255", "S", "G"}, ",");
        QTest::newRow("O is the wall") << roomIn({"O", " ", "S", "G"});
        QTest::newRow("P is the path") << roomIn({"W", "P", "S", "G"});
        QTest::newRow("plus is the wall") << roomIn({"+", " ", "S", "G"});
        QTest::newRow("emoji") << roomIn({"⬛\ufe0f", "⬜\ufe0f", "S", "G"});
        QTest::newRow("doubled") << roomIn({"██", "  ", "S ", " G"});
        QTest::newRow("spaced out") << roomIn({"#", " ", "S", "G"}, " ");
        QTest::newRow("printed rows") << roomIn(digits, ", ", "[", "]");
        QTest::newRow("TMX elements")
            << roomAsTmx("", roomIn({"<tile gid='5'/>", "<tile/>", "<tile/>", "<tile/>"}));
        QTest::newRow("TMX base 64") << roomAsTmx("encoding='base64'", roomAsTileIds().toBase64());
        QTest::newRow("TMX zlib") << roomAsTmx("encoding='base64' compression='zlib'",
                                               qCompress(roomAsTileIds()).mid(4).toBase64());
        QTest::newRow("TMX gzip") << roomAsTmx("encoding='base64' compression='gzip'",
                                               "H4sIAAAAAAACA2NkYGBgxIKRATY5YtTBMADm3KAjZAAAAA==");
    }

    void everySpellingGivesTheSameMaze()
    {
        QFETCH(const QByteArray, bytes);
        Maze maze = withoutEnds(mazeFrom(TileRoom));
        QCOMPARE(errorOf([&] { maze = mazeFrom(bytes); }), "");
        QCOMPARE(encodedAs("text", maze).bytes, TileRoom);
    }

    void aGuessIsReportedAndCanBeOverruled()
    {
        const QByteArray csv = roomIn({"1", "0", "2", "3"}, ",");
        const Loaded guessed = decodePuzzle(csv, "x");
        QVERIFY(guessed.isGuess());
        QCOMPARE(guessed.notes.at(0).toString(),
                 R"(took "1" as walls, "0" as floor, "2" as the start, "3" as goals)");
        QVERIFY(!decodePuzzle(TileRoom, "x").isGuess());
        QVERIFY(mazeFrom(csv, {.wallCharacters = "0"}).isSolid(7));
        QVERIFY(mazeFrom(roomIn({"12", "7", "2", "1"}, ","), {.wallCharacters = "12,7"}).isFree(6));
        QVERIFY(mazeFrom("#####\n#S?G#\n#####\n", {.wallCharacters = "#?"}).isSolid(7));
    }

    void aMazeOfWideTilesOpensAgainAsItWas()
    {
        const Maze wide = mazeFrom(roomIn({"##", "  ", "S ", "G "}), {.wallCharacters = "#"});
        QCOMPARE(wide.grid().columns(), 10);
        QVERIFY(mazeFrom(encodedAs("text", wide).bytes) == wide);
        QVERIFY(mazeFrom(encodedAs("text", wide, {.solution = true}).bytes) == wide);
    }

    void gamesKeepTheirOwnCustoms()
    {
        QVERIFY(mazeFrom("%%%%%%\n%P.G.%\n%%%%%%\n").ends() == Ends({7, {8, 10}}));
        const Maze textured = mazeFrom(
            "[[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,0,0,2,2,2,1],[1,4,0,2,2,0,1],[1,1,1,1,1,1,1]]");
        QVERIFY(textured.isSolid(17) && textured.isSolid(22) && textured.isSolid(24));
    }

    void boxDrawingIsThinWalls()
    {
        QCOMPARE(
            encodedAs("text", mazeFrom("┌───────┐\n│ S     │\n├───╴   │\n│ G     │\n└───────┘\n"))
                .bytes,
            "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n");
    }

    void badInputIsRefusedWithItsCause_data()
    {
        const QByteArray tmj = encodedAs("tmj", perfectMaze(2, 2)).bytes;
        const QByteArray tmx = encodedAs("tmx", perfectMaze(2, 2)).bytes;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &cause) {
            QTest::newRow(name) << bytes << cause;
        };
        row("short row", "1,1,1,1\n1,0,0,1\n1,1,1,1\n1,0", "line 4, column 4: a tile is missing");
        row("stray cell", "1,1,1,1,1\n1,0,?,0,1\n1,1,1,1,1\n", "line 2, column 5");
        row("two starts", "#####\n#S S#\n#####\n", "line 2, column 4: this is a second start");
        row("cut underscores", " _______\n| | |   |\n", "line 2: the maze is cut short");
        row("marked underscores", " _____\n|? _| |\n|_____|\n", "line 2, column 2");
        row("ragged array", "[[1,1,1],\n[1,0],\n[1,1,1]]", "line 2: the row has 2 tiles");
        row("cut array", "[[1,1,1],\n[1,0,1],\n", "cut short");
        row("expression", "m = [[1,1,1],\n[1,0*2,1]]", "line 2, column 5");
        row("bad first row", "[[\"n/a\",1,1],\n[1,0,1],\n[1,1,1]]", "line 1, column 9");
        row("prose", "Notes\n-----\nNothing to see,\nand no maze.\n", "no maze was found");
        row("bad first cell", "cell,E,W,N,S\n\"(1, 1)\",x,0,0,0\n\"(1, 2)\",0.0,0,0,0\n", "line 2");
        row("binary", QByteArray("KP\3\4\0\0\n", 7).repeated(9), "no maze was found");
        row("deep array", QByteArray(100'000, '['), "limit");
        row("deep XML", "<map>" + QByteArray("<group>").repeated(1000), "limit");
        row("wide row", QByteArray(100'000, '#'), "limit");
        row("many rows", QByteArray("1,0\n").repeated(20'000), "limit");
        row("huge map", QByteArray(tmx).replace("width=\"5\"", "width=\"2000000000\""), "limit");
        row("cut TMX", tmx.chopped(200), "cut short");
        row("cut JSON map", tmj.chopped(200), "cut short");
        row("short layer", QByteArray(tmj).replace("\"height\": 5", "\"height\": 6"),
            "25 of its 30");
        row("zip bomb",
            roomAsTmx("encoding='base64' compression='zlib'",
                      qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64()),
            "more than the map");
        row("zstd", roomAsTmx("encoding='base64' compression='zstd'", "AAAA"), "zstd");
        row("cut maz", encodedAs("maz", perfectMaze(16, 16)).bytes.chopped(1), "has 255");
        row("cut num", encodedAs("num", perfectMaze(3, 3)).bytes.chopped(12),
            "no line for cell 2 2");
        row("huge num", "0 0 1 1 1 1\n0 1 1 1 1 1\n99999 9 1 1 1 1\n", "limit");
        row("no width", "type octile\nheight 2\nmap\n..\n@.\n", "the width and the height");
        row("spare row", "height 1\nwidth 2\nmap\n..\n@.\n", "line 5: the header gives only 1 row");
        row("long row", "height 2\nwidth 2\nmap\n..\n@..\n", "line 5: the row has 3 tiles");
        row("odd terrain", "height 2\nwidth 2\nmap\n..\n?.\n", "line 5, column 1");
        row("hexagons", QByteArray(tmx).replace("orthogonal", "hexagonal"), "hexagonal");
        row("word for an id", roomAsTmx("encoding='csv'", "1,x,1"), R"("x" where)");
        row("long layer", roomAsTmx("encoding='csv'", QByteArray("1,").repeated(999)), "more than");
        row("entities", "<?xml version='1.0'?><!DOCTYPE map [<!ENTITY a 'b'>]><map width='1'/>",
            "entities");
        row("no layer", "<map width='3' height='2'><objectgroup/></map>", "no layer of tiles");
        row("short num line", "0 0 1 0 1 1\n1 0 1 1 1 0\n0 1 1 0 1 1\n1 1 1 1\n", "line 4");
        row("posts twice", "+--+--+\n|     |\n+--+--+\n+--+--+\n|     |\n+--+--+\n", "line 4");
        row("odd post", "+--+--+\n|     |\n+--*--+\n|     |\n+--+--+\n", "line 3, column 4");
        const QByteArray cells = QByteArray(R"({"n": 1, "e": 1, "s": 1, "w": 1}, )").repeated(4);
        row("cell of one side", '[' + cells + R"({"n": 1}])", "cell 5 of the list");
        row("cells with no width", '[' + cells.chopped(2) + ']', "no width is given");
        row("deep objects",
            R"({"cells": )" + QByteArray(300, '[')
                + R"({"north": 1, "east": 1, "south": 1, "west": 1})",
            "limit");
        row("walls with no height", R"({"width": 5, "walls": [[0, 1], [1, 1]]})", "and height");
        row("pyamaze from 0", "cell,E,W,N,S\n\"(0, 0)\",0,0,0,0\n", "line 2");
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(bytes); }), cause);
    }
};

MAZEWRIGHT_SUITE(TileFileTest)

} // namespace mazewright

#include "tilefiletest.moc"

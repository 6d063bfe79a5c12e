#include "spelttiles.h"
#include "support/suite.h"

namespace mazewright {
namespace {

QByteArray joined(const QByteArray &lines, const QByteArray &between)
{
    return lines.chopped(1).replace('\n', between);
}

QByteArray after(const QByteArray &sign, const QByteArray &lines)
{
    return sign + joined(lines, '\n' + sign) + '\n';
}

} // namespace

/// Mazes that are drawn in the strings or the comments of a program.
class InCodeTest : public QObject, SpeltTiles
{
    Q_OBJECT

    const QByteArray m_art = encodedAs("text", perfectMaze(6, 4)).bytes;
    const QByteArray m_underscores = " _______\n|  _  | |\n| |_ _ _|\n|_____ _|\n";

private slots:
    void thinWallsAreThinInAnyWrapping_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("between");
        QTest::addColumn<QByteArray>("behind");
        const auto row = [](const char *name, const char *before, const char *between,
                            const char *behind) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(between) << QByteArray(behind);
        };
        row("a list", "maze = [\n  '", "',\n  '", "'\n]\n");
        row("a printed list", "['", "',\n '", "']\n");
        row("a list on one line", "{'name': 'first', 'rows': ['", "', '", "']}");
        row("a list with remarks", "maze = [\n'", "', # it's a row\n'", "'\n]\n");
        row("a long string", "maze = '''", "\n", "'''\n");
        row("a template", "const maze = `", "\n", "`;\n");
        row("escaped line ends", "{'maze': '", "\\n", "\\n'}");
        row("a list in Markdown", "```python\nmaze = ['", "',\n'", "']\n```\n");
        row("statements", "puts('", "');\nputs('", "');\n");
        row("hashes", "import os\n#\n# ", "\n# ", "\n#\ndef solve():\n    pass\n");
        row("hashes that touch", "#", "\n#", "\n");
        row("dashes", "-- ", "\n-- ", "\nSELECT 1;\n");
    }

    void thinWallsAreThinInAnyWrapping()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, between);
        QFETCH(const QByteArray, behind);
        for (const QByteArray &art : {m_art, m_underscores}) {
            QByteArray code = before + joined(art, between) + behind;
            QVERIFY2(mazeFrom(code) == mazeFrom(art), code);
            QVERIFY2(mazeFrom(code.replace('\'', '"')) == mazeFrom(art), code);
        }
    }

    void eachCharacterMayBeAString()
    {
        QByteArrayList rows;
        for (const QByteArray &line : m_art.chopped(1).split('\n')) {
            QByteArrayList characters;
            for (const char character : line)
                characters << QByteArray("'") + character + '\'';
            rows << '[' + characters.join(", ") + ']';
        }
        QVERIFY(mazeFrom('[' + rows.join(", ") + ']') == mazeFrom(m_art));
    }

    void theEndsMayBeListedOutsideTheStrings()
    {
        const QByteArray art = encodedAs("text", m_thin).bytes;
        const Maze maze = mazeFrom("start = {x: 2, y: 1}\ngoal = {x: 0, y: 3}\nrows = ['"
                                   + joined(art, "', '") + "']");
        QVERIFY(maze.ends() == Ends({9, {21}}));
    }

    void tilesMayStandInACommentOfTheirOwnSign()
    {
        for (const QByteArray &wall : QByteArrayList{"#", "X"}) {
            const QByteArray rows = tiles(wall, " ");
            for (const QByteArray &text :
                 {after("# ", rows), after("  #   ", rows), after("//", rows),
                  "# Level 1\n#\n" + after("# ", rows) + "#\n",
                  "import os\n" + after("# ", rows) + "def solve():\n    pass\n"})
                QVERIFY2(mazeFrom(text) == m_blocks, text);
        }
    }

    void tilesThatOnlyLookLikeACommentAreKept()
    {
        const Maze wide = mazeFrom(after("#.", tiles("#", ".")));
        QCOMPARE(wide.grid().columns(), 17);
        QVERIFY(mazeFrom(encodedAs("text", wide).bytes) == wide);
        QCOMPARE(mazeFrom(after("# ", tiles("#", " ", " "))).grid().columns(), 16);
    }

    void aStraightWayDownTheLeftSideIsKept()
    {
        Maze branch = m_blocks;
        branch.setSolid(branch.grid().cellAt({0, 3}), false);
        const QByteArray rows = encodedAs("text", branch).bytes;
        QCOMPARE(mazeFrom(after("# ", rows)).grid().columns(), 17);
        QCOMPARE(mazeFrom(after(" ", rows)).grid().columns(), 16);
    }

    void aDrawingThatExplainsAnotherMazeIsPassedOver()
    {
        for (const QByteArray &array : {"maze = " + nested(tiles("1", "0", ", ")),
                                        "maze = " + nested(tiles("True", "False", ", ")),
                                        "maze = ['" + joined(tiles("#", " "), "',\n'") + "']"}) {
            for (const QByteArray &drawing : {after("# ", m_art), "'''\n" + m_art + "'''\n",
                                              "print('" + joined(m_art, "')\nprint('") + "')\n"})
                QVERIFY2(mazeFrom(drawing + array) == m_blocks, drawing + array);
        }
    }

    void otherStringsAndOldLevelsAreNoPartOfIt()
    {
        const auto listOf = [](const QByteArray &art) {
            return "maze = [\n  '" + joined(art, "',\n  '") + "',\n]\n";
        };
        const QByteArray small = listOf(" _____\n| |   |\n| |_| |\n|_____|\n");
        const QByteArray large = listOf(encodedAs("text", perfectMaze(9, 9)).bytes);
        for (const QByteArray &other : {small, after("# ", large), after("// ", large),
                                        QByteArray("steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"),
                                        QByteArray("if tile not in '+-|':\n    print('free')\n")}) {
            for (const QByteArray &art : {m_art, m_underscores}) {
                QVERIFY2(mazeFrom(other + listOf(art)) == mazeFrom(art), other);
                QVERIFY2(mazeFrom(listOf(art) + other) == mazeFrom(art), other);
            }
        }
    }

    void aTableInAStringIsNoMaze()
    {
        const QByteArray table =
            QByteArray("+---+---+---+\n| x | o | x |\n").repeated(3) + "+---+---+---+\n";
        QByteArray json = "{'board': '" + joined(table, "\\n") + "'}";
        QVERIFY(!mazeOrNothingFrom(json.replace('\'', '"')));
    }
};

MAZEWRIGHT_SUITE(InCodeTest)

} // namespace mazewright

#include "incodetest.moc"

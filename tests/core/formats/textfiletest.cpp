#include "formats/csv.h"
#include "formatsamples.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace mazewright {
namespace {

constexpr const char *MouseMaze = "o---o---o\n"
                                  "| G     |\n"
                                  "o---o   o\n"
                                  "| S     |\n"
                                  "o---o---o\n";

} // namespace

class TextFileTest : public QObject
{
    Q_OBJECT

private slots:
    void thinWallsOpenAgainWithTheirEnds()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid("square"));
            Ends ends = maze.ends();
            std::ranges::sort(ends.goals);
            maze.setEnds(ends);
            RC_ASSERT(mazeFrom(encodedAs("text", maze).bytes) == maze);
        }));
    }

    void blocksOpenAgainWithTheirEnds()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid("blocks"));
            const CellId start = anyNumber(0, int(maze.grid().cellCount()) - 2);
            MazeEditor(maze).setEnds({start, {start + 1}});
            maze.setSolid(start, false);
            maze.setSolid(start + 1, false);
            RC_ASSERT(mazeFrom(encodedAs("text", maze).bytes) == maze);
            maze.setEnds({});
            RC_ASSERT(mazeFrom(encodedAs("movingai", maze).bytes) == maze);
        }));
    }

    void micromouseTextIsWrittenExactlyAndClosed()
    {
        Maze maze = mazeFrom(MouseMaze);
        maze.setOpen({0, North}, true);
        QCOMPARE(encodedAs("micromouse", maze).bytes, MouseMaze);
    }

    void filesAsPeopleSaveThemGiveTheSameMaze_data()
    {
        const auto changed = [](const char *from, const char *to) {
            return QByteArray(MouseMaze).replace(from, to);
        };
        const auto encoded = [](QStringConverter::Encoding encoding,
                                QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags).encode(QString(MouseMaze)));
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("blank rows") << changed("\n", "\n\n");
        QTest::newRow("indented") << "  " + changed("\n", " \n  ");
        QTest::newRow("plus posts") << changed("o", "+");
        QTest::newRow("lower case") << QByteArray(MouseMaze).toLower();
        QTest::newRow("no final newline") << QByteArray(MouseMaze).trimmed();
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + QByteArray(MouseMaze);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE,
                                           QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16, no mark") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("UTF-16 and a stray byte") << encoded(QStringConverter::Utf16LE, {}) + '\n';
        QTest::newRow("UTF-32") << encoded(QStringConverter::Utf32LE,
                                           QStringConverter::Flag::WriteBom);
        QTest::newRow("Windows-1252 title")
            << "Finale \x96 Z\xfcrich\n2 2\n" + QByteArray(MouseMaze) + "the end\n";
        QTest::newRow("title like a post line") << "o o mouse 2\n" + QByteArray(MouseMaze);
        QTest::newRow("pitch 2") << QByteArray("+-+-+\n|G  |\n+-+ +\n|S  |\n+-+-+\n");
        QTest::newRow("other marks") << changed("G     ", "E   < ").replace("S     ", "A   x ");
        QTest::newRow("other strokes") << changed("o", "*").replace("-", "=").replace("|", "│");
        QTest::newRow("tall cells") << changed("|\n", "|\n|       |\n");
        QTest::newRow("goal only") << changed("S", " ");
    }

    void filesAsPeopleSaveThemGiveTheSameMaze()
    {
        QFETCH(const QByteArray, bytes);
        QVERIFY(mazeFrom(bytes) == mazeFrom(MouseMaze));
    }

    void aFewBytesOfWindows1252AreNotMistakenForAnotherEncoding()
    {
        QVERIFY(mazeFrom("S\xa0#\n#\xa0G\n") == mazeFrom("S #\n# G\n"));
        QCOMPARE(Source("\x80 \x8c\x96\x9f \xf1\x81").utf8(), "€ Œ–Ÿ ñ\u0081");
    }

    void underscoresAreThinWalls()
    {
        const Maze maze = mazeFrom("+ +-+-+\n|   | |\n+ +-+ +\n|      \n+-+-+-+\n");
        QVERIFY(mazeFrom("   ____\n|  _| |\n|______\n") == maze);
        QVERIFY(mazeFrom("Title\n.  .__.__.\n|   __|  |\n|__.__.__.\n") == maze);
    }

    void unmarkedEndsAreInferredAndReported()
    {
        const Loaded gaps = decodePuzzle("+-+-+\n  | |\n+ + +\n|\n+-+-+\n", "x");
        QVERIFY(gaps.puzzle.maze.ends() == Ends({0, {3}}));
        QCOMPARE(gaps.notes.size(), 1U);
        QVERIFY(mazeFrom("+-+-+-+\n|     |\n+-+-+-+\n").ends() == Ends({0, {1}}));
    }

    void damageIsNamedByLineAndColumn()
    {
        const auto damaged = [](const char *from, const char *to) {
            return errorOf([&] { mazeFrom(QByteArray(MouseMaze).replace(from, to)); });
        };
        VERIFY_CONTAINS(damaged("o---o   o", "o-- o   o"), "maze.txt: line 3, column 4");
        VERIFY_CONTAINS(damaged("| S     |", "| S  |  |"), "line 4, column 6");
        VERIFY_CONTAINS(damaged("| S     |", "| S      |"), "line 4, column 10");
        VERIFY_CONTAINS(damaged("o---o   o\n| S  ", "| S |"), "line 3, column 5");
        VERIFY_CONTAINS(damaged("G", "S"), "second start");
        VERIFY_CONTAINS(damaged("|\no---o---o\n", "|\n"), "cut short");
        VERIFY_CONTAINS(damaged("|\no---o---o\n", "|\no---o-"), "cut short");
        VERIFY_CONTAINS(errorOf([] { mazeFrom("#####\n#S?G#\n#####\n"); }), "line 2, column 3");
        VERIFY_CONTAINS(errorOf([] { mazeFrom("Dear Sir,\nthis is no maze.\n"); }),
                        "no maze was found");
        VERIFY_CONTAINS(errorOf([] { mazeFrom("height 9999999\nwidth 9999999\nmap\n"); }), "limit");
        VERIFY_CONTAINS(errorOf([] { mazeFrom("height 2\nwidth 2\nmap\n..\n"); }), "cut short");
    }

    void aFormatSaysWhatItDropsOrCannotHold()
    {
        QCOMPARE(encodedAs("text", blocksFrom({"S~G"})).notes.size(), 1U);
        VERIFY_CONTAINS(
            errorOf([] { encodedAs("text", generate(Grid::create({"hex", 3, 3}), {})); }),
            "only square cells");
    }

    void csvFieldsStayText()
    {
        QCOMPARE(toCsv({{"=1+1", "-2.5", "-x", "a,\"b\""}}), "'=1+1,-2.5,'-x,\"a,\"\"b\"\"\"\n");
    }
};

MAZEWRIGHT_SUITE(TextFileTest)

} // namespace mazewright

#include "textfiletest.moc"

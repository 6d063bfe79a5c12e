#include "formats/squarelayout.h"
#include "formatsamples.h"
#include "reshape/blocklattice.h"
#include "support/arbitrary.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QProcess>

namespace mazewright {

class RoundTripTest : public QObject
{
    Q_OBJECT

    /// Random tiles with no border may make a better maze inside out. The reader then asks.
    static Maze customaryReadingOf(const QByteArray &bytes)
    {
        try {
            return mazeFrom(bytes);
        } catch (const AmbiguousInput &) {
            return mazeFrom(bytes, {.wallCharacters = "1"});
        }
    }

private slots:
    void thinWallsComeBackFromEveryFormat()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid("square", 8));
            for (const Format &format : readableFormats()) {
                if (!format.whyNot(maze).isEmpty())
                    continue;
                RC_LOG() << format.id << '\n';
                Maze back = customaryReadingOf(encodePuzzle({maze}, format).bytes);
                if (back.grid().hasBlocks())
                    back = toThinWalls(back);
                RC_ASSERT(withoutEnds(back)
                          == withoutEnds(format.closesBorder ? withClosedBorder(maze) : maze));
                RC_ASSERT(!format.tileset || back.ends() == maze.ends());
            }
        }));
    }

    void aContestMazeComesBackFromItsBytes()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(Grid::create({"square", 16, 16}));
            const QByteArray bytes = encodedAs("maz", maze, {.keepOpenings = true}).bytes;
            RC_ASSERT(withoutEnds(mazeFrom(bytes)) == withoutEnds(maze));
        }));
    }

    void anyBlocksComeBackFromEveryFormatOfTiles()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid("blocks"));
            for (const Format &format : readableFormats()) {
                if (!format.takes.testFlag(Format::TileWidths))
                    continue;
                const Maze back = customaryReadingOf(encodePuzzle({maze}, format).bytes);
                RC_LOG() << format.id << '\n';
                RC_ASSERT(withoutEnds(back) == withoutEnds(maze));
                RC_ASSERT(!format.tileset || back.ends() == maze.ends());
            }
        }));
    }

    void theMicromouseFormatsStartAtTheBottomLeft()
    {
        Maze maze(Grid::create({"square", 1, 2}), Maze::Fill::Empty);
        QCOMPARE(encodedAs("num", maze).bytes, "0 0 0 1 1 1\n0 1 1 1 0 1\n");
        maze = Maze(Grid::create({"square", 16, 16}), Maze::Fill::Empty);
        const QByteArray bytes = encodedAs("maz", maze).bytes;
        QCOMPARE(QByteArray() + bytes[0] + bytes[15] + bytes[240], "\x0c\x09\x06");
    }

    void widthsAndValuesShapeTheTiles()
    {
        Maze maze(Grid::create({"square", 1, 1}), Maze::Fill::Full);
        maze.setOpen({0, North}, true);
        maze.setEnds({0, {}});
        const WriteOptions options{
            .tiles = {.corridorWidth = 3, .wallWidth = 2, .wallValue = 9, .floorValue = -1}};
        QVERIFY(encodedAs("csv", maze, options).bytes.startsWith("9,9,-1,-1,-1,9,9\n9,9,-1,"));
        QVERIFY(encodedAs("json", maze, options).bytes.startsWith("[\n  [9,9,9,9,9,9,9],"));
        QCOMPARE(layOutTiles(maze, options).ends().start, 3U * 7 + 3);
        VERIFY_CONTAINS(
            errorOf([] { encodedAs("js", perfectMaze(200, 1), {.tiles = {.corridorWidth = 64}}); }),
            "limit");
    }

    void whatCannotBeHeldIsRefusedAndWhatIsDroppedIsSaid()
    {
        VERIFY_CONTAINS(errorOf([] { encodedAs("maz", perfectMaze(20, 20)); }), "has 20 x 20");
        VERIFY_CONTAINS(errorOf([] { encodedAs("tmx", perfectMaze(3, 3, 1, "polar")); }),
                        "only square");
        VERIFY_CONTAINS(errorOf([] { encodedAs("num", blocksFrom({"   ", " # ", "   "})); }),
                        "cannot become thin walls");
        const Notes elsewhere = encodedAs("num", perfectMaze(4, 4)).notes;
        QCOMPARE(elsewhere.size(), 2U);
        QVERIFY(elsewhere.front().toString().starts_with("mms starts at the bottom left"));
        Mask corner(16, true);
        corner[0] = false;
        const Maze outlined = generate(Grid::create({"square", 4, 4})->withMask(corner), {});
        for (const char *id : {"num", "micromouse"})
            QVERIFY(mazeFrom(encodedAs(id, outlined).bytes).openings().empty());
        QCOMPARE(encodedAs("num", mazeFrom(encodedAs("num", perfectMaze(4, 4)).bytes)).notes.size(),
                 0U);
        QCOMPARE(encodedAs("tmx", perfectMaze(4, 4)).notes.size(), 0U);
    }

    void noTextOfTheUsersBecomesCode()
    {
        const Maze maze = perfectMaze(2, 2);
        for (const char *name : {"", "1a", "a b", "a\n", "x=1;//", "for", "größe"})
            QVERIFY2(
                !errorOf([&] { encodedAs("js", maze, {.tiles = {.variable = name}}); }).isEmpty(),
                name);
        VERIFY_CONTAINS(
            errorOf([&] { encodedAs("python", maze, {.tiles = {.variable = "None"}}); }),
            "reserved");
        for (const Format &format : formats()) {
            if (format.kind == Format::Kind::Data && format.whyNot(maze).isEmpty())
                QVERIFY(!encodePuzzle({maze, "=1+1 */ -->"}, format).bytes.contains("1+1"));
        }
    }

    void eachLanguageAcceptsItsArray()
    {
        const Scratch scratch;
        const Maze maze = perfectMaze(5, 4);
        const QJsonDocument expected = QJsonDocument::fromJson(encodedAs("json", maze).bytes);
        QVERIFY(expected.isArray());
        const auto printedBy = [&](const QString &program, const char *id, const char *print) {
            return QJsonDocument::fromJson(
                outputOf(program, {scratch.write(id, encodedAs(id, maze).bytes + print)}));
        };
        QCOMPARE(printedBy("node", "js", "console.log(JSON.stringify(grid1));"), expected);
        QCOMPARE(printedBy("python3", "python", "print(grid1)"), expected);
        const QString code = scratch.write(
            "maze.c", encodedAs("c", maze).bytes
                          + "_Static_assert(sizeof grid1 == 9 * 11 * sizeof(int), \"\");\n");
        QCOMPARE(QProcess::execute(
                     "cc", {"-std=c11", "-Wall", "-pedantic", "-Werror", "-fsyntax-only", code}),
                 0);
    }

    void tiledRendersEachTileOfAMap()
    {
        const Scratch scratch;
        const Maze maze = perfectMaze(5, 4);
        const Maze tiles = toBlocks(maze);
        for (const QString id : {"tmx", "tmj"}) {
            const QString map = scratch.path("a & ö " + id + '.' + id);
            QVERIFY(savePuzzle({maze}, *formatForFileName(map), {}, map).empty());
            outputOf("env", {"QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", "tmxrasterizer", map,
                             map + ".png"});
            const QImage picture(map + ".png");
            const QImage tileset(scratch.path("a & ö " + id + "-tiles.png"));
            QCOMPARE(picture.size(), QSize(11, 9) * 16);
            for (CellId tile = 0; tile < tiles.grid().cellCount(); ++tile) {
                const Position at = tiles.grid().position(tile);
                QCOMPARE(picture.pixel(16 * at.x + 8, 16 * at.y + 8),
                         tileset.pixel(tiles.isSolid(tile) ? 24 : 8, 8));
            }
        }
    }

    void aRepaintedTilesetIsKept()
    {
        const Scratch scratch;
        scratch.write("level-tiles.png", "mine");
        const QString map = scratch.path("level.tmx");
        QCOMPARE(savePuzzle({perfectMaze(2, 2)}, *formatForFileName(map), {}, map).size(), 1U);
        QCOMPARE(scratch.read("level-tiles.png"), "mine");
    }

    void longWorkStopsWhenItIsCancelled()
    {
        Progress progress;
        progress.cancel();
        const Maze maze = perfectMaze(3, 3);
        for (const char *id : {"csv", "js", "tmx", "tmj", "num"}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, encodedAs(id, maze, {.progress = &progress}));
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     mazeFrom(encodedAs(id, maze).bytes, {.progress = &progress}));
        }
    }
};

MAZEWRIGHT_SUITE(RoundTripTest)

} // namespace mazewright

#include "roundtriptest.moc"

#include "formats/format.h"
#include "generators/generatorrun.h"
#include "qtbase/files.h"
#include "support/arbitrary.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QFile>

namespace mazewright {
namespace {

/// Written by hand from docs/formats.md.
constexpr const char *HandWrittenMaze = R"({
  "format": "mazewright-maze", "version": 1,
  "grid": {"id": "square", "columns": 2, "rows": 2},
  "walls": "Ag==", "openings": [[0, 0, 0]], "costs": "1319",
  "start": [0, 0], "goals": [[0, 1]]
})";

QString errorOfDamaged(const char *part, const char *replacement)
{
    return errorOf(
        [&] { decodePuzzle(QByteArray(HandWrittenMaze).replace(part, replacement), "bad.maze"); });
}

} // namespace

class MazeFileTest : public QObject
{
    Q_OBJECT

private slots:
    void everythingSurvivesTheRoundTrip()
    {
        QVERIFY(rc::check([] {
            Puzzle puzzle{.maze = anyMaze(anyNumber(0, 1) ? anyGrid() : withAnyMask(anyGrid())),
                          .title = "\"Quotes\", <tags> & 迷路\n\x01",
                          .recipe =
                              Recipe{"growing-tree", {{"mix", "7"}}, anySeed(), anyNumber(0, 100)}};
            if (anyNumber(0, 1))
                addAnyCosts(puzzle.maze);
            puzzle.look.wallThickness = anyNumber(Look::ThinnestWall, Look::ThickestWall);
            RC_ASSERT(decodePuzzle(encodePuzzle(puzzle, nativeFormat()).bytes, "x").puzzle
                      == puzzle);
        }));
    }

    void theDocumentedLayoutIsWhatIsRead()
    {
        const Maze maze = decodePuzzle(HandWrittenMaze, "x").puzzle.maze;
        QVERIFY(maze.isOpen({0, East}) && !maze.isOpen({0, South}));
        QVERIFY(maze.isOpen({1, South}) && maze.isOpen({2, East}));
        QVERIFY(maze.openings() == std::set<Wall>({{0, North}}));
        QCOMPARE(maze.cost(3), WaterCost);
        QVERIFY(maze.ends() == Ends({0, {2}}));
    }

    void damageIsNamedWithFilePlaceAndCause()
    {
        VERIFY_CONTAINS(errorOfDamaged(R"("walls":)", R"("walls")"), "bad.maze: line 4, column");
        VERIFY_CONTAINS(errorOfDamaged("Ag==", "AgAA"),
                        R"(at "walls": it has 3 bytes, but this grid needs 1)");
        VERIFY_CONTAINS(errorOfDamaged("Ag==", "A!=="), "base 64");
        VERIFY_CONTAINS(errorOfDamaged("[[0, 1]]", "[[0, 1], [2, 0]]"),
                        R"(at "goals[1]": cell 2,0 is outside)");
        VERIFY_CONTAINS(errorOfDamaged("[[0, 0, 0]]", "[[0, 0, 1]]"), "not on the border");
        VERIFY_CONTAINS(errorOfDamaged("1319", "1309"), "digit 3");
        VERIFY_CONTAINS(errorOfDamaged(R"("rows": 2)", R"("rows": 2.5)"), R"(at "grid.rows")");
        VERIFY_CONTAINS(errorOfDamaged(R"("rows": 2)", R"("rows": 4294967298)"),
                        "limit of 4096 x 4096");
        VERIFY_CONTAINS(errorOfDamaged(R"("version": 1)", R"("version": 3)"), "newer Mazewright");
    }

    void everyTruncationIsRefused()
    {
        const QByteArray whole =
            encodePuzzle({generate(Grid::create({"square", 3, 3}), {})}, nativeFormat())
                .bytes.trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length)
            VERIFY_CONTAINS(errorOf([&] { decodePuzzle(whole.left(length), "cut.maze"); }),
                            "cut.maze: ");
    }

    void aFullDiskIsAnErrorAndLeavesTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("old.maze", "precious");
        for (const int size : {200, 5000, 100'000}) {
            QString error;
            {
                const FullDisk disk(100);
                error = errorOf([&] { writeFile(path, QByteArray(size, 'x')); });
            }
            VERIFY_CONTAINS(error, "cannot write " + path);
            QCOMPARE(scratch.read("old.maze"), "precious");
            QCOMPARE(scratch.names(), {"old.maze"});
        }
    }

    void aKeyThatIsMissingIsNotBlamed()
    {
        QVERIFY(errorOf([] { mazeFrom("{\"name\": 1}"); }).startsWith("maze.txt: this is JSON"));
    }

    void whatCannotBeReadIsNamed()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { loadPuzzle(scratch.path("absent")); }), "absent: ");
        VERIFY_CONTAINS(errorOf([&] { loadPuzzle(scratch.folder()); }), "folder");
        VERIFY_CONTAINS(errorOf([&] { loadPuzzle(scratch.write("empty", "")); }),
                        "empty: the file is empty");
        QVERIFY(QFile::resize(scratch.write("huge", ""), MaxInputBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { loadPuzzle(scratch.path("huge")); }), "256 MB");
    }
};

MAZEWRIGHT_SUITE(MazeFileTest)

} // namespace mazewright

#include "mazefiletest.moc"

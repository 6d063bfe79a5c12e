// The files in versions/ were saved by the release that brought each version. Every later release
// must open them, so they are never changed. A new version gets a new folder and its own test.

#include "book/bookfile.h"
#include "book/bookoutlines.h"
#include "formats/format.h"
#include "maze/distances.h"
#include "qtbase/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

class VersionTest : public QObject
{
    Q_OBJECT

    static QString samplePath(int version, const QString &name)
    {
        return QFINDTESTDATA(QString("core/formats/versions/%1/%2").arg(version).arg(name));
    }
    static int movesThrough(const Maze &maze) { return int(shortestPath(maze).size()) - 1; }
    static int versionOf(const QByteArray &json)
    {
        return QJsonDocument::fromJson(json).object().value("version").toInt();
    }
    static QByteArray withVersion(const QByteArray &json, int version)
    {
        QJsonObject root = QJsonDocument::fromJson(json).object();
        root["version"] = version;
        return QJsonDocument(root).toJson();
    }

private slots:
    void version1MazesOpen()
    {
        const Puzzle weave = loadPuzzle(samplePath(1, "weave.maze")).puzzle;
        const Grid &grid = weave.maze.grid();
        QVERIFY(grid.isWoven() && grid.isMasked() && !grid.contains(0));
        QVERIFY(weave.maze.ends() == Ends({5, {25, 66}}));
        QVERIFY(weave.maze.openings() == std::set<Wall>({{5, North}, {25, East}}));
        QVERIFY(weave.maze.cost(4) == MudCost && weave.maze.cost(14) == WaterCost);
        QCOMPARE(movesThrough(weave.maze), 11);
        QCOMPARE(weave.title, "Größe \"1\"");
        QVERIFY(weave.sketch.path() == std::vector<CellId>({5, 4, 3}) && weave.sketch.isLocked(20));
        const Recipe recipe{"growing-tree",
                            {{"policy", "oldest"}},
                            std::numeric_limits<std::uint64_t>::max(),
                            20,
                            100,
                            EndsPlacement::Longest};
        QVERIFY(weave.recipe == recipe);

        const Look &look = weave.look;
        QVERIFY(look.style == Look::Style::Corridors && look.joins == Look::Joins::Round);
        QVERIFY(look.markers == Look::Markers::Pictures && look.fillsSolution);
        QVERIFY(look.startPicture.startsWith("<svg") && look.goalPicture.startsWith("<svg"));
        QCOMPARE(look.wallThickness, 17);
        QCOMPARE(look.wallColour.name() + look.floorColour.name() + look.solutionColour.name(),
                 "#000080#fffff0#008080");

        const Maze blocks = loadPuzzle(samplePath(1, "blocks.maze")).puzzle.maze;
        QVERIFY(blocks.isSolid(9) && movesThrough(blocks) == 8);
        const Maze voronoi = loadPuzzle(samplePath(1, "voronoi.maze")).puzzle.maze;
        QVERIFY(voronoi.grid().spec().seed == 7 && movesThrough(voronoi) == 8);
    }

    void version2PicturesOpen()
    {
        const Puzzle fitted = loadPuzzle(samplePath(2, "fitted.maze")).puzzle;
        QVERIFY(fitted.maze.grid().fitted() && fitted.maze.grid().isWoven());
        QCOMPARE(fitted.maze.grid().cellCount(), 66);
        QCOMPARE(movesThrough(fitted.maze), 41);
        QCOMPARE(fitted.look.photo.greys.size(), QSize(8, 8));
        QCOMPARE(fitted.look.photo.contrast, 25);
    }

    void version1BookOpens()
    {
        const Book book = loadBook(samplePath(1, "book.mazebook"));
        QCOMPARE(book.layout.title + book.layout.author + book.layout.copyright,
                 "SampleNobodyFree to copy");
        QCOMPARE(book.layout.page, QSizeF(148, 210));
        QCOMPARE(book.layout.puzzlesPerPage, 2);
        QCOMPARE(book.sections.at(0).grids, QStringList({"hex", "polar", "triangle"}));
        QList<int> moves;
        for (const Entry &entry : book.entries) {
            QVERIFY(entry.plan && entry.section == book.sections[0].id);
            moves.append(movesThrough(entry.puzzle.maze));
        }
        QCOMPARE(moves, QList({31, 18, 70}));
    }

    void version2Opens()
    {
        const Puzzle puzzle = loadPuzzle(samplePath(2, "flow.maze")).puzzle;
        const FlowStroke stroke{{{0.1, 0.2}, {0.9, 0.25}}, 0.07};
        QVERIFY(puzzle.flowStrokes == std::vector{stroke});
        QVERIFY(puzzle.recipe->texture == Texture({-40, Flow::Spiral}));
        QVERIFY(puzzle.recipe->ends == EndsPlacement::Random);

        const Book book = loadBook(samplePath(2, "book.mazebook"));
        const Section &section = book.sections.at(0);
        QVERIFY(section.ramps && section.method.size == QSize(9, 9));
        QCOMPARE(section.method.recipe.generator, "wilson");
        QVERIFY(book.entries.at(1).plan->score && book.entries[1].plan->method == section.method);
        QVERIFY(!outlineOfBook(book, section.outlines.at(0))->picture.isNull());
    }

    void version2RulesPagesAndRacesOpen()
    {
        const Puzzle sheet = loadPuzzle(samplePath(2, "sheet.maze")).puzzle;
        const Rules &rules = sheet.maze.rules();
        QVERIFY(rules.keys.size() == 2 && rules.doors.size() == 2 && rules.links.size() == 1);
        QCOMPARE(solutionOf(sheet.maze).size(), 62U);
        QVERIFY(sheet.page && sheet.page->find(PageItem::Kind::Picture));
        QCOMPARE(sheet.page->size, QSizeF(210, 297));

        const Comparison race = loadPuzzle(samplePath(2, "race.maze")).puzzle.comparison.value();
        QVERIFY(race.views.size() == 4 && race.views[1].solver.id == "dijkstra");
        QCOMPARE(race.speed, 30);
    }

    void aFileHasTheOldestVersionThatHoldsItAndAnythingNewerIsRefused()
    {
        for (const auto &[version, name] :
             {std::pair(1, "weave.maze"), std::pair(2, "flow.maze")}) {
            const QByteArray maze =
                encodePuzzle(loadPuzzle(samplePath(version, name)).puzzle, nativeFormat()).bytes;
            const QByteArray book = encodeBook(loadBook(samplePath(version, "book.mazebook")));
            QCOMPARE(versionOf(maze), version);
            QCOMPARE(versionOf(book), version);

            const QString advice = "open it with a newer Mazewright";
            VERIFY_CONTAINS(errorOf([&] { decodePuzzle(withVersion(maze, 3), "x"); }), advice);
            VERIFY_CONTAINS(errorOf([&] { decodeBook(withVersion(book, 3), "x"); }), advice);
        }
    }
};

MAZEWRIGHT_SUITE(VersionTest)

} // namespace mazewright

#include "versiontest.moc"

#include "base/catalogue.h"
#include "formats/modelformats.h"
#include "generators/generatorrun.h"
#include "grid/gridcatalogue.h"
#include "print/solid.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

Puzzle puzzleOn(std::string_view grid)
{
    return {generate(Grid::create({std::string(grid), 7, 7}), {.seed = 3})};
}

QString fileOf(const Scratch &scratch, const Puzzle &puzzle, const char *id,
               const WriteOptions &options)
{
    return scratch.write(QString("a.") + id,
                         encodePuzzle(puzzle, *findById(formats(), id), options).bytes);
}

/// Debian's own, which has Debian's modules.
QByteArray pythonSays(const QString &code, const QString &path)
{
    return outputOf("/usr/bin/python3", {"-c", code, path}).trimmed();
}

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void admeshFindsEveryGridWatertight()
    {
        const Scratch scratch;
        for (const GridType &type : gridTypes()) {
            for (const double base : {0.0, 1.5}) {
                Puzzle puzzle = puzzleOn(type.id);
                puzzle.look.style = base > 0 ? Look::Style::Walls : Look::Style::Corridors;
                const QString report = outputOf(
                    "admesh", {fileOf(scratch, puzzle, "stl",
                                      {.width = 90, .model = {.wallHeight = 5, .base = base}})});
                const auto figure = [&report](const QString &name) {
                    const QString text = QRegularExpression(name + R"(\s*[:=]\s*([-\d.]+))")
                                             .match(report)
                                             .captured(1);
                    return text.isEmpty() ? -1 : text.toDouble();
                };
                for (const char *fault :
                     {"Total disconnected facets", "Degenerate facets", "Edges fixed",
                      "Facets added", "Facets reversed", "Backwards edges"})
                    QVERIFY2(figure(fault) == 0,
                             qPrintable(QString::fromUtf8(type.id.data()) + report));
                QCOMPARE(figure("Max Z"), 5 + base);
                QVERIFY(base == 0
                        || (std::abs(figure("Max X") - figure("Min X") - 90) < 0.02
                            && figure("Number of parts") == 1));
            }
        }
    }

    void blocksThatMeetInAPointAreJoined()
    {
        const Maze chequer(Grid::create({"blocks", 2, 2}), std::vector{true, false, false, true});
        const Model model({chequer, Look()}, 20);
        QCOMPARE(model.outlines(0).walls.size(), 1U);
        QVERIFY(!solidOf(model, {}).empty());
    }

    void sizesFollowFromTheWidthAndTheKerf()
    {
        // Seven cells and a wall of a tenth make cells of 10 mm.
        const Puzzle puzzle = puzzleOn("square");
        const Model model({puzzle.maze, puzzle.look}, 71);
        QVERIFY(std::abs(model.wallWidth() - 1) < 0.01 && std::abs(model.largestBall() - 9) < 0.02);
        QVERIFY(std::abs(boundsOf(model.outlines(0.1).walls).width() - 71.2) < 0.02);
        // An entrance and an exit cut the walls of a perfect maze in two.
        QCOMPARE(model.outlines(0).walls.size(), 2U);
        QCOMPARE(model.outlines(0).base.size(), 1U);
        Notes notes;
        VERIFY_CONTAINS(
            errorOf([&] { modelOf(puzzle, {.width = 71, .model = {.kerf = 10}}, notes); }), "kerf");
    }

    void ezdxfFindsClosedLinesOnTwoLayers()
    {
        const Scratch scratch;
        QCOMPARE(pythonSays("import sys, ezdxf; d = ezdxf.readfile(sys.argv[1]); a = d.audit()\n"
                            "print(len(a.errors), *sorted({f'{e.dxf.layer}:{e.is_closed}' for e in "
                            "d.modelspace()}))",
                            fileOf(scratch, puzzleOn("hex"), "dxf", {.model = {.kerf = 0.2}})),
                 "0 BASE:True WALLS:True");
    }

    void networkxReadsTheGraphWithItsCosts()
    {
        const Scratch scratch;
        Puzzle puzzle = puzzleOn("square");
        puzzle.maze.setCost(8, MudCost);
        QCOMPARE(pythonSays("import sys, json, networkx as nx; g = "
                            "nx.node_link_graph(json.load(open(sys.argv[1])))\n"
                            "print(len(g), nx.is_tree(g), g.nodes[8]['cost'])",
                            fileOf(scratch, puzzle, "graph", {})),
                 "49 True 3");
    }
};

MAZEWRIGHT_SUITE(ModelTest)

} // namespace mazewright

#include "modeltest.moc"

#include "base/catalogue.h"
#include "book/fillsection.h"
#include "dialogs/hiddenpicturedialog.h"
#include "dialogs/outlinedialog.h"
#include "editor.h"
#include "forms/controls.h"
#include "forms/shapelist.h"
#include "playback/surveyjob.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QSignalSpy>

namespace mazewright {

// Each caller is given a request in its own terms, and must give the maze of MazeRequest::make().
class RequestTest : public QObject
{
    Q_OBJECT

    struct Case
    {
        MazeRequest request;
        /// Null for no outline.
        const OutlineShape *shape = nullptr;
    };

    static Case anyCase()
    {
        const GridType &type = *rc::gen::elementOf(gridTypes());
        const int scale = type.hasBlocks ? 2 : 1;
        const int rows = anyNumber(9, 14) * scale + 1;
        Case any{{.grid = {{std::string(type.id),
                            type.hasRings ? rows : anyNumber(9, 14) * scale + 1, rows}},
                  .recipe = {.generator = std::string((*rc::gen::elementOf(generators())).id),
                             .seed = anySeed(),
                             .braid = 30 * anyNumber(0, 1),
                             .weave = type.canWeave() ? 40 * anyNumber(0, 1) : 0,
                             .ends = (*rc::gen::elementOf(endsPlacements())).value},
                  .level = anyNumber(0, 1) * anyNumber(1, 2),
                  .levelPicksSize = anyNumber(0, 1) == 1}};
        if (any.request.level > 0 && anyNumber(0, 1) == 0) {
            any.request.levelPicksGenerator = false;
            any.request.recipe.generator = CraftedId;
        }
        if (anyNumber(0, 2) == 0)
            any.request.recipe.texture = {.bias = 40, .flow = Flow::Rings};
        if (anyNumber(0, 2) == 0) {
            any.shape = findById(outlineShapes(), anyNumber(0, 1) == 0 ? "heart" : "star");
            any.request.grid.outline = {shapePicture(*any.shape)};
        }
        if (!any.request.whyNot().isEmpty())
            any.request.recipe.generator = Recipe().generator;
        return any;
    }

    static Maze fromCommandLine(const Case &asked)
    {
        const MazeRequest &request = asked.request;
        const GridSpec &grid = request.grid.spec;
        QString words =
            QString("generate --format maze --grid %1 --seed %2 --braid %3 --weave %4 --ends %5")
                .arg(toQString(grid.id))
                .arg(request.recipe.seed)
                .arg(request.recipe.braid)
                .arg(request.recipe.weave)
                .arg(toQString(idOf(endsPlacements(), request.recipe.ends)));
        words += QString(" --bias %1 --flow %2")
                     .arg(request.recipe.texture.bias)
                     .arg(toQString(idOf(flows(), request.recipe.texture.flow)));
        if (request.level > 0)
            words += QString(" --level %1").arg(request.level);
        if (request.level == 0 || !request.levelPicksGenerator)
            words += " --algorithm " + toQString(request.recipe.generator);
        if (request.level == 0 || !request.levelPicksSize)
            words += grid.id == "polar" ? QString(" --size %1").arg(grid.rows)
                                        : QString(" --size %1x%2").arg(grid.columns).arg(grid.rows);
        if (asked.shape)
            words += " --mask-shape " + toQString(asked.shape->id);
        return decodePuzzle(outputOf(CLI_PATH, words.split(u' ')), {}).puzzle.maze;
    }

    /// Whichever maze is open, and twice in a row.
    static Maze fromEditor(const MazeRequest &request)
    {
        GridPtr grid = anyGrid();
        if (request.grid.outline)
            grid = GridPlan{{"hex", anyNumber(15, 20), 15}, request.grid.outline}.layOut().grid;
        MazeDocument document({anyMaze(grid)});
        Workbench bench(document);
        if (request.grid.outline)
            bench.settings.rememberOutline(grid, *request.grid.outline);
        bench.settings.set({.grid = request.grid.spec,
                            .recipe = request.recipe,
                            .keepsSeed = true,
                            .level = request.level,
                            .levelPicksSize = request.levelPicksSize,
                            .levelPicksGenerator = request.levelPicksGenerator});

        const auto generated = [&] {
            bool isDone = false;
            bench.generation.generate();
            bench.generation.settle([&isDone] { isDone = true; });
            RC_ASSERT(QTest::qWaitFor([&isDone] { return isDone; }, 60'000));
            return document.maze();
        };
        Maze first = generated();
        RC_ASSERT(generated() == first);
        return first;
    }

    static std::optional<MakingDialog::Result> resultOf(const MakingDialog &dialog)
    {
        QSignalSpy spy(&dialog, &MakingDialog::madeChanged);
        return spy.wait(60'000) ? dialog.made() : std::nullopt;
    }

    static void chooseShape(const QDialog &dialog, const QString &id)
    {
        Editor::findIn<ShapeList>(dialog, "shape").select(id);
    }

private slots:
    void theCommandLineTheEditorAndASurveyGiveOneMaze()
    {
        QVERIFY(checkFewer([] {
            const Case asked = anyCase();
            const Maze maze = asked.request.make().maze;
            RC_ASSERT(fromCommandLine(asked) == maze);
            RC_ASSERT(fromEditor(asked.request) == maze);

            // A survey shows only figures: those of this maze and of the next seed's.
            MazeRequest next = asked.request;
            ++next.recipe.seed;
            Progress progress;
            const Spread expanded =
                runSurvey({asked.request, 2, {{"dfs"}}}, progress).at(0).expanded;
            RC_ASSERT(2 * expanded.mean
                      == double(solve(maze, {"dfs"}).expanded
                                + solve(next.make().maze, {"dfs"}).expanded));
        }));
    }

    void theOutlineDialogAndABookGiveThatMazeToo()
    {
        QVERIFY(checkFewer([] {
            MazeRequest request = anyCase().request;
            request.grid.outline = {shapePicture(*findById(outlineShapes(), "heart"))};
            request.levelPicksSize = false;
            if (!request.whyNot().isEmpty())
                request.recipe.generator = Recipe().generator;
            const OutlineDialog dialog({anyMaze(anyGrid())}, request, nullptr);
            chooseShape(dialog, "heart");
            Editor::findIn<QCheckBox>(dialog, "keepOutline").setChecked(false);
            MazeRequest fitted = request;
            if (request.grid.spec.id != "blocks")
                fitted.grid.outline = outlineOf(formOf(*findById(outlineShapes(), "heart")));
            RC_ASSERT(resultOf(dialog).value().puzzle.maze == fitted.make().maze);

            const int level = anyNumber(1, 2);
            const bool hasOutline = anyNumber(0, 1) == 1;
            Book book{.seed = anySeed(),
                      .sections = {{.count = 1,
                                    .firstLevel = level,
                                    .lastLevel = level,
                                    .grids = {toQString(request.grid.spec.id)},
                                    .outlines = {hasOutline ? "heart" : "none"},
                                    .look = {}}}};
            Progress progress;
            fillSections(book, progress);
            const Entry &entry = book.entries.at(0);
            const MazeRequest forBook{
                .grid = {{request.grid.spec.id}, hasOutline ? request.grid.outline : std::nullopt},
                .recipe = {.seed = entry.plan->seed},
                .level = level,
                .aspect = entry.plan->aspect};
            RC_ASSERT(entry.puzzle.maze == forBook.make().maze);
        }));
    }

    void theHiddenPictureDialogGivesTheMazeOfTheCommandLine()
    {
        const HiddenPictureDialog dialog({generate(Grid::create({}), {})},
                                         {.recipe = {.generator = "kruskal", .seed = 5}}, nullptr);
        chooseShape(dialog, "star");
        const QString words =
            "generate --format maze --size 40x40 --algorithm kruskal --seed 5 --hidden-shape star";
        QVERIFY(resultOf(dialog).value().puzzle
                == decodePuzzle(outputOf(CLI_PATH, words.split(u' ')), {}).puzzle);
    }

    void theOutlineDialogKeepsTheSketchOrSaysWhyNot()
    {
        const GridPtr grid = Grid::create({"square", 21, 21});
        const auto cell = [&grid](int x, int y) { return grid->cellAt({x, y}); };
        Mask locked(grid->cellCount());
        locked[cell(10, 13)] = true;
        Puzzle puzzle{.maze = generate(grid, {}),
                      .sketch = {grid, {cell(9, 10), cell(10, 10), cell(11, 10)}, locked}};
        const MazeRequest request{.grid = {grid->spec()}, .recipe = {.generator = "eller"}};

        const OutlineDialog keeping(puzzle, request, nullptr);
        chooseShape(keeping, "heart");
        QVERIFY(resultOf(keeping).value().puzzle.sketch == puzzle.sketch);
        VERIFY_CONTAINS(Editor::findIn<QLabel>(keeping, "warning").text(),
                        "switches the generator to Recursive backtracker");

        puzzle.sketch = {grid, {cell(0, 20), cell(1, 20)}, {}};
        const OutlineDialog refusing(puzzle, request, nullptr);
        chooseShape(refusing, "heart");
        QVERIFY(!resultOf(refusing));
        VERIFY_CONTAINS(Editor::findIn<QLabel>(refusing, "warning").text(),
                        "drawn solution does not fit");
        Editor::findIn<QCheckBox>(refusing, "keepSketch").setChecked(false);
        QVERIFY(resultOf(refusing).value().puzzle.sketch.isEmpty());
    }
};

MAZEWRIGHT_SUITE(RequestTest)

} // namespace mazewright

#include "requesttest.moc"

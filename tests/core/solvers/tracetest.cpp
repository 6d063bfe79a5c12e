#include "solvers/trace.h"

#include "generators/generatorrun.h"
#include "run/timeline.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>

namespace mazewright {

namespace {

struct PlainEntry
{
    CellId cell = NoCell;
    double g = 0;
    double h = -1;
    double f = -1;
    CellId parent = NoCell;

    bool operator==(const PlainEntry &) const = default;
};

struct PlainStep
{
    PlainEntry taken;
    std::vector<PlainEntry> waiting;

    bool operator==(const PlainStep &) const = default;
};

/// The textbook's search on squares, over a list that is kept in order.
std::vector<PlainStep> plainSearch(const Maze &maze, const std::string &id, double weight)
{
    const Grid &grid = maze.grid();
    const Position goal = grid.position(maze.ends().goals.front());
    const auto entryFor = [&](CellId cell, double g, CellId parent) {
        const double h =
            std::abs(grid.position(cell).x - goal.x) + std::abs(grid.position(cell).y - goal.y);
        if (id == "bfs" || id == "dijkstra")
            return PlainEntry{cell, g, -1, id == "bfs" ? -1 : g, parent};
        return PlainEntry{cell, g, h, id == "greedy" ? h : g + weight * h, parent};
    };

    std::vector<PlainEntry> open{entryFor(maze.ends().start, 0, NoCell)};
    std::set<CellId> closed;
    std::vector<PlainStep> steps;
    while (!open.empty() && (steps.empty() || !maze.ends().isGoal(steps.back().taken.cell))) {
        const PlainEntry here = open.front();
        open.erase(open.begin());
        closed.insert(here.cell);
        for (const Side side :
             maze.ends().isGoal(here.cell) ? SideSet() : maze.passages(here.cell)) {
            const CellId cell = grid.neighbour({here.cell, side});
            const PlainEntry next =
                entryFor(cell, here.g + (id == "bfs" ? 1 : maze.cost(cell)), here.cell);
            const auto known = std::ranges::find(open, cell, &PlainEntry::cell);
            if (closed.contains(cell) || (known != open.end() && known->g <= next.g))
                continue;
            if (known != open.end())
                open.erase(known);
            open.insert(id == "bfs" ? open.end()
                                    : std::ranges::lower_bound(open, next.f, {}, &PlainEntry::f),
                        next);
        }
        steps.push_back({here, open});
    }
    return steps;
}

PlainStep stepShownBy(const SolverRun &run)
{
    const auto entryOf = [&run](CellId cell) {
        const Reading reading = run.overlay().reading(cell);
        return PlainEntry{cell, reading.distance, reading.estimate, reading.key, reading.parent};
    };
    PlainStep step{entryOf(run.overlay().current)};
    std::ranges::transform(waitingCells(run, 10'000), std::back_inserter(step.waiting), entryOf);
    return step;
}

std::vector<PlainStep> tracedSteps(const Maze &maze, const SolverChoice &choice)
{
    std::vector<PlainStep> steps;
    traceSolver(maze, choice, 1000,
                [&steps](const SolverRun &run) { steps.push_back(stepShownBy(run)); });
    return steps;
}

std::set<Deed> deedsOf(Run &run)
{
    std::set<Deed> deeds;
    for (run.advance(1); !run.isFinished() && run.steps() < 20'000; run.advance(1)) {
        if (!run.isInMidStep())
            deeds.insert(run.deed());
    }
    return deeds;
}

bool hasLineForEach(const Explanation &explanation, const std::set<Deed> &deeds)
{
    return !deeds.empty() && std::ranges::all_of(deeds, [&](Deed deed) {
        return deed != Deed::None
               && std::ranges::count(explanation.pseudocode, deed, &CodeLine::deed) > 0;
    });
}

} // namespace

class TraceTest : public QObject
{
    Q_OBJECT

private slots:
    void theTraceAndTheQueueAreThoseOfAPlainSearchAlsoAfterSteppingBack()
    {
        QVERIFY(rc::check([] {
            Maze maze =
                generate(Grid::create({"square", anyNumber(2, 9), anyNumber(2, 9)}),
                         {.generator = "kruskal", .seed = anySeed(), .braid = anyNumber(0, 100)});
            addAnyCosts(maze);
            const double weight = anyNumber(1, 4) / 2.0;
            for (const std::string id : {"bfs", "dijkstra", "astar", "greedy"}) {
                const SolverChoice choice{id, id == "astar"
                                                  ? OptionTexts{{"weight", formatNumber(weight)}}
                                                  : OptionTexts()};
                const std::vector<PlainStep> expected = plainSearch(maze, id, weight);

                RC_ASSERT(tracedSteps(maze, choice) == expected);

                Timeline timeline(
                    [&] {
                        return std::make_unique<SolverRun>(maze, choice,
                                                           SolverRun::Audience::Watching);
                    },
                    anyNumber(0, 1) == 0 ? 300 : 100'000);
                timeline.seek(expected.size() + 1);
                for (std::size_t step = expected.size(); step > 0; --step) {
                    timeline.seek(step);
                    RC_ASSERT(stepShownBy(static_cast<SolverRun &>(timeline.run()))
                              == expected[step - 1]);
                }
            }
        }));
    }

    void theStackOfADepthFirstSearchIsTheWayBack()
    {
        const Maze maze = generate(Grid::create({"hex", 9, 9}), {.seed = 4, .braid = 40});
        traceSolver(maze, {"dfs"}, 1000, [&](const SolverRun &run) {
            QCOMPARE(waitingCells(run, 1000), wayBackFrom(run.overlay(), run.overlay().current));
            QCOMPARE(waitingCells(run, 1000).back(), maze.ends().start);
        });
    }

    void aTracePastItsLimitIsRefusedBeforeItBegins()
    {
        int visits = 0;
        VERIFY_CONTAINS(errorOf([&] {
                            traceSolver(generate(Grid::create({}), {}), {"bfs"}, 5,
                                        [&](const SolverRun &) { ++visits; });
                        }),
                        "more than 5 steps");
        QCOMPARE(visits, 0);
    }

    void everyStepOfEveryAlgorithmHasItsLineOfPseudocode()
    {
        const GridPtr tiles = Grid::create({"blocks", 21, 21});
        const Maze maze = generate(tiles, {"prim", {}, 2, 30});
        for (const Solver &solver : solvers()) {
            SolverRun run(maze, {std::string(solver.id)});
            QVERIFY2(hasLineForEach(solver.explanation, deedsOf(run)), solver.id.data());
            QVERIFY2(!solver.explanation.ties.isEmpty(), solver.id.data());
        }
        for (const Generator &generator : generators()) {
            for (const GridPtr &grid : {tiles, Grid::create({"square", 14, 14})}) {
                if (!generator.whyNot(*grid).isEmpty())
                    continue;
                GeneratorRun run(grid, {std::string(generator.id)});
                QVERIFY2(hasLineForEach(generator.explanation, deedsOf(run)), generator.id.data());
            }
        }
    }

    void aGeneratorsFrontierCountsItsOrangeCells()
    {
        for (const char *id : {"prim", "prim-frontier", "growing-tree"}) {
            for (const int weave : {0, 40}) {
                GeneratorRun run(Grid::create({"square", 12, 12}),
                                 {.generator = id, .seed = 5, .weave = weave});
                for (run.advance(1); !run.isFinished(); run.advance(1))
                    QCOMPARE(run.counter(Counter::Frontier),
                             std::ranges::count(run.overlay().marks, Mark::Frontier));
            }
        }
    }
};

MAZEWRIGHT_SUITE(TraceTest)

} // namespace mazewright

#include "tracetest.moc"

#include "analysis/statistics.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "mouse/fastestrun.h"
#include "reshape/contest.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <deque>
#include <map>
#include <numbers>

namespace mazewright {
namespace {

/// Tries every way of driving, half a step at a time, and shares no code with the search. It
/// leaves a way only if it has been in the same state at least as early.
class ExhaustiveRuns
{
public:
    ExhaustiveRuns(const Maze &maze, const Dynamics &dynamics)
        : m_maze(maze)
        , m_dynamics(dynamics)
    {}

    double best()
    {
        const auto [x, y] = m_maze.grid().position(m_maze.ends().start);
        for (const int heading : {0, 2, 4, 6})
            offer({2 * x + 1, 2 * y + 1, heading, 0}, 0);
        for (; !m_pending.empty(); m_pending.pop_front())
            drive(m_pending.front());
        return m_best;
    }

private:
    /// Half cells across and down, the heading, and the half steps since the last turn.
    using State = std::array<int, 4>;

    CellId cellAt(int x, int y) const
    {
        return x < 0 || y < 0 ? NoCell : m_maze.grid().cellAt({x / 2, y / 2});
    }

    void offer(const State &state, double seconds)
    {
        if (const auto [place, isNew] = m_times.emplace(state, seconds);
            isNew || seconds < place->second - 1e-12) {
            place->second = seconds;
            m_pending.push_back(state);
        }
    }

    void drive(State state)
    {
        const auto [x, y, heading, length] = state;
        const double stopped = m_times[state] + m_dynamics.secondsFor(length, heading % 2 == 1);
        if (m_maze.ends().isGoal(cellAt(x, y)) || m_maze.ends().isGoal(cellAt(x - 1, y - 1)))
            m_best = std::min(m_best, stopped);
        for (const int turn : {1, 2, 6, 7})
            offer({x, y, (heading + turn) % 8, 0},
                  stopped
                      + (turn % 2 == 1 ? m_dynamics.eighthTurnSeconds
                                       : m_dynamics.quarterTurnSeconds));
        const int nextX = x + int(std::lround(std::sin(heading * std::numbers::pi / 4)));
        const int nextY = y - int(std::lround(std::cos(heading * std::numbers::pi / 4)));
        const CellId one = cellAt(nextX, nextY);
        const CellId other = cellAt(nextX - 1, nextY - 1);
        if (one != NoCell && other != NoCell && (one == other || m_maze.hasPassage({one, other})))
            offer({nextX, nextY, heading, length + 1}, m_times[state]);
    }

    const Maze &m_maze;
    Dynamics m_dynamics;
    std::map<State, double> m_times;
    std::deque<State> m_pending;
    double m_best = std::numeric_limits<double>::infinity();
};

FastestRun fastestRun(const Maze &maze, const Dynamics &dynamics)
{
    FastestRunSearch search(maze, dynamics);
    while (search.advance()) {
    }
    return search.result();
}

} // namespace

class SpeedRunTest : public QObject
{
    Q_OBJECT

private slots:
    void aStraightIsTimedFromAccelerationAndTopSpeed()
    {
        const Dynamics dynamics{
            .cellWidth = 1, .topSpeed = 2, .diagonalSpeed = 1, .acceleration = 1, .turnSpeed = 0};
        QCOMPARE(dynamics.secondsFor(2, false), 2.0);
        QCOMPARE(dynamics.secondsFor(20, false), 7.0);
        QCOMPARE(dynamics.secondsFor(2, true), 1 + std::numbers::sqrt2);
    }

    void noRunIsFasterThanTheSpeedRun()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid("square", 4));
            RC_PRE(problemWithEnds(maze).isEmpty());
            const int speed = anyNumber(1, 5);
            const int eighth = anyNumber(0, 200);
            const int quarter = anyNumber(0, 400);
            const Solution solution = solve(maze, {"speed-run",
                                                   {{"speed", std::to_string(speed)},
                                                    {"turn-45", std::to_string(eighth)},
                                                    {"turn-90", std::to_string(quarter)}}});
            const double best = ExhaustiveRuns(maze, {.topSpeed = double(speed),
                                                      .eighthTurnSeconds = eighth / 1000.0,
                                                      .quarterTurnSeconds = quarter / 1000.0})
                                    .best();
            RC_ASSERT(solution.isFound() == std::isfinite(best));
            RC_ASSERT(std::abs(solution.runSeconds.value_or(0) - (solution.isFound() ? best : 0))
                      < 1e-9);
        }));
    }

    void itProvesItsRunWithoutSeeingTheWholeMaze()
    {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Maze maze = generate(Grid::create({"square", 16, 16}),
                                       {.seed = seed, .braid = 50, .ends = EndsPlacement::Contest});
            SolverRun run(maze, {"speed-run"}, SolverRun::Audience::Watching);
            std::vector<Deed> deeds;
            for (run.advance(1); !run.isFinished(); run.advance(1)) {
                if (deeds.empty() || deeds.back() != run.deed())
                    deeds.push_back(run.deed());
            }
            std::erase(deeds, Deed::Prove);
            QVERIFY(deeds == std::vector({Deed::Advance, Deed::Return, Deed::Race}));
            QCOMPARE(run.result().runSeconds.value(), fastestRun(maze, {}).seconds);
            QVERIFY(std::ranges::count(run.overlay().marks, Mark::None) > 0);
            QVERIFY(run.overlay().notes[maze.ends().goals.front()].text() == "0");
        }
    }

    void aStaircaseIsOneDiagonal()
    {
        Maze maze(Grid::create({"square", 5, 5}), Maze::Fill::Full);
        for (CellId cell = 0; cell < 24; cell += 6) {
            maze.setOpen({cell, East}, true);
            maze.setOpen({cell + 1, South}, true);
        }
        maze.setEnds({0, {24}});
        const Dynamics dynamics;
        QCOMPARE(fastestRun(maze, dynamics).seconds, dynamics.secondsFor(1, false)
                                                         + dynamics.eighthTurnSeconds
                                                         + dynamics.secondsFor(7, true));
    }

    void everyGeneratorMakesALegalContestMaze()
    {
        for (const Generator &generator : generators()) {
            for (std::uint64_t seed = 0; seed < 6 && generator.whyNot(*Grid::create({})).isEmpty();
                 ++seed) {
                const int size = seed < 4 ? 16 : 32;
                const Maze maze = generate(Grid::create({"square", size, size}),
                                           {.generator = std::string(generator.id),
                                            .seed = seed,
                                            .braid = int(seed % 2 * 100),
                                            .ends = EndsPlacement::Contest});
                const std::vector<BrokenRule> broken = brokenContestRules(maze);
                QVERIFY2(broken.empty(),
                         (std::string(generator.id)
                          + (broken.empty() ? "" : broken.front().description.toString()))
                             .c_str());
                QVERIFY(hasContestEnds(maze) && looksLikeContest(maze));
                QCOMPARE(measure(maze).regions, 1);
                QVERIFY(!solve(maze, {"wall-follower"}).isFound());
            }
        }
    }

    void eachContestRuleIsReportedByItself()
    {
        const Maze legal =
            generate(Grid::create({"square", 16, 16}), {.ends = EndsPlacement::Contest});
        const auto rulesAfter = [&legal](std::initializer_list<Wall> flipped) {
            Maze maze = legal;
            for (const Wall wall : flipped)
                maze.setOpen(wall, !maze.isOpen(wall));
            QStringList rules;
            for (const BrokenRule &rule : brokenContestRules(maze))
                rules.append(QString::fromStdString(rule.description.toString()));
            return rules.join(u'|');
        };
        QCOMPARE(rulesAfter({{3, North}}), "the border must have no gap");
        VERIFY_CONTAINS(rulesAfter({{240, East}}), "three walls");
        QCOMPARE(rulesAfter({{119, East}}), "no wall may stand between the goal's cells");
        VERIFY_CONTAINS(rulesAfter({{119, North}}), "one entrance");

        Maze bare(Grid::create({"square", 16, 9}), Maze::Fill::Empty);
        bare.setEnds({17, {0}});
        QCOMPARE(brokenContestRules(bare).size(), 7U);
    }
};

MAZEWRIGHT_SUITE(SpeedRunTest)

} // namespace mazewright

#include "speedruntest.moc"

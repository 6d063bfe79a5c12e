#include "rules/ruleproblems.h"

#include "maze/distances.h"
#include "maze/reach.h"
#include "rules/labels.h"
#include "rules/quiz.h"

namespace mazewright {

namespace {

class RuleChecker
{
public:
    RuleChecker(const Maze &maze, const std::vector<CellId> &solution, const Progress &progress)
        : m_maze(maze)
        , m_rules(maze.rules())
        , m_solution(solution)
        , m_progress(progress)
        , m_reach(Moves(maze), maze.ends().start)
    {}

    std::vector<RuleProblem> check() &&
    {
        checkPassages();
        checkAnswers();
        if (m_maze.ends().start != NoCell) {
            checkKeys();
            checkWay();
            checkStarts();
        }
        if (!m_solution.empty())
            checkTexts();
        return std::move(m_problems);
    }

private:
    void report(CellId cell, Text description)
    {
        m_problems.push_back({cell, std::move(description)});
    }

    Text placed(const Text &text, CellId cell) const
    {
        return text.arg(m_maze.grid().position(cell).x).arg(m_maze.grid().position(cell).y);
    }

    bool isSolvedWith(const std::function<void(Rules &)> &change) const
    {
        m_progress.checkpoint();
        Maze changed = m_maze;
        change(changed.editRules());
        return !solutionOf(changed).empty();
    }

    void checkPassages()
    {
        for (const auto &[passage, number] : m_rules.doors) {
            if (!m_maze.hasPassage(passage))
                report(passage.from, Text::tr("Door %1 stands in a shut wall").arg(number));
            if (std::ranges::count(m_rules.keys, number, &std::pair<const CellId, int>::second)
                == 0)
                report(passage.from, Text::tr("Door %1 has no key").arg(number));
        }
        for (const Passage arrow : m_rules.arrows) {
            if (!m_maze.hasPassage(arrow))
                report(arrow.from,
                       placed(Text::tr("The arrow at %1,%2 stands in a shut wall"), arrow.from));
        }
    }

    void checkAnswers()
    {
        for (const auto &[cell, onward] : m_rules.questions) {
            const std::string given(m_rules.textAt(onward));
            if (given.empty() || answerToSum(m_rules.textAt(cell)).value_or(given) != given)
                report(
                    cell,
                    placed(
                        Text::tr(
                            "The way on from the question at %1,%2 does not have its right answer"),
                        cell));
        }
    }

    void checkKeys()
    {
        for (const auto &[cell, number] : m_rules.keys) {
            m_progress.checkpoint();
            if (!m_reach.has(cell)) {
                const bool isBehindOwn =
                    Reach(Moves(m_maze), m_maze.ends().start, 1U << (number - 1)).has(cell);
                report(cell, (isBehindOwn ? Text::tr("Key %1 lies behind its own door")
                                          : Text::tr("Key %1 cannot be reached"))
                                 .arg(number));
            } else if (isSolvedWith([place = cell](Rules &rules) { rules.keys.erase(place); })) {
                report(cell, Text::tr("Key %1 is not needed").arg(number));
            }
        }
    }

    void checkWay()
    {
        if (const std::uint32_t passed = m_reach.checkpoints(); passed < m_rules.checkpoints.size())
            report(m_rules.checkpoints[passed],
                   Text::tr("Checkpoint %1 cannot be reached in its turn").arg(passed + 1));
        if (!m_solution.empty())
            return;
        if (!m_rules.arrows.empty() && isSolvedWith([](Rules &rules) { rules.arrows.clear(); }))
            report(m_rules.arrows.begin()->from, Text::tr("The arrows bar every way to the goal"));
        if (const CellId last = Distances(m_reach).farthest(); m_rules.trail && last != NoCell)
            report(last, placed(Text::tr("The trail breaks off at %1,%2"), last));
    }

    void checkStarts()
    {
        const std::vector<CellId> starts = allStartsOf(m_maze);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            m_progress.checkpoint();
            if (!m_solution.empty() && starts[index] != m_maze.ends().start
                && !Reach(Moves(m_maze), starts[index]).solution().empty())
                report(starts[index],
                       Text::tr("Start %1 leads to the goal too").arg(letterOfStart(index)));
        }
    }

    void checkTexts()
    {
        std::string spelt;
        for (std::size_t index = 0; index < m_solution.size(); ++index) {
            const CellId cell = m_solution[index];
            spelt += m_rules.textAt(cell);
            if (const auto question = m_rules.questions.find(cell);
                question != m_rules.questions.end() && index + 1 < m_solution.size()
                && question->second != m_solution[index + 1])
                report(cell, placed(Text::tr("The right answer at %1,%2 leads away from the goal"),
                                    cell));
        }
        std::string meant;
        for (const std::string &letter : m_rules.message)
            meant += letter == " " ? "" : letter;
        if (!meant.empty() && spelt != meant)
            report(m_solution.front(),
                   Text::tr("The solution spells \"%1\", not the message").arg(spelt));
    }

    const Maze &m_maze;
    const Rules &m_rules;
    const std::vector<CellId> &m_solution;
    const Progress &m_progress;
    Reach m_reach;
    std::vector<RuleProblem> m_problems;
};

} // namespace

std::vector<RuleProblem> ruleProblems(const Maze &maze, const std::vector<CellId> &solution,
                                      const Progress &progress)
{
    return maze.hasRules() ? RuleChecker(maze, solution, progress).check()
                           : std::vector<RuleProblem>();
}

Maze withoutBarredPassages(const Maze &maze, const std::vector<CellId> &solution)
{
    const Moves moves(maze);
    const Reach reach(moves, maze.ends().start);
    Maze open = maze;
    // An arrow that leads on, to a cell that is not nearer the start, may be a second way.
    for (const Passage arrow : maze.rules().arrows) {
        const bool isWalked =
            std::ranges::adjacent_find(
                solution, [arrow](CellId from, CellId to) { return Passage{from, to} == arrow; })
            != solution.end();
        if (!isWalked && reach.costs()[arrow.to] < reach.costs()[arrow.from])
            open.setPassage(arrow, false);
    }
    const auto leads = [&](CellId from, CellId to) {
        return reach.has(from) && moves.allows({from}, to);
    };
    for (CellId cell = 0; maze.rules().trail && cell < maze.grid().cellCount(); ++cell) {
        maze.forEachJoined(cell, [&](CellId next) {
            if (!leads(cell, next) && !leads(next, cell))
                open.setPassage({cell, next}, false);
        });
    }
    return open;
}

} // namespace mazewright

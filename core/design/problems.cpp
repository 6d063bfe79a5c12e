#include "design/problems.h"

#include "maze/openareas.h"
#include "maze/pieces.h"
#include "reshape/contest.h"
#include "rules/ruleproblems.h"

#include <map>
#include <numeric>

namespace mazewright {
namespace {

using Kind = Problem::Kind;

/// Groups the places that lie on loops together. Each passage outside a spanning forest closes a
/// loop, whose cells are merged into the one nearest the root.
///
/// Walking round every loop would take quadratic time. But a merged group is crossed in one jump to
/// its top, so each passage of the forest is climbed only once.
class LoopGroups
{
public:
    LoopGroups(const Places &places, const Progress &progress)
        : m_parent(places.maze().grid().cellCount(), NoCell)
        , m_depth(m_parent.size())
        , m_top(m_parent.size())
    {
        std::iota(m_top.begin(), m_top.end(), 0);
        std::vector<CellId> pending;
        for (CellId root = 0; root < m_parent.size(); ++root) {
            if (m_parent[root] != NoCell || places.of(root) != root)
                continue;
            m_parent[root] = root;
            for (pending = {root}; !pending.empty();) {
                progress.checkpoint();
                const CellId cell = pending.back();
                pending.pop_back();
                visit(places, cell, pending);
            }
        }
    }

    /// The one cell that stands for a cell's group.
    CellId top(CellId cell)
    {
        while (m_top[cell] != cell)
            cell = m_top[cell] = m_top[m_top[cell]];
        return cell;
    }
    /// A cell of each loop.
    const std::vector<CellId> &loops() const { return m_loops; }

private:
    void visit(const Places &places, CellId cell, std::vector<CellId> &pending)
    {
        places.forEachNext(cell, [&](CellId next) {
            if (m_parent[next] == NoCell) {
                m_parent[next] = cell;
                m_depth[next] = m_depth[cell] + 1;
                pending.push_back(next);
            } else if (m_parent[next] == cell || (next != m_parent[cell] && next < cell)) {
                // The first case is a second door between the same two places.
                m_loops.push_back(cell);
                mergeLoop(top(cell), top(next));
            }
        });
    }

    void mergeLoop(CellId one, CellId other)
    {
        while (one != other) {
            if (m_depth[one] < m_depth[other])
                std::swap(one, other);
            m_top[one] = m_parent[one];
            one = top(one);
        }
    }

    std::vector<CellId> m_parent;
    std::vector<std::uint32_t> m_depth;
    std::vector<CellId> m_top;
    std::vector<CellId> m_loops;
};

/// Gathers problems of one sort under their keys, and only counts them once the list is full.
class ProblemLister
{
public:
    ProblemLister(const Grid &grid, Problems &problems)
        : m_grid(grid)
        , m_problems(problems)
        , m_isKnown(grid.cellCount())
    {}

    void add(std::uint32_t key, Kind kind, CellId cell, int count)
    {
        if (!m_isKnown[key]) {
            m_isKnown[key] = true;
            if (m_places.size() < Problems::MostListed / 2) {
                m_places[key] = m_problems.listed.size();
                m_problems.listed.push_back({kind, cell, m_grid.geometry().cellBounds(cell)});
            } else {
                ++m_problems.unlisted;
            }
        }
        if (const auto place = m_places.find(key); place != m_places.end()) {
            Problem &problem = m_problems.listed[place->second];
            problem.bounds = problem.bounds.including(m_grid.geometry().cellBounds(cell));
            problem.count += count;
        }
    }

private:
    const Grid &m_grid;
    Problems &m_problems;
    std::vector<bool> m_isKnown;
    std::map<std::uint32_t, std::size_t> m_places;
};

void findLoops(const Places &places, const std::vector<CellId> &solution, Problems &problems,
               const Progress &progress)
{
    LoopGroups groups(places, progress);
    ProblemLister lister(places.maze().grid(), problems);
    std::vector<Kind> &kindAt = problems.kindAt;
    for (std::size_t index = 1; index < solution.size(); ++index) {
        if (const CellId top = groups.top(solution[index]);
            top == groups.top(solution[index - 1])) {
            kindAt[top] = Kind::SecondWay;
            lister.add(top, Kind::SecondWay, solution[index - 1], 0);
        }
    }
    for (const CellId cell : groups.loops()) {
        const CellId top = groups.top(cell);
        if (kindAt[top] == Kind::None)
            kindAt[top] = Kind::Loop;
        lister.add(top, kindAt[top], cell, 1);
    }
    for (CellId cell = 0; !groups.loops().empty() && cell < kindAt.size(); ++cell) {
        progress.checkpoint();
        const CellId top = groups.top(places.of(cell));
        kindAt[cell] = kindAt[top];
        if (kindAt[cell] != Kind::None)
            lister.add(top, kindAt[cell], cell, 0);
    }
}

void findUnreachable(const Maze &maze, Problems &problems, const Progress &progress)
{
    const Pieces regions(maze);
    if (regions.count() < 2)
        return;
    const CellId start = maze.ends().start;
    std::set<std::uint32_t> reachable{
        regions.of(maze.isFree(start) ? start : regions.firstOfLargest())};
    for (const CellId other : maze.rules().falseStarts)
        reachable.insert(regions.of(other));
    for (std::size_t round = 0; round < maze.rules().links.size(); ++round) {
        for (const Link &link : maze.rules().links) {
            if (reachable.contains(regions.of(link.one))
                || reachable.contains(regions.of(link.other)))
                reachable.insert({regions.of(link.one), regions.of(link.other)});
        }
    }
    ProblemLister lister(maze.grid(), problems);
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        progress.checkpoint();
        if (maze.isFree(cell) && !reachable.contains(regions.of(cell))) {
            problems.kindAt[cell] = Kind::Unreachable;
            lister.add(regions.of(cell), Kind::Unreachable, cell, 1);
        }
    }
}

} // namespace

Text Problem::describe(const Grid &grid) const
{
    const auto placed = [&](const Text &text) {
        return text.arg(grid.position(cell).x).arg(grid.position(cell).y).arg(count);
    };
    switch (kind) {
    case Kind::None:
        break;
    case Kind::NoStart:
        return Text::tr("There is no start");
    case Kind::NoGoal:
        return Text::tr("There is no goal");
    case Kind::Rule:
        return description;
    case Kind::NoPath:
        return Text::tr("No path from start to goal");
    case Kind::SecondWay:
        return placed(Text::tr("More than one solution from %1,%2"));
    case Kind::Unreachable:
        return placed(count == 1 ? Text::tr("Unreachable cell at %1,%2")
                                 : Text::tr("Unreachable region at %1,%2 (cells: %3)"));
    case Kind::Loop:
        return placed(count == 1 ? Text::tr("Loop at %1,%2") : Text::tr("Loops at %1,%2 (%3)"));
    }
    return {};
}

Problems findProblems(const Places &places, const std::vector<CellId> &solution,
                      const Progress &progress)
{
    const Maze &maze = places.maze();
    Problems problems{.kindAt = std::vector<Kind>(maze.grid().cellCount())};
    const Ends &ends = maze.ends();
    if (ends.start == NoCell)
        problems.listed.push_back({Kind::NoStart});
    if (ends.goals.empty())
        problems.listed.push_back({Kind::NoGoal});
    if (problems.listed.empty() && solution.empty()) {
        const CellId goal = ends.goals.front();
        problems.listed.push_back({Kind::NoPath, goal, maze.grid().geometry().cellBounds(goal)});
    }
    for (const auto &[cell, description] : ruleProblems(maze, solution, progress))
        problems.listed.push_back(
            {Kind::Rule, cell, maze.grid().geometry().cellBounds(cell), 0, description});
    if (maze.rules().changesMoves()) {
        const Places walked =
            roomsOf(withoutBarredPassages(maze, solution), places.areaCells(), progress);
        findLoops(walked, walked.along(solution), problems, progress);
    } else {
        findLoops(places, places.along(solution), problems, progress);
    }
    findUnreachable(maze, problems, progress);
    std::ranges::stable_sort(problems.listed, {}, &Problem::kind);
    return problems;
}

void holdToContestRules(Problems &problems, const Maze &maze)
{
    const auto isLoop = [](Kind kind) { return kind == Kind::Loop || kind == Kind::SecondWay; };
    std::erase_if(problems.listed, [&](const Problem &problem) { return isLoop(problem.kind); });
    std::ranges::replace_if(problems.kindAt, isLoop, Kind::None);
    for (const auto &[cell, rule] : brokenContestRules(maze))
        problems.listed.push_back({Kind::Rule, cell, maze.grid().geometry().cellBounds(cell), 0,
                                   Text::tr("Contest rule: %1").arg(rule)});
    std::ranges::stable_sort(problems.listed, {}, &Problem::kind);
    problems.isContest = true;
}

CellId cellOnLoop(const Places &places)
{
    const LoopGroups groups(places, {});
    return groups.loops().empty() ? NoCell : groups.loops().front();
}

} // namespace mazewright

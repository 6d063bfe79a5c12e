#include "reshape/contest.h"

#include "base/random.h"
#include "grid/disjointsets.h"

#include <array>
#include <deque>

namespace mazewright {

namespace {

constexpr int ClassicSize = 16;
constexpr int HalfSize = 32;

/// The corners of square cells, numbered in reading order, and the walls that run between them.
class Posts
{
public:
    struct Span
    {
        int post;
        Wall wall;
    };

    explicit Posts(const Maze &maze)
        : m_maze(maze)
        , m_columns(maze.grid().columns())
        , m_rows(maze.grid().rows())
    {}

    int count() const { return (m_columns + 1) * (m_rows + 1); }
    Position position(int post) const { return {post % (m_columns + 1), post / (m_columns + 1)}; }
    int topLeftOf(CellId cell) const { return int(cell) + int(cell) / m_columns; }
    bool isOnBorder(int post) const
    {
        const auto [x, y] = position(post);
        return x == 0 || y == 0 || x == m_columns || y == m_rows;
    }

    /// These four are for a post that is not on the border.
    CellId cellSouthEastOf(int post) const { return post - post / (m_columns + 1); }
    std::array<Span, 4> spansOf(int post) const
    {
        const CellId cell = cellSouthEastOf(post);
        return {{{post - m_columns - 1, {cell - m_columns, West}},
                 {post + 1, {cell, North}},
                 {post + m_columns + 1, {cell, West}},
                 {post - 1, {cell - 1, North}}}};
    }
    bool isBare(int post) const
    {
        return std::ranges::all_of(spansOf(post),
                                   [this](Span span) { return m_maze.isOpen(span.wall); });
    }
    bool isAmidGoals(int post) const
    {
        const CellId cell = cellSouthEastOf(post);
        return std::ranges::all_of(
            std::array{cell, cell - 1, cell - m_columns, cell - m_columns - 1},
            [this](CellId any) { return m_maze.ends().isGoal(any); });
    }

    /// The fewest walls that join a corner of a goal to the border, from the border inwards.
    /// A hand on the wall gets to the goal only along such a chain.
    std::optional<std::vector<Wall>> chainToGoal() const
    {
        std::vector<std::optional<Span>> wayBack(count());
        std::deque<int> flood;
        for (const CellId goal : m_maze.ends().goals) {
            for (const int offset : {0, 1, m_columns + 1, m_columns + 2}) {
                flood.push_back(topLeftOf(goal) + offset);
                wayBack[flood.back()] = Span{-1, {}};
            }
        }
        for (; !flood.empty() && !isOnBorder(flood.front()); flood.pop_front()) {
            for (const auto &[next, wall] : spansOf(flood.front())) {
                if (!m_maze.isOpen(wall) && !wayBack[next]) {
                    wayBack[next] = Span{flood.front(), wall};
                    flood.push_back(next);
                }
            }
        }
        if (flood.empty())
            return std::nullopt;
        std::vector<Wall> chain;
        for (Span span = *wayBack[flood.front()]; span.post >= 0; span = *wayBack[span.post])
            chain.push_back(span.wall);
        return chain;
    }

private:
    const Maze &m_maze;
    int m_columns;
    int m_rows;
};

/// The inner sides of the goals that lead to another goal, or else those that lead out.
std::vector<Wall> sidesOfGoal(const Maze &maze, bool areWithin)
{
    std::vector<Wall> walls;
    for (const CellId goal : maze.ends().goals) {
        for (const Side side : maze.grid().innerSides(goal)) {
            if (maze.ends().isGoal(maze.grid().neighbour({goal, side})) == areWithin)
                walls.push_back({goal, side});
        }
    }
    return walls;
}

bool touchesEnd(const Maze &maze, Wall wall)
{
    return maze.ends().contains(wall.cell) || maze.ends().contains(maze.grid().neighbour(wall));
}

void wallInEnds(Maze &maze, Random &random)
{
    for (const Wall opening : std::set<Wall>(maze.openings()))
        maze.setOpen(opening, false);
    maze.setOpen({maze.ends().start, North}, true);
    maze.setOpen({maze.ends().start, East}, false);
    for (const Wall wall : sidesOfGoal(maze, true))
        maze.setOpen(wall, true);
    std::vector<Wall> ring = sidesOfGoal(maze, false);
    random.shuffle(ring);
    for (const Wall wall : ring)
        maze.setOpen(wall, wall == ring.front());
}

void joinAroundEnds(Maze &maze, Random &random)
{
    const Grid &grid = maze.grid();
    DisjointSets regions(grid.cellCount());
    std::vector<Wall> shut;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : grid.innerSides(cell) & (SideSet::of(East) | SideSet::of(South))) {
            if (maze.isOpen({cell, side}))
                regions.join(cell, grid.neighbour({cell, side}));
            else if (!touchesEnd(maze, {cell, side}))
                shut.push_back({cell, side});
        }
    }
    random.shuffle(shut);
    for (const Wall wall : shut) {
        if (regions.join(wall.cell, grid.neighbour(wall)))
            maze.setOpen(wall, true);
    }
}

// A bare post has a way all round it, so one wall more parts no cells.
void wallBarePosts(Maze &maze, Random &random)
{
    const Posts posts(maze);
    for (int post = 0; post < posts.count(); ++post) {
        if (posts.isOnBorder(post) || posts.isAmidGoals(post))
            continue;
        std::array spans = posts.spansOf(post);
        random.shuffle(spans);
        for (const Posts::Span &span : spans) {
            if (posts.isBare(post) && !touchesEnd(maze, span.wall))
                maze.setOpen(span.wall, false);
        }
    }
}

// Each post within a chain has two of its walls, so none is left bare by opening one.
void makeGoalAnIsland(Maze &maze, Random &random)
{
    while (std::optional<std::vector<Wall>> chain = Posts(maze).chainToGoal()) {
        std::erase_if(*chain, [&maze](Wall wall) { return touchesEnd(maze, wall); });
        if (chain->empty())
            return;
        maze.setOpen((*chain)[random.below(std::uint32_t(chain->size()))], true);
    }
}

void checkContestGoal(const Maze &maze, std::vector<BrokenRule> &broken)
{
    const CellId goal = maze.ends().goals.front();
    if (maze.grid().columns() == ClassicSize
        && !std::ranges::is_permutation(maze.ends().goals, centreCells(maze.grid())))
        broken.push_back({goal, Text::tr("the goal of a classic maze is the four centre cells")});
    const auto isOpen = [&maze](Wall wall) { return maze.isOpen(wall); };
    if (!std::ranges::all_of(sidesOfGoal(maze, true), isOpen))
        broken.push_back({goal, Text::tr("no wall may stand between the goal's cells")});
    if (const auto entrances = std::ranges::count_if(sidesOfGoal(maze, false), isOpen);
        entrances != 1)
        broken.push_back(
            {goal, Text::tr("the goal must have one entrance, not %1").arg(entrances)});
}

bool isReachedByHand(const Maze &maze, int turn)
{
    const Grid &grid = maze.grid();
    const SideSet exits = maze.passages(maze.ends().start);
    if (exits.isEmpty())
        return false;
    const Wall first{maze.ends().start, exits.at(0)};
    Wall way = first;
    do {
        way = grid.twin(way);
        do {
            way.side = (way.side + turn) % 4;
        } while (!maze.passages(way.cell).has(way.side));
    } while (way != first && !maze.ends().isGoal(way.cell));
    return maze.ends().isGoal(way.cell);
}

} // namespace

std::vector<CellId> centreCells(const Grid &grid)
{
    std::vector<CellId> cells;
    for (int y = (grid.rows() - 1) / 2; y <= grid.rows() / 2; ++y) {
        for (int x = (grid.columns() - 1) / 2; x <= grid.columns() / 2; ++x)
            cells.push_back(grid.cellAt({x, y}));
    }
    return cells;
}

Ends contestEnds(const Grid &grid)
{
    return {grid.cellAt({0, grid.rows() - 1}), centreCells(grid)};
}

bool hasContestEnds(const Maze &maze)
{
    const Ends ends = contestEnds(maze.grid());
    return maze.ends().start == ends.start
           && std::ranges::is_permutation(maze.ends().goals, ends.goals);
}

bool canHoldContest(const Grid &grid)
{
    const auto [least, most] = std::minmax({grid.columns(), grid.rows()});
    return grid.isLattice() && !grid.hasBlocks() && !grid.isMasked() && !grid.isWoven()
           && least >= 5 && most <= 2 * HalfSize;
}

Text contestNeeds()
{
    return Text::tr("a contest maze has from 5 x 5 to 64 x 64 square cells with thin walls, and no "
                    "outline, weave or floors");
}

void shapeForContest(Maze &maze, std::uint64_t seed)
{
    Random random = Random::at(seed, -1, -1);
    maze.setEnds(contestEnds(maze.grid()));
    wallInEnds(maze, random);
    joinAroundEnds(maze, random);
    wallBarePosts(maze, random);
    makeGoalAnIsland(maze, random);
}

bool looksLikeContest(const Maze &maze)
{
    const Grid &grid = maze.grid();
    return canHoldContest(grid) && grid.columns() == grid.rows()
           && (grid.columns() == ClassicSize || grid.columns() == HalfSize)
           && maze.ends().start == contestEnds(grid).start
           && (maze.openings().empty() || hasContestEnds(maze));
}

std::vector<BrokenRule> brokenContestRules(const Maze &maze)
{
    const Grid &grid = maze.grid();
    if (!canHoldContest(grid))
        return {{0, contestNeeds()}};
    std::vector<BrokenRule> broken;
    if (grid.columns() != grid.rows()
        || (grid.columns() != ClassicSize && grid.columns() != HalfSize))
        broken.push_back({0, Text::tr("a classic maze is 16 x 16, and a half-size maze 32 x 32")});
    for (const Wall opening : maze.openings())
        broken.push_back({opening.cell, Text::tr("the border must have no gap")});
    const CellId start = maze.ends().start;
    if (start != NoCell && grid.borderSides(start).size() != 2)
        broken.push_back({start, Text::tr("the start must be in a corner")});
    if (start != NoCell && maze.passages(start).size() != 1)
        broken.push_back({start, Text::tr("the start must have three walls")});
    if (!maze.ends().goals.empty())
        checkContestGoal(maze, broken);
    if (start != NoCell && (isReachedByHand(maze, 1) || isReachedByHand(maze, 3)))
        broken.push_back({start, Text::tr("a wall follower must not reach the goal")});

    const Posts posts(maze);
    std::vector<CellId> bare;
    for (int post = 0; post < posts.count(); ++post) {
        if (!posts.isOnBorder(post) && !posts.isAmidGoals(post) && posts.isBare(post))
            bare.push_back(posts.cellSouthEastOf(post));
    }
    if (!bare.empty()) {
        const Position first = grid.position(bare.front());
        broken.push_back({bare.front(), Text::tr("every post must touch a wall (bare posts: %1, "
                                                 "the first at the top left of %2,%3)")
                                            .arg(bare.size())
                                            .arg(first.x)
                                            .arg(first.y)});
    }
    return broken;
}

} // namespace mazewright

// Pledge's algorithm: walks in one fixed direction, and at an obstacle follows the wall, adding up
// its turns, until they come to nothing again. That frees it from any island and brings it to the
// outer wall, but it can miss a goal in the interior. A few steps per passage.

#include "solvers/solver.h"
#include "solvers/walker.h"

#include <numbers>
#include <set>

namespace mazewright {
namespace {

constexpr double HalfTurn = std::numbers::pi;
/// Angles and lengths below this are rounding errors.
constexpr double Negligible = 1e-6;

/// From one direction to another, in radians. Turning away from the wall is positive, and so is
/// turning round in a dead end.
double turnBetween(Point from, Point to, Hand hand)
{
    const double clockwise = std::atan2(cross(from, to), dot(from, to));
    const double turn = hand == Hand::Left ? clockwise : -clockwise;
    return turn < Negligible - HalfTurn ? HalfTurn : turn;
}

/// The side, open or not, that best faces a direction; none if no neighbour lies that way.
template <class Adjacency>
std::optional<Side> sideFacing(const Searcher<Adjacency> &search, CellId cell, Point direction)
{
    std::optional<Side> best;
    double bestFacing = 0;
    for (const Side side : search.maze().grid().innerSides(cell)) {
        const double facing = dot(normalised(search.direction(cell, side)), direction);
        if (facing > bestFacing + Negligible) {
            best = side;
            bestFacing = facing;
        }
    }
    return best;
}

/// The direction of the grid that is nearest to the goal's bearing.
template <class Adjacency>
Point courseFor(const Searcher<Adjacency> &search)
{
    const Point bearing = search.location(search.nearestGoal()) - search.location(search.start());
    const std::optional<Side> side = sideFacing(search, search.start(), bearing);
    return side ? search.direction(search.start(), *side) : Point{0, 1};
}

/// One stretch along a wall.
struct Detour
{
    /// The next move.
    Wall move;
    /// How far that move is turned from the course, whole turns included.
    double turned = std::numeric_limits<double>::infinity();
};

/// Turns away from an obstacle until there is a passage.
template <class Adjacency>
Detour startDetour(const Searcher<Adjacency> &search, CellId cell, Point course, Hand hand)
{
    Detour detour;
    for (const Side side : search.maze().passages(cell)) {
        const double turn = turnBetween(course, search.direction(cell, side), hand);
        if (const double turned = turn < 0 ? turn + 2 * HalfTurn : turn; turned < detour.turned)
            detour = {{cell, side}, turned};
    }
    return detour;
}

template <class Adjacency>
Steps keepPledge(Searcher<Adjacency> search, Hand hand)
{
    Walker walker(search);
    const Point course = courseFor(search);
    std::set<CellId> obstaclesMet;

    while (!walker.isDone()) {
        const std::optional<Side> ahead = sideFacing(search, walker.cell(), course);
        if (ahead && search.maze().passages(walker.cell()).has(*ahead)) {
            walker.move(*ahead);
            co_await search.board.step();
            continue;
        }
        if (!obstaclesMet.insert(walker.cell()).second) {
            search.giveUp(Text::tr("it is circling: its course leads back to the same wall"));
            co_return;
        }

        Detour detour = startDetour(search, walker.cell(), course, hand);
        Detour lapStart = detour;
        do {
            const Point heading = search.direction(detour.move.cell, detour.move.side);
            walker.move(detour.move.side, Deed::Follow);
            co_await search.board.step();

            detour.move = {walker.cell(), walker.alongWall(walker.wayIn().at(0), hand)};
            detour.turned +=
                turnBetween(heading, search.direction(detour.move.cell, detour.move.side), hand);
            if (detour.move != lapStart.move || walker.isDone())
                continue;
            // A lap round an island unwinds the count, but a lap inside a wall only winds it up.
            if (detour.turned > lapStart.turned - HalfTurn) {
                search.giveUp(
                    Text::tr("it has been all round the outer wall, and no goal lies along it"));
                co_return;
            }
            lapStart = detour;
        } while (detour.turned > Negligible && !walker.isDone());
    }
    walker.finish();
}

} // namespace

Solver pledgeSolver()
{
    return {
        .id = "pledge",
        .name = Text::tr("Pledge"),
        .explanation =
            {
                .idea = Text::tr("Walks in one fixed direction. At an obstacle it follows the wall "
                                 "and counts its turns, and lets go when they add up to nothing."),
                .bias = Text::tr("Leaves islands behind and ends up on the outer wall."),
                .cost = Text::tr("A few steps per passage. It remembers one number."),
                .guarantees = Text::tr("Finds a goal on the outer wall, from anywhere. It may miss "
                                       "one in the interior, and then it gives up."),
                .ties = Text::tr("the hand leaves no choice"),
                .pseudocode =
                    {
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("if the course is free, walk on"), Deed::Advance},
                        {1, Text::tr("otherwise, until the turns add up to nothing:")},
                        {2, Text::tr("take the first passage along the wall"), Deed::Follow},
                    },
            },
        .options = {handOption()},
        .counters = {Counter::TrailLength},
        .marks = {Mark::Trail, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(
                    context, [&](auto search) { return keepPledge(search, chosenHand(options)); });
            },
    };
}

} // namespace mazewright

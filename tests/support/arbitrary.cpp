#include "support/arbitrary.h"

#include "base/catalogue.h"

#include <iostream>

namespace mazewright {
namespace {

CellId randomCell(const Grid &grid, Random &random)
{
    return random.below(grid.cellCount());
}

Ends randomEnds(const Grid &grid, Random &random)
{
    Ends ends{randomCell(grid, random), {randomCell(grid, random)}};
    while (random.chance(25))
        ends.goals.push_back(randomCell(grid, random));
    return ends;
}

} // namespace

bool checkFewer(const std::function<void()> &property)
{
    rc::detail::TestParams params = rc::detail::configuration().testParams;
    params.maxSuccess /= 4;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    rc::detail::printResultMessage(result, std::cerr);
    std::cerr << '\n';
    return result.is<rc::detail::SuccessResult>();
}

int anyNumber(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::uint64_t anySeed()
{
    return *rc::gen::noShrink(
        rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

GridPtr anyGrid(std::string_view id, int mostPerSide)
{
    const int least = findById(gridTypes(), id)->hasBlocks ? 3 : 1;
    const auto side = [&] { return anyNumber(0, 5) == 0 ? least : anyNumber(least, mostPerSide); };
    return Grid::create({std::string(id), side(), side(), anySeed()});
}

GridPtr anyGrid(int mostPerSide)
{
    return anyGrid(gridTypes()[anyNumber(0, int(gridTypes().size()) - 1)].id, mostPerSide);
}

GridPtr withAnyMask(const GridPtr &grid)
{
    Random random(anySeed());
    // Generators need whole 3 x 3 groups of tiles, so blocks lose fewer.
    const int keptPercent = grid->hasBlocks() ? 96 : 75;
    Mask mask(grid->cellCount());
    for (CellId cell = 0; cell < grid->cellCount(); ++cell)
        mask[cell] = random.chance(keptPercent);
    mask[randomCell(*grid, random)] = true;
    return grid->withMask(mask);
}

Maze anyMaze(const GridPtr &grid)
{
    Random random(anySeed());
    const int openPercent = anyNumber(40, 100);
    Maze maze(grid, Maze::Fill::Full);
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        maze.setSolid(cell, !random.chance(openPercent));
        for (const Side side : grid->innerSides(cell))
            maze.setOpen({cell, side}, random.chance(openPercent));
        for (const Side side : grid->borderSides(cell))
            maze.setOpen({cell, side}, random.chance(10));
    }
    maze.setEnds(randomEnds(*grid, random));
    return maze;
}

void addAnyCosts(Maze &maze)
{
    Random random(anySeed());
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        if (random.chance(30))
            maze.setCost(cell, random.chance(50) ? MudCost : WaterCost);
    }
}

void editAtRandom(MazeEditor &editor, Random &random)
{
    const Grid &grid = editor.maze().grid();
    const CellId cell = randomCell(grid, random);
    switch (random.below(4)) {
    case 0:
        editor.setOpen({cell, Side(random.below(grid.sideCount(cell)))}, random.chance(50));
        break;
    case 1:
        editor.setSolid(cell, random.chance(50));
        break;
    case 2:
        editor.setCost(cell, PlainCost + int(random.below(MaxCost)));
        break;
    default:
        editor.setEnds(randomEnds(grid, random));
    }
}

Maze blocksFrom(const std::vector<std::string> &rows)
{
    Maze maze(Grid::create({"blocks", int(rows.front().size()), int(rows.size())}),
              Maze::Fill::Empty);
    Ends ends;
    CellId cell = 0;
    for (const std::string &row : rows) {
        for (const char tile : row) {
            maze.setSolid(cell, tile == '#');
            maze.setCost(cell, tile == '~' ? WaterCost : PlainCost);
            if (tile == 'S')
                ends.start = cell;
            if (tile == 'G')
                ends.goals.push_back(cell);
            ++cell;
        }
    }
    maze.setEnds(ends);
    return maze;
}

} // namespace mazewright

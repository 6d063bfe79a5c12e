#pragma once

#include "base/catalogue.h"
#include "formats/format.h"
#include "generators/generatorrun.h"

namespace mazewright {

inline Encoded encodedAs(std::string_view id, const Maze &maze, const WriteOptions &options = {})
{
    return encodePuzzle({maze}, *findById(formats(), id), options);
}

inline Maze mazeFrom(const QByteArray &bytes, const ReadOptions &options = {})
{
    return decodePuzzle(bytes, "maze.txt", options).puzzle.maze;
}

inline Maze perfectMaze(int columns, int rows, std::uint64_t seed = 1,
                        const std::string &grid = "square")
{
    return generate(Grid::create({grid, columns, rows}), {.seed = seed});
}

inline Maze withoutEnds(Maze maze)
{
    maze.setEnds({});
    return maze;
}

inline Maze withClosedBorder(Maze maze)
{
    for (const Wall opening : std::set<Wall>(maze.openings()))
        maze.setOpen(opening, false);
    return maze;
}

} // namespace mazewright

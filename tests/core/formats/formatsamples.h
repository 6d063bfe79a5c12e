#pragma once

#include "base/catalogue.h"
#include "formats/judging/judge.h"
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

/// A perfect maze excuses much, which a test may not want.
inline Maze withLoops(Maze maze)
{
    for (CellId cell = 1; cell < maze.grid().cellCount(); cell += 4) {
        if (maze.grid().innerSides(cell).has(East))
            maze.setOpen({cell, East}, true);
    }
    return maze;
}

/// A line for each row, and what the function makes of each cell.
template <class Function>
QByteArray tableOf(const Maze &maze, const QByteArray &separator, Function textOf)
{
    QByteArray text;
    for (int y = 0; y < maze.grid().rows(); ++y) {
        QByteArrayList cells;
        for (int x = 0; x < maze.grid().columns(); ++x)
            cells << textOf(Position{x, y});
        text += cells.join(separator) + '\n';
    }
    return text;
}

/// Nothing if it is refused.
inline std::optional<Maze> mazeOrNothingFrom(const QByteArray &bytes,
                                             const ReadOptions &options = {})
{
    try {
        return mazeFrom(bytes, options);
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// What a refusal offers to choose from.
inline std::vector<Maze> candidatesFor(const QByteArray &bytes, const ReadOptions &options = {})
{
    std::vector<Maze> mazes;
    try {
        mazeFrom(bytes, options);
    } catch (const AmbiguousInput &doubt) {
        if (doubt.candidates())
            std::ranges::transform(*doubt.candidates(), std::back_inserter(mazes), &Proposal::maze);
    }
    return mazes;
}

} // namespace mazewright

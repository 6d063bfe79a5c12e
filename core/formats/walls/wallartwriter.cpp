#include "formats/walls/wallart.h"

namespace mazewright {

QByteArray writeWallArt(const Maze &maze, char post, const std::vector<CellId> &path)
{
    const Grid &grid = maze.grid();
    QByteArray art;
    for (int y = 0; y <= grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x) {
            const bool shut =
                hasSquareWall(maze, x, y, North) || hasSquareWall(maze, x, y - 1, South);
            art.append(post).append(shut ? "---" : "   ");
        }
        art.append(post).append('\n');
        for (int x = 0; y < grid.rows() && x <= grid.columns(); ++x) {
            const bool shut =
                hasSquareWall(maze, x, y, West) || hasSquareWall(maze, x - 1, y, East);
            art.append(shut ? '|' : ' ').append(x < grid.columns() ? "   " : "\n");
        }
    }

    const auto middleOf = [&](CellId cell) {
        const Position at = grid.position(cell);
        return qsizetype(2 * at.y + 1) * (4 * grid.columns() + 2) + 4 * at.x + 2;
    };
    for (const CellId cell : path)
        art[middleOf(cell)] = '.';
    const Ends &ends = maze.ends();
    for (const CellId goal : ends.goals)
        art[middleOf(goal)] = 'G';
    if (ends.start != NoCell)
        art[middleOf(ends.start) - (ends.isGoal(ends.start) ? 1 : 0)] = 'S';
    return art;
}

} // namespace mazewright

// The node-link JSON that NetworkX reads. It is written as text, since a JSON object for every cell
// would take hundreds of bytes each.

#include "formats/format.h"

namespace mazewright {
namespace {

QByteArray coordinateText(double value)
{
    return QByteArray::fromStdString(formatNumber(std::round(value * 1e6) / 1e6));
}

QByteArray graphEnds(const Maze &maze)
{
    QByteArrayList goals;
    for (const CellId goal : maze.ends().goals) {
        if (maze.isFree(goal))
            goals.append(QByteArray::number(goal));
    }
    const CellId start = maze.ends().start;
    return R"({"start": )" + (maze.isFree(start) ? QByteArray::number(start) : QByteArray("null"))
           + R"(, "goals": [)" + goals.join(", ") + "]}";
}

QByteArray writeGraph(const Puzzle &puzzle, const WriteOptions & /*options*/, Notes & /*notes*/)
{
    const Maze &maze = puzzle.maze;
    const Grid &grid = maze.grid();
    QByteArray json =
        R"({"graph": )" + graphEnds(maze) + R"(, "directed": false, "multigraph": false,)";
    const auto startItem = [&json] { json += json.endsWith('[') ? "\n  " : ",\n  "; };

    json += "\n \"nodes\": [";
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (!maze.isFree(cell))
            continue;
        const Point centre = grid.geometry().centre(cell);
        startItem();
        json += R"({"id": )" + QByteArray::number(cell) + R"(, "x": )" + coordinateText(centre.x)
                + R"(, "y": )" + coordinateText(centre.y) + '}';
    }
    json += "],\n \"links\": [";
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : maze.passages(cell)) {
            if (const CellId next = grid.neighbour({cell, side}); next > cell) {
                startItem();
                json += R"({"source": )" + QByteArray::number(cell) + R"(, "target": )"
                        + QByteArray::number(next) + '}';
            }
        }
    }
    return json + "]}\n";
}

} // namespace

Format graphFormat()
{
    return {.id = "graph",
            .name = Text::tr("Graph for NetworkX"),
            .extensions = {"graph"},
            .write = writeGraph};
}

} // namespace mazewright

// The binary micromouse format: a byte of walls for each of 16 x 16 cells, column by column from
// the bottom left. Its bits are in the order of a SideSet's.

#include "formats/judging/inferends.h"
#include "formats/squarelayout.h"
#include "formats/walls/cellwalls.h"

namespace mazewright {
namespace {

constexpr int MazSide = 16;
constexpr int MazBytes = MazSide * MazSide;

Position positionOfByte(int index)
{
    return {index / MazSide, MazSide - 1 - index % MazSide};
}

bool isMazFile(const Source &source, const ReadOptions & /*options*/)
{
    // No text is all control characters. Any length counts, so that a wrong one is reported.
    const QByteArray &bytes = source.bytes();
    return std::ranges::all_of(bytes, [](char byte) { return uchar(byte) < 16; })
           && !bytes.trimmed().isEmpty();
}

Puzzle readMazFile(const Source &source, const ReadOptions & /*options*/, Notes &notes)
{
    const QByteArray &bytes = source.bytes();
    if (bytes.size() != MazBytes)
        throw Error(
            Text::tr("a binary micromouse maze has 256 bytes, and this has %1").arg(bytes.size()));
    CellWalls walls(MazSide, MazSide);
    for (int index = 0; index < MazBytes; ++index)
        walls.add(positionOfByte(index), SideSet(uchar(bytes[index])) & SideSet::all(4));
    Maze maze = walls.toMaze(notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

Text whyNotMaz(const Maze &maze)
{
    if (Text reason = whyNotSquares(maze); !reason.isEmpty())
        return reason;
    const auto cellsIn = [&](int size) { return maze.grid().hasBlocks() ? (size - 1) / 2 : size; };
    const int columns = cellsIn(maze.grid().columns());
    const int rows = cellsIn(maze.grid().rows());
    if (columns == MazSide && rows == MazSide)
        return {};
    return Text::tr("it holds exactly 16 x 16 cells, and this maze has %1 x %2")
        .arg(columns)
        .arg(rows);
}

QByteArray writeMazFile(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze maze = layOutForMouse(puzzle.maze, options, notes);
    QByteArray bytes;
    for (int index = 0; index < MazBytes; ++index)
        bytes += char(wallsOf(maze, positionOfByte(index)).bits());
    noteUninferredEnds(maze, notes);
    return bytes;
}

} // namespace

Format mazFormat()
{
    return {.id = "maz",
            .name = Text::tr("Micromouse binary"),
            .extensions = {"maz"},
            .takes = Format::Openings,
            .closesBorder = true,
            .clue = Format::Clue::Bytes,
            .recognises = isMazFile,
            .read = readMazFile,
            .obstacle = whyNotMaz,
            .write = writeMazFile};
}

} // namespace mazewright

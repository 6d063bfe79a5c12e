#include "formats/scan/tracing.h"

#include "formats/source.h"

#include <QtMath>

namespace mazewright {
namespace {

/// Pixels along one axis, both ends included.
struct PixelRange
{
    int first = 0;
    int last = 0;

    int length() const { return last - first + 1; }
    /// The part between those two, or else the nearer of them.
    PixelRange within(int least, int most) const
    {
        return {std::clamp(first, least, most), std::clamp(last, least, most)};
    }
};

/// The pixels whose centres lie between the two, or else the one in the middle.
PixelRange pixelsWithin(double from, double to)
{
    const PixelRange pixels{qCeil(from - 0.5), qFloor(to - 0.5)};
    const int middle = qFloor((from + to) / 2);
    return pixels.length() > 0 ? pixels : PixelRange{middle, middle};
}

std::vector<PixelRange> insidesOf(const Spacing &spacing)
{
    const double slack = spacing.slack();
    std::vector<PixelRange> insides;
    insides.reserve(spacing.count);
    for (int index = 0; index < spacing.count; ++index)
        insides.push_back(pixelsWithin(spacing.lineAt(index) + spacing.wall + slack,
                                       spacing.lineAt(index + 1) - slack));
    return insides;
}

PixelRange wallAt(const Spacing &spacing, int index)
{
    const double slack = 0.9 * spacing.slack();
    return pixelsWithin(spacing.lineAt(index) - slack,
                        spacing.lineAt(index) + spacing.wall + slack);
}

PixelRange laneOf(PixelRange inside)
{
    const int shoulder = (inside.length() + 1) / 4;
    return {inside.first + shoulder, inside.last - shoulder};
}

QRect areaOf(PixelRange across, PixelRange down)
{
    return {QPoint(across.first, down.first), QPoint(across.last, down.last)};
}

/// In how many places along a wall there is ink somewhere across it.
int inkAlong(const InkMap &ink, PixelRange along, PixelRange band, Qt::Orientation way)
{
    int places = 0;
    for (int at = along.first; at <= along.last; ++at)
        places +=
            ink.count(way == Qt::Horizontal ? areaOf({at, at}, band) : areaOf(band, {at, at})) > 0
                ? 1
                : 0;
    return places;
}

bool sticksOut(const InkMap &ink, PixelRange along, PixelRange band, Qt::Orientation way)
{
    return inkAlong(ink, along, {band.first - 1, band.first - 1}, way) > 0
           || inkAlong(ink, along, {band.last + 1, band.last + 1}, way) > 0;
}

/// A word that lies on the wall's place sticks out of it too, and has gaps between its letters.
bool isLettering(const InkMap &ink, PixelRange along, PixelRange band, Qt::Orientation way)
{
    int strokes = 0;
    bool wasInked = false;
    for (int at = along.first; at <= along.last; ++at) {
        const bool isInked = inkAlong(ink, {at, at}, band, way) > 0;
        strokes += int(isInked && !wasInked);
        wasInked = isInked;
    }
    return strokes > 2 && sticksOut(ink, along, band, way);
}

/// A stroke that only crosses the wall's place sticks out of it, and does not reach both posts.
bool isCrossingStroke(const InkMap &ink, PixelRange along, PixelRange band, Qt::Orientation way)
{
    const int near = along.length() / 4;
    const auto isInked = [&](PixelRange part, PixelRange line) {
        return inkAlong(ink, part, line, way) > 0;
    };
    return sticksOut(ink, along, band, way)
           && !(isInked({along.first, along.first + near}, band)
                && isInked({along.last - near, along.last}, band));
}

bool isAboutHalf(qsizetype part, qsizetype whole)
{
    return 3 * std::min(part, whole - part) > whole;
}

qsizetype inkInLanes(const InkMap &ink, PixelRange across, PixelRange down)
{
    return ink.count(areaOf(laneOf(across), down)) + ink.count(areaOf(across, laneOf(down)))
           - ink.count(areaOf(laneOf(across), laneOf(down)));
}

} // namespace

bool runsOnOutside(const Tracing &tracing, const InkMap &ink)
{
    return std::ranges::any_of(std::array{North, East, South, West}, [&](Side side) {
        const Qt::Orientation way = side % 2 == 0 ? Qt::Vertical : Qt::Horizontal;
        const Spacing &own = way == Qt::Horizontal ? tracing.across : tracing.down;
        const Spacing &other = way == Qt::Horizontal ? tracing.down : tracing.across;
        const double reach = std::max(3.0, own.pitch() / 2);
        const double from = side == North || side == West ? own.from - reach : own.to;
        const PixelRange beyond = pixelsWithin(from, from + reach);
        const auto isInked = [&](PixelRange band) {
            return inkAlong(ink, beyond, band, way) == beyond.length();
        };
        // A thick frame lies beyond the corridors too.
        if (std::ranges::all_of(insidesOf(other), isInked))
            return false;
        int walls = 0;
        for (int line = 0; line <= other.count; ++line)
            walls += int(isInked(wallAt(other, line)));
        // A few lines may overshoot a border that is whole but for a door.
        const auto doors = std::ranges::count(tracing.maze.openings(), side, &Wall::side);
        return walls > (doors > 1 ? 0 : std::max(int(doors == 0), other.count / 6));
    });
}

bool isFramed(const Maze &maze, int mostDoors)
{
    const Grid &grid = maze.grid();
    int doors = 0;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side :
             grid.borderSides(cell).isEmpty() ? SideSet() : grid.innerSides(cell)) {
            const bool isAlong = !grid.borderSides(grid.neighbour({cell, side})).isEmpty();
            if (isAlong && !maze.passages(cell).has(side))
                return false;
            doors += int(!isAlong && maze.passages(cell).has(side));
        }
    }
    return maze.openings().empty() && doors <= mostDoors
           && std::min(grid.columns(), grid.rows()) > 6;
}

bool isBrickwork(const Maze &maze)
{
    const Grid &grid = maze.grid();
    std::array<int, 2> walls{};
    for (CellId cell = 0; !grid.hasBlocks() && cell < grid.cellCount(); ++cell) {
        const auto [x, y] = grid.position(cell);
        walls[(x + y) % 2] += int(hasSquareWall(maze, x, y, West));
    }
    // A marker may pass for a wall or two.
    return std::ranges::max(walls) > 12 + 8 * std::ranges::min(walls);
}

std::optional<Maze> withoutSolutionGrid(const Maze &fine)
{
    const Grid &grid = fine.grid();
    if (grid.columns() % 2 + grid.rows() % 2 > 0)
        return std::nullopt;
    Maze maze(Grid::create({"square", grid.columns() / 2, grid.rows() / 2}), Maze::Fill::Full);
    // The two fine cells along each side of a large one.
    constexpr std::array<Position, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::array<int, 3> pairsWith{};
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const Position at = maze.grid().position(cell);
        for (const Side side : SideSet::all(4)) {
            const auto isShut = [&](Position corner) {
                return int(
                    !fine.isOpen({grid.cellAt({2 * at.x + corner.x, 2 * at.y + corner.y}), side}));
            };
            const int halves = isShut(corners[side]) + isShut(corners[side + 1]);
            pairsWith[halves] += int(maze.grid().innerSides(cell).has(side));
            maze.setOpen({cell, side}, halves == 0);
        }
    }
    return std::min(pairsWith[0], pairsWith[2]) > 16 + 5 * pairsWith[1] ? std::optional(maze)
                                                                        : std::nullopt;
}

// A wall is shut if most of its length has ink. The spacing may be wrong, so whatever disagrees is
// added up as the mismatch: the part of each wall that does, and all ink inside the
// cells. With a wrong spacing, walls run through the cells and the mismatch is large.
Tracing traceWalls(const InkMap &ink, const QRect &box, const Spacing &across, const Spacing &down,
                   Progress *progress)
{
    Maze maze(Grid::create({"square", across.count, down.count}), Maze::Fill::Full);
    const std::vector<PixelRange> columns = insidesOf(across);
    const std::vector<PixelRange> rows = insidesOf(down);
    double wrong = 0;
    double inLanes = 0;
    int unclear = 0;
    const auto trace = [&](Wall wall, PixelRange along, PixelRange band) {
        const Qt::Orientation way = wall.side % 2 == 0 ? Qt::Horizontal : Qt::Vertical;
        const int inked = inkAlong(ink, along, band, way);
        const bool isUnclear = isAboutHalf(inked, along.length());
        const bool isOpen = 2 * inked <= along.length()
                            || (isUnclear && isCrossingStroke(ink, along, band, way))
                            || (inked < along.length() && isLettering(ink, along, band, way));
        // Beside thick walls, it may be a rule of the paper or a seam.
        const QRect place = way == Qt::Horizontal ? areaOf(along, band) : areaOf(band, along);
        const bool isHairline =
            !isOpen && across.wall >= 4 && 3.0 * double(ink.count(place)) < across.wall * inked;
        maze.setOpen(wall, isOpen);
        unclear += int(isUnclear || isHairline);
        wrong += (isOpen || isHairline ? inked : along.length() - inked) * across.wall;
        if (isOpen && inked > 0)
            inLanes += inkAlong(ink, laneOf(along), band, way) * across.wall;
    };
    for (int y = 0; y < down.count; ++y) {
        reportProgress(progress, down.count + y, 2 * down.count);
        for (int x = 0; x < across.count; ++x) {
            const CellId cell = y * across.count + x;
            if (const qsizetype stray = ink.count(areaOf(columns[x], rows[y])); stray > 0) {
                wrong += double(stray);
                inLanes += double(inkInLanes(ink, columns[x], rows[y]));
            }
            trace({cell, North}, columns[x], wallAt(down, y));
            trace({cell, West}, rows[y], wallAt(across, x));
            if (x + 1 == across.count)
                trace({cell, East}, rows[y], wallAt(across, x + 1));
            if (y + 1 == down.count)
                trace({cell, South}, columns[x], wallAt(down, y + 1));
        }
    }
    const auto all = double(ink.count(box) + 1);
    return {std::move(maze), across, down, wrong / all, (wrong - inLanes) / all, unclear};
}

Tracing traceTiles(const InkMap &ink, const QRect &box, const Spacing &across, const Spacing &down,
                   Progress *progress)
{
    const GridPtr grid = Grid::create({"blocks", across.count, down.count});
    const std::vector<PixelRange> columns = insidesOf(across);
    std::vector<bool> solid;
    qsizetype wrong = 0;
    qsizetype inkSeen = 0;
    int unclear = 0;
    for (const PixelRange row : insidesOf(down)) {
        reportProgress(progress, box.height() + row.first - box.top(), 2 * box.height());
        for (const PixelRange column : columns) {
            // A border may be thinner than a tile.
            const QRect area =
                areaOf(column.within(box.left(), box.right()), row.within(box.top(), box.bottom()));
            const qsizetype pixels = qsizetype(area.width()) * area.height();
            const qsizetype inked = ink.count(area);
            solid.push_back(2 * inked > pixels);
            wrong += std::min(inked, pixels - inked);
            inkSeen += inked;
            unclear += int(isAboutHalf(inked, pixels));
        }
    }
    const double mismatch = inkSeen == 0 ? 1 : double(wrong) / double(inkSeen);
    return {Maze(grid, std::move(solid)), across, down, mismatch, mismatch, unclear};
}

} // namespace mazewright

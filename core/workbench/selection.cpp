#include "workbench/selection.h"

#include "base/error.h"
#include "design/selecting.h"

#include <utility>

namespace mazewright {
namespace {

/// The slowest operation takes a few milliseconds on so many.
constexpr CellId MostCellsWithoutRunner = 50'000;

/// A list of more would outweigh the maze, or take over a millisecond to undo.
std::size_t mostListedChanges(const Grid &grid)
{
    return std::clamp<std::size_t>(grid.cellCount() / 32, 500, 20'000);
}

} // namespace

Selection::Area Selection::Area::of(const Grid &grid, Mask cells)
{
    for (CellId cell = 0; grid.isMasked() && cell < cells.size(); ++cell)
        cells[cell] = cells[cell] && grid.contains(cell);
    const std::optional<Rect> bounds = boundsOf(grid, cells);
    return bounds ? Area{CopyOnWrite(std::move(cells)), *bounds} : Area();
}

Selection::Selection(MazeDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_grid(document.maze().sharedGrid())
{
    const auto countChange = [this] { ++m_revision; };
    connect(this, &Selection::changed, this, countChange);
    connect(&document, &MazeDocument::mazeChanged, this, countChange);
    connect(&document, &MazeDocument::sketchChanged, this, countChange);
    connect(&document, &MazeDocument::mazeChanged, this, &Selection::followGrid);
}

// The work gets snapshots and gives a value, which is missing if it failed or was cancelled. The
// user cannot edit meanwhile, but timers run, and one may load the file again. The value is then of
// a maze that is gone, so it is dropped. `size` counts cells that the work has beyond the grid's.
template <class Work>
auto Selection::compute(Work work, CellId size)
{
    using Result = std::optional<std::invoke_result_t<Work, Progress &>>;
    if (!m_runner || std::max(size, grid().cellCount()) <= MostCellsWithoutRunner) {
        Progress unwatched;
        return Result(work(unwatched));
    }
    const std::uint64_t revision = m_revision;
    const auto result = std::make_shared<Result>();
    const bool isDone = m_runner(
        [result, work = std::move(work)](Progress &progress) { *result = work(progress); });
    return isDone && revision == m_revision ? std::move(*result) : Result();
}

void Selection::followGrid()
{
    const GridPtr before = std::exchange(m_grid, m_document.maze().sharedGrid());
    if (before == m_grid)
        return;
    m_floating.reset();
    if (!before->hasSameCells(*m_grid))
        setArea(Area());
    else
        setArea(m_grid->isMasked() ? Area::of(*m_grid, cells()) : m_area);
}

void Selection::setArea(Area area)
{
    m_area = std::move(area);
    emit changed();
}

void Selection::selectMade(std::function<Mask()> make)
{
    if (auto area = compute([grid = m_grid, make = std::move(make)](Progress &) {
            return Area::of(*grid, make());
        }))
        setArea(std::move(*area));
}

void Selection::select(Mask cells)
{
    if (cells.empty())
        setArea(Area());
    else
        selectMade([cells = std::move(cells)] { return cells; });
}

void Selection::selectInside(std::vector<Point> outline, Combine how, CellId also)
{
    selectMade([grid = m_grid, before = m_area.cells, outline = std::move(outline), how, also] {
        Mask cells = cellsInside(*grid, outline);
        if (also != NoCell)
            cells[also] = true;
        for (CellId cell = 0; how != Combine::Replace && cell < cells.size(); ++cell)
            cells[cell] = cells[cell] ? how == Combine::Add : !before->empty() && (*before)[cell];
        return cells;
    });
}

void Selection::selectAll()
{
    selectMade([count = grid().cellCount()] { return Mask(count, true); });
}

void Selection::invert()
{
    selectMade([before = m_area.cells, count = grid().cellCount()] {
        Mask cells = *before;
        cells.resize(count);
        cells.flip();
        return cells;
    });
}

// The change is made to a copy, which reaches the document in one of two ways. A few changes go as
// a list, which costs the history next to nothing. A list of millions would take fifty times the
// memory of the maze and seconds to undo, so then the mazes are swapped, which takes no time at
// all.
void Selection::edit(const QString &step, Change change, CellId size)
{
    struct Edited
    {
        Maze maze;
        std::optional<MazeEdit> list;
        std::optional<Area> area;
    };
    auto edited = compute(
        [before = m_document.maze(), change = std::move(change)](Progress &progress) {
            Edited made{.maze = before};
            if (std::optional<Mask> cells = change(made.maze, progress))
                made.area = Area::of(before.grid(), std::move(*cells));
            made.list = MazeEdit::between(before, made.maze, mostListedChanges(before.grid()));
            return made;
        },
        size);
    if (!edited)
        return;
    if (const std::optional<MazeEdit> &list = edited->list)
        m_document.edit(step, [&list](MazeEditor &editor) { editor.apply(*list); });
    else
        m_document.replaceMaze(step, std::move(edited->maze));
    if (edited->area) {
        m_floating.reset();
        setArea(std::move(*edited->area));
    }
}

void Selection::clearToRoom()
{
    edit(tr("Clear into a Room"), [cells = m_area.cells](Maze &maze, Progress &) {
        mazewright::clearToRoom(maze, *cells);
        return std::nullopt;
    });
}

bool Selection::setLocked(bool isLocked)
{
    auto sketch = compute([grid = m_grid, before = m_document.puzzle().sketch, cells = m_area.cells,
                           isLocked](Progress &) {
        Mask locked = before.locked();
        locked.resize(grid->cellCount());
        for (CellId cell = 0; cell < cells->size(); ++cell) {
            if ((*cells)[cell])
                locked[cell] = isLocked;
        }
        // The document finds at once that a sketch equals its own copy, but slowly that two do.
        const Sketch after(grid, before.path(), std::move(locked));
        return after == before ? before : after;
    });
    if (sketch)
        m_document.replaceSketch(isLocked ? tr("Lock Cells") : tr("Unlock Cells"), *sketch);
    return sketch.has_value();
}

void Selection::moveBy(Position offset)
{
    rearrange(tr("Move Cells"), std::nullopt, offset);
}

void Selection::turn(Clip::Turn turn)
{
    if (!m_floating) {
        const bool isFlip = turn == Clip::Turn::FlipLeftRight || turn == Clip::Turn::FlipTopBottom;
        rearrange(isFlip ? tr("Flip Cells") : tr("Rotate Cells"), turn, {});
    } else if (auto clip =
                   compute([clip = *m_floating, turn](Progress &) { return clip.turned(turn); },
                           m_floating->cells().grid().cellCount())) {
        setFloating(std::move(clip));
    }
}

void Selection::rearrange(const QString &step, std::optional<Clip::Turn> turn, Position offset)
{
    if (isEmpty())
        return;
    edit(step, [area = m_area, turn, offset](Maze &maze, Progress &progress) {
        const Grid &grid = maze.grid();
        Clip clip(maze, *area.cells, area.bounds);
        progress.report(0.2);
        if (turn)
            clip = clip.turned(*turn);
        if (clip.columns() > grid.columns() || clip.rows() > grid.rows())
            throw Error(Text::tr("on its side the selection would not fit into the maze"));
        progress.report(0.4);
        mazewright::clearToRoom(maze, *area.cells);
        progress.report(0.6);
        const Position corner{clip.origin().x + offset.x, clip.origin().y + offset.y};
        return clip.paste(maze, keptInside(grid, corner, clip.columns(), clip.rows()));
    });
}

std::optional<QByteArray> Selection::copy(QByteArray (*encode)(const Maze &))
{
    if (isEmpty())
        return std::nullopt;
    return compute([maze = m_document.maze(), area = m_area, encode](Progress &) {
        return encode(Clip(maze, *area.cells, area.bounds).cells());
    });
}

void Selection::paste(const QByteArray &bytes, Maze (*decode)(const QByteArray &))
{
    // The cells may be from a far larger maze, and a byte holds up to six.
    const auto size = CellId(std::min<qsizetype>(6 * bytes.size(), NoCell));
    if (auto clip = compute(
            [grid = m_grid, bytes, decode](Progress &) { return Clip(decode(bytes), *grid); },
            size))
        setFloating(std::move(clip));
}

void Selection::setFloating(std::optional<Clip> clip)
{
    m_floating = std::move(clip);
    emit changed();
}

void Selection::drop(Position corner)
{
    const Clip clip = m_floating.value();
    edit(
        tr("Paste Cells"),
        [clip, corner](Maze &maze, Progress &) { return clip.paste(maze, corner); },
        clip.cells().grid().cellCount());
}

} // namespace mazewright

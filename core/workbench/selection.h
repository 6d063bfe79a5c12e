#pragma once

#include "base/progress.h"
#include "design/clip.h"
#include "documents/mazedocument.h"

namespace mazewright {

/// The selected cells of a document, and the edits that act on them. Selecting is no undo step;
/// each edit is one. Those that move cells throw Error, saying why, where they cannot.
///
/// Every operation is over when it returns. On a large grid it is worked out by the runner, and has
/// no effect if that fails or is cancelled.
class Selection : public QObject
{
    Q_OBJECT

public:
    /// Has the work done on another thread while the window lives on, and returns whether it was
    /// completed. The work owns all that it uses.
    using Runner = std::function<bool(const std::function<void(Progress &)> &work)>;

    enum class Combine { Replace, Add, Remove };

    explicit Selection(MazeDocument &document, QObject *parent = nullptr);

    /// Without one, all work is done on the caller's thread.
    void setRunner(Runner runner) { m_runner = std::move(runner); }

    /// Empty if nothing is selected.
    const Mask &cells() const { return *m_area.cells; }
    /// Around the selected cells, if there are any.
    const Rect &bounds() const { return m_area.bounds; }
    bool isEmpty() const { return cells().empty(); }
    bool contains(CellId cell) const { return cell < cells().size() && cells()[cell]; }

    void select(Mask cells);
    /// The cells whose centres lie inside the closed line, and one more unless that is NoCell.
    void selectInside(std::vector<Point> outline, Combine how, CellId also = NoCell);
    void selectAll();
    void invert();

    void clearToRoom();
    /// Returns whether it was done.
    bool setLocked(bool isLocked);
    void moveBy(Position offset);
    /// Turns the clip that waits to be pasted, or else the selected cells.
    void turn(Clip::Turn turn);

    /// What `encode` makes of the selected cells, on the worker.
    std::optional<QByteArray> copy(QByteArray (*encode)(const Maze &));
    /// Makes the floating clip from the maze that `decode` gives, on the worker.
    void paste(const QByteArray &bytes, Maze (*decode)(const QByteArray &));
    /// A clip that follows the pointer until it is dropped.
    const std::optional<Clip> &floating() const { return m_floating; }
    void setFloating(std::optional<Clip> clip);
    void drop(Position corner);

signals:
    void changed();

private:
    struct Area
    {
        /// Leaves out masked cells.
        static Area of(const Grid &grid, Mask cells);

        CopyOnWrite<Mask> cells{Mask()};
        Rect bounds;
    };
    /// Changes a copy of the maze, and returns the cells to select in it, if it has put any down.
    using Change = std::function<std::optional<Mask>(Maze &, Progress &)>;

    const Grid &grid() const { return m_document.maze().grid(); }
    template <class Work>
    auto compute(Work work, CellId size = 0);
    void followGrid();
    void setArea(Area area);
    void selectMade(std::function<Mask()> make);
    void edit(const QString &step, Change change, CellId size = 0);
    void rearrange(const QString &step, std::optional<Clip::Turn> turn, Position offset);

    MazeDocument &m_document;
    Runner m_runner;
    GridPtr m_grid;
    Area m_area;
    std::optional<Clip> m_floating;
    /// Counts changes to the document and the selection, which make work in progress stale.
    std::uint64_t m_revision = 0;
};

} // namespace mazewright

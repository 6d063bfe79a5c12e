#pragma once

#include "design/clip.h"
#include "documents/mazedocument.h"

namespace mazewright {

/// The selected cells of a document, and the edits that act on them. Selecting is no undo step;
/// each edit is one. Those that move cells throw Error, saying why, where they cannot.
class Selection : public QObject
{
    Q_OBJECT

public:
    explicit Selection(MazeDocument &document, QObject *parent = nullptr);

    /// Empty if nothing is selected.
    const Mask &cells() const { return m_cells; }
    bool isEmpty() const { return m_cells.empty(); }
    bool contains(CellId cell) const { return cell < m_cells.size() && m_cells[cell]; }

    void select(Mask cells);
    void selectAll();
    void invert();

    void clearToRoom();
    void setLocked(bool isLocked);
    void moveBy(Position offset, Gesture gesture = 0);
    /// Turns the clip that waits to be pasted, or else the selected cells.
    void turn(Clip::Turn turn);

    /// A clip that follows the pointer until it is dropped.
    const std::optional<Clip> &floating() const { return m_floating; }
    void setFloating(std::optional<Clip> clip);
    void drop(Position corner);

signals:
    void changed();

private:
    const Grid &grid() const { return m_document.maze().grid(); }
    void followGrid();
    void rearrange(const QString &step, const Clip &clip, Position corner, Gesture gesture);

    MazeDocument &m_document;
    GridPtr m_grid;
    Mask m_cells;
    std::optional<Clip> m_floating;
};

} // namespace mazewright

#include "mazedocument.h"

namespace mazewright {

MazeDocument::MazeDocument(Puzzle puzzle, QObject *parent)
    : QObject(parent)
    , m_puzzle(std::move(puzzle))
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &MazeDocument::fileStateChanged);
}

void MazeDocument::edit(const QString &name, const std::function<void(MazeEditor &)> &change,
                        Gesture gesture)
{
    MazeEditor editor(m_puzzle.maze);
    change(editor);
    if (editor.edit().isEmpty())
        return;
    record(name, editor.edit(), gesture);
    emit mazeChanged(editor.edit().changedCells());
}

void MazeDocument::replace(const QString &name, Puzzle puzzle, Gesture gesture)
{
    if (puzzle == m_puzzle)
        return;
    swapPuzzle(puzzle);
    record(name, std::move(puzzle), gesture);
}

void MazeDocument::replaceMaze(const QString &name, Maze maze)
{
    Puzzle puzzle = m_puzzle;
    // A recipe says nothing about a maze on another grid.
    if (maze.grid().spec() != puzzle.maze.grid().spec())
        puzzle.recipe.reset();
    puzzle.maze = std::move(maze);
    replace(name, std::move(puzzle));
}

void MazeDocument::reset(Puzzle puzzle, Origin origin)
{
    m_origin = std::move(origin);
    m_undoStack.clear();
    swapPuzzle(puzzle);
    emit wasReset();
    emit fileStateChanged();
}

void MazeDocument::markSaved(const QString &path)
{
    m_origin = {path, true};
    m_undoStack.setClean();
    emit fileStateChanged();
}

void MazeDocument::record(const QString &name, UndoStep::Change change, Gesture gesture)
{
    m_undoStack.push(new UndoStep(*this, name, std::move(change), gesture));
    UndoStep::trim(m_undoStack, m_undoBudget);
}

void MazeDocument::applyEdit(const MazeEdit &edit, bool forward)
{
    if (forward)
        edit.redo(m_puzzle.maze);
    else
        edit.undo(m_puzzle.maze);
    emit mazeChanged(edit.changedCells());
}

void MazeDocument::swapPuzzle(Puzzle &other)
{
    std::swap(m_puzzle, other);
    if (maze().sharedGrid() != other.maze.sharedGrid() || maze() != other.maze)
        emit mazeChanged(ChangeSet::everything());
    emit detailsChanged();
}

} // namespace mazewright

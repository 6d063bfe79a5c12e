#include "documents/mazedocument.h"

namespace mazewright {

MazeDocument::MazeDocument(Puzzle puzzle, QObject *parent)
    : QObject(parent)
    , m_puzzle(std::move(puzzle))
{
    m_puzzle.sketch = m_puzzle.sketch.on(maze().sharedGrid());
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
    puzzle.sketch = puzzle.sketch.on(puzzle.maze.sharedGrid());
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

void MazeDocument::replaceSketch(const QString &name, Sketch sketch, Gesture gesture)
{
    Puzzle puzzle = m_puzzle;
    puzzle.sketch = std::move(sketch);
    replace(name, std::move(puzzle), gesture);
}

void MazeDocument::reset(Puzzle puzzle, Origin origin)
{
    puzzle.sketch = puzzle.sketch.on(puzzle.maze.sharedGrid());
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
    const bool isMazeNew = maze().sharedGrid() != other.maze.sharedGrid() || maze() != other.maze;
    if (isMazeNew)
        emit mazeChanged(ChangeSet::everything());
    if (isMazeNew || m_puzzle.title != other.title || m_puzzle.look != other.look
        || m_puzzle.recipe != other.recipe)
        emit detailsChanged();
    if (m_puzzle.sketch != other.sketch)
        emit sketchChanged();
}

} // namespace mazewright

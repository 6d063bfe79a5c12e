#include "documents/mazedocument.h"

namespace mazewright {

namespace {

/// A new recipe replaces the rules that an old one made, and nothing is lost by that.
bool losesRulesOf(const Puzzle &before, const Puzzle &after)
{
    const Rules &had = before.maze.rules();
    const Rules &has = after.maze.rules();
    const bool isMadeAnew =
        after.recipe && after.recipe != before.recipe && !has.isEdited && !has.isEmpty();
    return isMadeAnew ? had.isEdited : has.pieceCount() < had.pieceCount();
}

} // namespace

MazeDocument::MazeDocument(Puzzle puzzle, Origin origin, ReadOptions readOptions)
    : Document(std::move(origin), tr("Untitled"))
    , m_puzzle(std::move(puzzle))
    , m_savedComparison(std::exchange(m_puzzle.comparison, std::nullopt))
    , m_readOptions(std::move(readOptions))
{
    connect(this, &Document::saved, this, [this] {
        m_savedComparison = comparison();
        followComparison();
    });
    m_puzzle.sketch = m_puzzle.sketch.on(maze().sharedGrid());
}

MazeDocument::MazeDocument(Puzzle puzzle, const QString &name)
    : MazeDocument(std::move(puzzle))
{
    setUntitledName(name);
}

Document::Encoder MazeDocument::encoder() const
{
    Puzzle puzzle = m_puzzle;
    puzzle.comparison = comparison();
    return [puzzle](Progress &progress) {
        return encodePuzzle(puzzle, nativeFormat(), {.progress = &progress}).bytes;
    };
}

std::optional<Comparison> MazeDocument::comparison() const
{
    return m_comparisonSource ? m_comparisonSource() : m_savedComparison;
}

void MazeDocument::followComparison()
{
    const Comparison now = comparison().value_or(Comparison());
    const Comparison before = m_savedComparison.value_or(Comparison());
    // A book keeps no comparisons, and one that has been ended is no loss.
    markSetUpNew(!container() && !now.views.empty()
                 && (now.views != before.views || now.caption != before.caption));
}

Document::Update MazeDocument::reloading()
{
    return [this, path = origin().path,
            options = origin().isNative ? ReadOptions() : m_readOptions](Progress &progress) {
        ReadOptions watched = options;
        watched.progress = &progress;
        return [this, loaded = loadPuzzle(path, watched), path] {
            replace(tr("Reload"), loaded.puzzle);
            markSaved({path, loaded.format == &nativeFormat()}, revision());
        };
    };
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
    puzzle.comparison.reset();
    puzzle.sketch = puzzle.sketch.on(puzzle.maze.sharedGrid());
    if (puzzle == m_puzzle)
        return;
    const bool losesRules = losesRulesOf(m_puzzle, puzzle);
    swapPuzzle(puzzle);
    record(name, std::move(puzzle), gesture);
    if (losesRules)
        emit rulesLost();
}

void MazeDocument::replaceMaze(const QString &name, Maze maze)
{
    Puzzle puzzle = m_puzzle;
    // A recipe says nothing about a maze on another grid.
    if (!maze.grid().hasSameCells(puzzle.maze.grid()))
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

void MazeDocument::record(const QString &name, UndoStep::Change change, Gesture gesture)
{
    undoStack().push(new UndoStep(*this, name, std::move(change), gesture));
    UndoStep::trim(undoStack(), m_undoBudget);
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
        || m_puzzle.recipe != other.recipe || m_puzzle.flowStrokes != other.flowStrokes
        || m_puzzle.page != other.page)
        emit detailsChanged();
    if (m_puzzle.sketch != other.sketch)
        emit sketchChanged();
}

} // namespace mazewright

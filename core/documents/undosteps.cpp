#include "documents/undosteps.h"

#include "documents/mazedocument.h"

namespace mazewright {

UndoStep::UndoStep(MazeDocument &document, const QString &name, Change change, Gesture gesture)
    : QUndoCommand(name)
    , m_document(document)
    , m_change(std::move(change))
    , m_gesture(gesture)
{
    const auto *other = std::get_if<Puzzle>(&m_change);
    if (!other)
        return;
    // A grid is counted even where it is shared, since the steps that share it may go first.
    if (other->maze != document.maze())
        m_puzzleBytes += other->maze.byteCount() + other->maze.grid().cellCount();
    if (&other->sketch.locked() != &document.puzzle().sketch.locked())
        m_puzzleBytes += other->sketch.locked().size() / 8;
}

void UndoStep::undo()
{
    apply(false);
}

void UndoStep::redo()
{
    if (!m_isApplied)
        apply(true);
}

void UndoStep::apply(bool forward)
{
    m_isApplied = forward;
    if (auto *other = std::get_if<Puzzle>(&m_change))
        m_document.swapPuzzle(*other);
    else
        m_document.applyEdit(std::get<MazeEdit>(m_change), forward);
}

bool UndoStep::mergeWith(const QUndoCommand *other)
{
    const auto &later = *static_cast<const UndoStep *>(other);
    if (m_gesture == 0 || later.m_gesture != m_gesture
        || later.m_change.index() != m_change.index())
        return false;
    // Of two swaps, the earlier one holds the puzzle to go back to.
    if (auto *edit = std::get_if<MazeEdit>(&m_change))
        edit->append(std::get<MazeEdit>(later.m_change));
    return true;
}

std::size_t UndoStep::byteCount() const
{
    const auto *edit = std::get_if<MazeEdit>(&m_change);
    return edit ? edit->byteCount() : m_puzzleBytes;
}

// QUndoStack cannot drop its oldest commands, so the stack is cleared and copies of the ones to
// keep are pushed again. Pushing calls redo(), but a new step counts as applied, so the document is
// not touched; and the copies have no gesture, so none merge. If the saved state was among the
// dropped steps, the stack never becomes clean again, as it should not.
void UndoStep::trim(QUndoStack &stack, std::size_t byteBudget)
{
    const auto stepAt = [&stack](int index) {
        return static_cast<const UndoStep *>(stack.command(index));
    };
    int first = stack.count() - 1;
    std::size_t bytes = stepAt(first)->byteCount();
    while (first > 0 && (bytes += stepAt(first - 1)->byteCount()) <= byteBudget)
        --first;
    if (first == 0)
        return;

    std::vector<std::unique_ptr<UndoStep>> kept;
    for (int index = first; index < stack.count(); ++index) {
        // Made empty and then filled, since weighing a puzzle again would compare whole mazes.
        const UndoStep &step = *stepAt(index);
        kept.push_back(std::make_unique<UndoStep>(step.m_document, step.text(), MazeEdit(), 0));
        kept.back()->m_change = step.m_change;
        kept.back()->m_puzzleBytes = step.m_puzzleBytes;
    }
    const int cleanIndex = stack.cleanIndex() - first;
    stack.clear();
    stack.resetClean();
    for (std::unique_ptr<UndoStep> &step : kept) {
        if (stack.count() == cleanIndex)
            stack.setClean();
        stack.push(step.release());
    }
}

} // namespace mazewright

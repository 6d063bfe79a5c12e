#pragma once

#include "documents/document.h"
#include "maze/mazeedit.h"
#include "puzzle/puzzle.h"

#include <QUndoCommand>
#include <QUndoStack>

namespace mazewright {

class MazeDocument;

/// One step of a document's history. The change has already been made when the step is pushed.
class UndoStep final : public QUndoCommand
{
public:
    /// A small edit; or the other of two puzzles, which undo and redo swap with the document's.
    using Change = std::variant<MazeEdit, Puzzle>;

    UndoStep(MazeDocument &document, const QString &name, Change change, Gesture gesture);

    void undo() override;
    void redo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *other) override;

    /// Forgets the oldest steps until the rest fit the budget. The newest always stays.
    static void trim(QUndoStack &stack, std::size_t byteBudget);

private:
    void apply(bool forward);
    std::size_t byteCount() const;

    MazeDocument &m_document;
    Change m_change;
    Gesture m_gesture;
    /// What the step keeps alive that the document does not.
    std::size_t m_puzzleBytes = 0;
    bool m_isApplied = true;
};

} // namespace mazewright

#pragma once

#include "documents/undosteps.h"

#include <QObject>

#include <functional>

namespace mazewright {

/// The open maze, with its history and its file. Every change goes through here; views only listen.
class MazeDocument : public QObject
{
    Q_OBJECT

public:
    /// Where the puzzle came from.
    struct Origin
    {
        QString path;
        /// Only Mazewright's own files are saved over. Saving an import asks for a new name.
        bool isNative = false;
    };

    explicit MazeDocument(Puzzle puzzle, QObject *parent = nullptr);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Maze &maze() const { return m_puzzle.maze; }
    const Origin &origin() const { return m_origin; }
    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Changes made under one gesture, such as a drag, are one undo step.
    Gesture beginGesture() { return ++m_lastGesture; }
    /// An undoable change to some cells. If nothing changes, nothing is recorded.
    void edit(const QString &name, const std::function<void(MazeEditor &)> &change,
              Gesture gesture = 0);
    /// An undoable change to anything.
    void replace(const QString &name, Puzzle puzzle, Gesture gesture = 0);
    void replaceMaze(const QString &name, Maze maze);
    void replaceSketch(const QString &name, Sketch sketch, Gesture gesture = 0);

    /// Starts afresh, with no history.
    void reset(Puzzle puzzle, Origin origin);
    void markSaved(const QString &path);

    /// How much memory the history may keep.
    void setUndoBudget(std::size_t bytes) { m_undoBudget = bytes; }

signals:
    void mazeChanged(const mazewright::ChangeSet &cells);
    /// The title, the look or the recipe may be new. Follows mazeChanged() if the maze is new too.
    void detailsChanged();
    void sketchChanged();
    void wasReset();
    /// The origin or the modified state is new.
    void fileStateChanged();

private:
    friend class UndoStep;

    void record(const QString &name, UndoStep::Change change, Gesture gesture);
    void applyEdit(const MazeEdit &edit, bool forward);
    void swapPuzzle(Puzzle &other);

    Puzzle m_puzzle;
    Origin m_origin;
    QUndoStack m_undoStack;
    Gesture m_lastGesture = 0;
    std::size_t m_undoBudget = std::size_t(256) << 20;
};

} // namespace mazewright

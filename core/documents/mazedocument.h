#pragma once

#include "documents/document.h"
#include "documents/recoveryfile.h"
#include "documents/undosteps.h"
#include "formats/format.h"

#include <functional>

namespace mazewright {

/// An open maze. Every change goes through here; views only listen.
class MazeDocument : public Document
{
    Q_OBJECT

public:
    /// The options are those that the file was read with.
    explicit MazeDocument(Puzzle puzzle, Origin origin = {}, ReadOptions readOptions = {});

    /// Under a name of its own until it is saved.
    MazeDocument(Puzzle puzzle, const QString &name);

    Kind kind() const override { return Kind::Maze; }
    QString title() const override { return m_puzzle.title; }
    Encoder encoder() const override;
    Update reloading() override;

    const Puzzle &puzzle() const { return m_puzzle; }
    const Maze &maze() const { return m_puzzle.maze; }

    /// An undoable change to some cells. If nothing changes, nothing is recorded.
    void edit(const QString &name, const std::function<void(MazeEditor &)> &change,
              Gesture gesture = 0);
    /// An undoable change to anything.
    void replace(const QString &name, Puzzle puzzle, Gesture gesture = 0);
    void replaceMaze(const QString &name, Maze maze);
    void replaceSketch(const QString &name, Sketch sketch, Gesture gesture = 0);

    /// The comparison that the file had when it was last read or written.
    const std::optional<Comparison> &savedComparison() const { return m_savedComparison; }
    /// Where saving finds the comparison as it stands. Without one, that of the file is kept.
    using ComparisonSource = std::function<std::optional<Comparison>()>;
    void setComparisonSource(ComparisonSource source) { m_comparisonSource = std::move(source); }
    /// Other solvers or another caption than the file's count as a change. Another step does not.
    void followComparison();

    /// How much memory the history may keep.
    void setUndoBudget(std::size_t bytes) { m_undoBudget = bytes; }

signals:
    void mazeChanged(const mazewright::ChangeSet &cells);
    /// The title, the look, the page, the recipe or the painted flow may be new. Follows
    /// mazeChanged() if the maze is new too.
    void detailsChanged();
    void sketchChanged();
    /// After a replace() that has taken keys, doors or the like with it.
    void rulesLost();

private:
    friend class UndoStep;

    std::optional<Comparison> comparison() const;
    void record(const QString &name, UndoStep::Change change, Gesture gesture);
    void applyEdit(const MazeEdit &edit, bool forward);
    void swapPuzzle(Puzzle &other);

    Puzzle m_puzzle;
    std::optional<Comparison> m_savedComparison;
    ComparisonSource m_comparisonSource;
    ReadOptions m_readOptions;
    std::size_t m_undoBudget = std::size_t(256) << 20;
};

} // namespace mazewright

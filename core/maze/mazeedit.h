#pragma once

#include "maze/changeset.h"
#include "maze/maze.h"
#include "maze/mirror.h"

#include <variant>

namespace mazewright {

/// A reversible list of small changes to one maze: the content of an undo step.
class MazeEdit
{
public:
    /// What turns one maze into another on the same grid; missing if it takes more changes than
    /// `most`. It reads every cell.
    static std::optional<MazeEdit> between(const Maze &before, const Maze &after, std::size_t most);

    bool isEmpty() const { return m_changes.empty(); }
    std::size_t byteCount() const { return m_changes.size() * sizeof(Change); }
    ChangeSet changedCells() const;

    /// Adds an edit that was made after this one.
    void append(const MazeEdit &later);
    void redo(Maze &maze) const;
    void undo(Maze &maze) const;

private:
    friend class MazeEditor;

    struct WallFlip
    {
        Wall wall;
    };
    struct SolidFlip
    {
        CellId cell;
    };
    struct CostChange
    {
        CellId cell;
        int difference;
    };
    struct EndsChange
    {
        Ends before;
        Ends after;
    };
    struct RulesChange
    {
        Rules before;
        Rules after;
    };
    using Change = std::variant<WallFlip, SolidFlip, CostChange, std::shared_ptr<const EndsChange>,
                                std::shared_ptr<const RulesChange>>;

    static void apply(const Change &change, Maze &maze, bool forward);

    std::vector<Change> m_changes;
};

/// Changes a maze and records what really changed.
class MazeEditor
{
public:
    explicit MazeEditor(Maze &maze)
        : m_maze(maze)
    {}

    const Maze &maze() const { return m_maze; }
    const MazeEdit &edit() const { return m_edit; }

    /// Later changes to walls, blocks and costs are also made to their reflections.
    void setMirror(Mirror mirror) { m_mirror = mirror; }

    void setOpen(Wall wall, bool open);
    void setSolid(CellId cell, bool solid);
    void setCost(CellId cell, int cost);
    /// Also frees the blocks that new ends stand on.
    void setEnds(Ends ends);
    void setRules(const Rules &rules);
    /// Makes an edit that was worked out on a copy of the maze as it is now. It is not mirrored.
    void apply(const MazeEdit &edit);

private:
    void setOneSolid(CellId cell, bool solid);

    Maze &m_maze;
    Mirror m_mirror;
    MazeEdit m_edit;
};

} // namespace mazewright

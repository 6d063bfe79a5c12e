#pragma once

#include "canvas/preview.h"
#include "grid/picking.h"
#include "workbench/workbench.h"

#include <QKeySequence>

namespace mazewright {

/// Where the pointer is, in the grid's coordinates.
struct Pointer
{
    Point at;
    bool shift = false;
    bool control = false;
};

/// Turns the pointer's doings into edits. Everything between a press and a release is one undo
/// step. Any of the three may throw Error, which is shown to the user.
class Tool
{
public:
    explicit Tool(Workbench &bench)
        : m_bench(bench)
    {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    void press(const Pointer &pointer);
    void drag(const Pointer &pointer);
    void release(const Pointer &pointer);
    /// Forgets a half-made line or the like. Returns whether there was one.
    virtual bool reset() { return false; }
    virtual void setChosen(bool /*isChosen*/) {}
    /// Offers the tool an arrow key, or Enter as no direction. If it declines, the key is the
    /// pointer's.
    virtual bool steer(Point /*direction*/) { return false; }

    virtual Preview preview(const Pointer &pointer) const = 0;

protected:
    virtual void pressed(const Pointer &pointer) = 0;
    /// The pointer may have jumped far since its last position.
    virtual void dragged(Point /*from*/, const Pointer & /*pointer*/) {}
    virtual void released(const Pointer & /*pointer*/) {}

    Workbench &bench() const { return m_bench; }
    MazeDocument &document() const { return m_bench.document; }
    const Maze &maze() const { return document().maze(); }
    const Grid &grid() const { return maze().grid(); }
    Gesture gesture() const { return m_gesture; }
    /// Mirrored, if the user draws with a mirror.
    void edit(const Text &name, const std::function<void(MazeEditor &)> &change);
    Preview previewOfCell(Point at) const;

private:
    Workbench &m_bench;
    Gesture m_gesture = 0;
    Point m_last;
};

/// A row of the tool catalogue.
struct ToolType
{
    enum class Kind {
        /// Changes walls, blocks or costs, and so follows the mirror.
        Draws,
        /// Changes the ends, the crossings or the outline.
        Shapes,
        /// Works on top of the maze, which only the editor's own view shows.
        Marks,
    };

    /// Also the name of its icon.
    std::string_view id;
    Text name;
    Qt::Key key;
    Text hint;
    std::unique_ptr<Tool> (*create)(Workbench &);
    Kind kind = Kind::Draws;
    /// Why the tool cannot work on a grid. Null if it works on all.
    Text (*obstacle)(const Grid &) = nullptr;
    /// Under its icon, where the name is too long.
    Text label;
};

template <class Concrete>
std::unique_ptr<Tool> createTool(Workbench &bench)
{
    return std::make_unique<Concrete>(bench);
}

/// As they stand together in the strip and the menu, the most needed first.
const std::vector<std::vector<ToolType>> &toolGroups();
const std::vector<ToolType> &toolTypes();

} // namespace mazewright

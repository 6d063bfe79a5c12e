#pragma once

#include "mazedocument.h"
#include "picking.h"
#include "preview.h"

#include <QKeySequence>

namespace mazewright {

/// Where the pointer is, in the grid's coordinates.
struct Pointer
{
    Point at;
    bool shift = false;
};

/// Turns the pointer's doings into edits. Everything between a press and a release is one undo
/// step. Any of the three may throw Error, which is shown to the user.
class Tool
{
public:
    explicit Tool(MazeDocument &document)
        : m_document(document)
    {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    void press(const Pointer &pointer);
    void drag(const Pointer &pointer);
    void release(const Pointer &pointer);
    /// Forgets a half-made line or the like. Returns whether there was one.
    virtual bool reset() { return false; }

    virtual Preview preview(const Pointer &pointer) const = 0;

protected:
    virtual void pressed(const Pointer &pointer) = 0;
    /// The pointer may have jumped far since its last position.
    virtual void dragged(Point /*from*/, const Pointer & /*pointer*/) {}
    virtual void released(const Pointer & /*pointer*/) {}

    MazeDocument &document() const { return m_document; }
    const Maze &maze() const { return m_document.maze(); }
    const Grid &grid() const { return maze().grid(); }
    void edit(const Text &name, const std::function<void(MazeEditor &)> &change);
    Preview previewOfCell(Point at) const;

private:
    MazeDocument &m_document;
    Gesture m_gesture = 0;
    Point m_last;
};

/// A row of the tool catalogue.
struct ToolType
{
    /// Also the name of its icon.
    std::string_view id;
    Text name;
    Qt::Key key;
    Text hint;
    std::unique_ptr<Tool> (*create)(MazeDocument &);
    /// Why the tool cannot work on a grid. Null if it works on all.
    Text (*obstacle)(const Grid &) = nullptr;
};

template <class Concrete>
std::unique_ptr<Tool> createTool(MazeDocument &document)
{
    return std::make_unique<Concrete>(document);
}

const std::vector<ToolType> &toolTypes();

} // namespace mazewright

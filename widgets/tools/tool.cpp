#include "tools/tool.h"

#include "qtbase/qtext.h"

namespace mazewright {

void Tool::press(const Pointer &pointer)
{
    m_gesture = document().beginGesture();
    m_last = pointer.at;
    pressed(pointer);
}

void Tool::drag(const Pointer &pointer)
{
    if (pointer.at != m_last)
        dragged(std::exchange(m_last, pointer.at), pointer);
}

void Tool::release(const Pointer &pointer)
{
    drag(pointer);
    released(pointer);
}

void Tool::edit(const Text &name, const std::function<void(MazeEditor &)> &change)
{
    const auto mirrored = [&](MazeEditor &editor) {
        editor.setMirror(m_bench.editor.mirror());
        change(editor);
    };
    document().edit(toQString(name), mirrored, m_gesture);
}

Preview Tool::previewOfCell(Point at) const
{
    const CellId cell = cellUnder(grid(), at);
    return cell == NoCell ? Preview() : Preview{.cells = {cell}};
}

} // namespace mazewright

#include "tool.h"

#include "qtext.h"

namespace mazewright {

void Tool::press(const Pointer &pointer)
{
    m_gesture = m_document.beginGesture();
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
    m_document.edit(toQString(name), change, m_gesture);
}

Preview Tool::previewOfCell(Point at) const
{
    const CellId cell = cellUnder(grid(), at);
    return cell == NoCell ? Preview() : Preview{.cells = {cell}};
}

} // namespace mazewright

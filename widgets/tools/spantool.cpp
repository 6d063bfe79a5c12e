#include "tools/spantool.h"

namespace mazewright {

Preview SpanTool::preview(const Pointer &pointer) const
{
    Preview preview = span(m_anchor.value_or(pointer.at), pointer);
    if (!preview.isEmpty() || grid().hasBlocks())
        return preview;
    // Until the span has a length, the walls around its corner show where it starts.
    if (const std::optional<Point> corner = cornerNear(grid(), m_anchor.value_or(pointer.at), 1))
        preview.walls = wallsNear(grid(), *corner, 1e-6);
    return preview;
}

bool SpanTool::reset()
{
    return std::exchange(m_anchor, std::nullopt).has_value();
}

void SpanTool::apply(const Preview &span, MazeEditor &editor)
{
    for (const Wall wall : span.walls)
        editor.setOpen(wall, span.removes);
    for (const CellId cell : span.cells)
        editor.setSolid(cell, !span.removes);
}

void SpanTool::pressed(const Pointer &pointer)
{
    m_isSecondClick = m_anchor.has_value();
    if (!m_anchor)
        m_anchor = pointer.at;
}

void SpanTool::released(const Pointer &pointer)
{
    if (m_anchor && (m_isSecondClick || distance(*m_anchor, pointer.at) > 0.5))
        build(*std::exchange(m_anchor, std::nullopt), pointer);
}

} // namespace mazewright

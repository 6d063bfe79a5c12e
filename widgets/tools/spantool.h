#pragma once

#include "tools/tool.h"

namespace mazewright {

/// A tool that needs two points, given by a drag or by two clicks. It builds what it previews.
class SpanTool : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const final;
    bool reset() final;

protected:
    /// The walls or blocks between the two points.
    virtual Preview span(Point from, const Pointer &to) const = 0;
    virtual void build(Point from, const Pointer &to) = 0;
    /// Shuts or opens, lays or removes, everything in the span.
    static void apply(const Preview &span, MazeEditor &editor);

private:
    void pressed(const Pointer &pointer) final;
    void released(const Pointer &pointer) final;

    std::optional<Point> m_anchor;
    bool m_isSecondClick = false;
};

} // namespace mazewright

#pragma once

#include "commandline.h"
#include "outline.h"

namespace mazewright {

/// The outline that --mask, --mask-text or --mask-shape asks for, if any does.
class OutlineRequest
{
public:
    static void declare(CommandLine &line);

    /// Reads or draws the picture. Throws UsageError, or Error for a bad picture, text or font.
    explicit OutlineRequest(const CommandLine &line);

    /// Reports separate pieces on standard error. Throws Error if too few cells are left.
    GridPtr appliedTo(const GridPtr &grid) const;

private:
    FittedMask fittedTo(const Grid &grid) const;

    MaskOptions m_options;
    /// Empty unless the picture is from a file.
    QString m_path;
    /// Null without an outline.
    QImage m_picture;
};

} // namespace mazewright

#pragma once

#include "cli/commandline.h"
#include "outline/outline.h"

#include <atomic>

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

    /// The picture that --hidden-picture, --hidden-text or --hidden-shape asks for, if any does.
    const std::optional<Outline> &hiddenPicture() const { return m_hidden; }

    /// Width over height of the outline, if there is one.
    std::optional<double> aspect() const
    {
        return m_picture.isNull() ? std::nullopt
                                  : std::optional(double(m_picture.width()) / m_picture.height());
    }

private:
    FittedMask fittedTo(const Grid &grid) const;

    MaskOptions m_options;
    /// Empty unless the picture is from a file.
    QString m_path;
    /// Null without an outline.
    QImage m_picture;
    std::optional<Outline> m_hidden;
    /// The outline may be fitted to many grids, and the same news is not repeated.
    mutable std::atomic<int> m_reportedPieces = 1;
};

} // namespace mazewright

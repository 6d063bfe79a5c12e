#pragma once

#include "formats/format.h"
#include "formats/scan/tracing.h"

namespace mazewright {

/// Reads one box of one ink map, as thin walls or as tiles.
class BoxScanner
{
public:
    /// The ink and the options must outlive this.
    BoxScanner(const InkMap &ink, const QRect &box, const ReadOptions &options);

    /// The reading that fits best, however badly. Nothing if the ink keeps to no grid.
    std::optional<Tracing> scan() const;
    /// A tile for each pixel.
    Tracing asPixels() const;

private:
    /// False if an axis has no even spacing.
    bool findCounts(Spacing &across, Spacing &down) const;
    std::optional<Tracing> asWalls() const;
    Tracing withoutSolutionLine(Tracing tracing) const;
    bool areLikelyTiles(const Spacing &across, const Spacing &down) const;
    std::optional<Tracing> asTiles() const;
    std::optional<Tracing> asTilesInFrame() const;

    const InkMap &m_ink;
    QRect m_box;
    const ReadOptions &m_options;
    Strokes m_strokes;
};

} // namespace mazewright

#pragma once

#include "drawing/forwardingcanvas.h"
#include "formats/textbuffer.h"

namespace mazewright {

class PainterCanvas;
class PdfSplicer;

/// Writes the full batches of a huge maze's walls into a PDF by itself, and leaves the rest to Qt.
class PdfBatchCanvas final : public ForwardingCanvas
{
public:
    /// The canvas paints on the QPdfWriter that writes to the splicer.
    PdfBatchCanvas(PainterCanvas &canvas, PdfSplicer &splicer);

    void stroke(const Shape &shape, const Pen &pen) override;
    void fillRects(std::span<const Rect> rects, const QColor &colour) override;

private:
    void addColour(const QColor &colour);
    void addPoint(Point point);
    void addPath(const Shape &shape);
    /// Puts the commands so far on the page, where they must keep within the box.
    bool placeForm(const Rect &box);

    PainterCanvas &m_canvas;
    PdfSplicer &m_splicer;
    TextBuffer m_commands{4};
};

} // namespace mazewright

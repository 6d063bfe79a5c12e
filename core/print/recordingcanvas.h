#pragma once

#include "drawing/canvas.h"

namespace mazewright {

/// For a canvas that only wants the walls' strokes and fills.
class RecordingCanvas : public Canvas
{
public:
    void beginFrame(Point /*origin*/, double /*scale*/) override {}
    void endFrame() override {}
    void beginTurn(Point /*centre*/, double /*degrees*/) override {}
    void endTurn() override {}
    void fillRects(std::span<const Rect> /*rects*/, const QColor & /*colour*/) override {}
    void drawPicture(const Rect & /*box*/, const QByteArray & /*picture*/, Ink /*ink*/) override {}
    void drawText(const Rect & /*box*/, const QString & /*text*/, double /*height*/) override {}
    void drawTextLine(Point /*anchor*/, const QString & /*text*/,
                      const TextStyle & /*type*/) override
    {}
};

} // namespace mazewright

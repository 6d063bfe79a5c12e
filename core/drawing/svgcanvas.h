#pragma once

#include "drawing/canvas.h"
#include "qtbase/bytesink.h"

#include <QHash>
#include <QSizeF>
#include <QXmlStreamWriter>

namespace mazewright {

/// Writes plain SVG, with presentation attributes only. Outside a frame the unit is a millimetre.
class SvgCanvas final : public Canvas
{
public:
    /// With a sink, long stretches of the document go there as soon as they are written.
    SvgCanvas(QSizeF millimetres, const QString &title, ByteSink sink = {});

    /// A white background, so that the maze also shows in a viewer with a dark one.
    void fillPaper();
    /// Ends the document, and returns what the sink has not had of it.
    QByteArray finish();

    void beginFrame(Point origin, double scale) override;
    void endFrame() override;
    void beginTurn(Point centre, double degrees) override;
    void endTurn() override;
    void beginLayer(QLatin1String name) override;
    void endLayer() override;
    void stroke(const Shape &shape, const Pen &pen) override;
    void fill(const Shape &shape, const QColor &colour) override;
    void fillRects(std::span<const Rect> rects, const QColor &colour) override;
    void drawPicture(const Rect &box, const QByteArray &picture, Ink ink) override;
    void drawText(const Rect &box, const QString &text, double height) override;
    void drawTextLine(Point anchor, const QString &text, const TextStyle &style) override;

private:
    void writeNumber(const QString &name, double value);
    /// A group is opened by its first element, so that none is empty. It carries the frame itself,
    /// so
    /// that every layer is a group at the top level, as plotters need.
    void startElement(const QString &name);
    void closeGroup();
    void copyPicture(const QByteArray &svg);

    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    ByteSink m_sink;
    Rect m_paper;
    /// How often each name has been given, since an id must be unique.
    QHash<QString, int> m_layerUses;
    QString m_layer;
    QString m_transform;
    bool m_isGroupOpen = false;
    int m_pictureCount = 0;
};

} // namespace mazewright

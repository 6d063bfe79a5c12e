#include "drawing/vectorrelay.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgGenerator>
#include <QSvgRenderer>

namespace mazewright {

namespace {

/// QPaintEngine turns all else, text included, into the calls that are overridden here.
class RelayEngine final : public QPaintEngine
{
public:
    RelayEngine(QPainter *target, Ink ink)
        : QPaintEngine(AllFeatures)
        , m_target(target)
        , m_base(target ? target->worldTransform() : QTransform())
        , m_ink(ink)
    {}

    bool isTransparent = false;

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState & /*state*/) override {}

    void drawPath(const QPainterPath &path) override { relay(path, painter()->brush()); }

    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        relay(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF &box, const QPixmap &pixmap, const QRectF &part) override
    {
        drawImage(box, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF &box, const QImage &image, const QRectF &part,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        isTransparent |= image.hasAlphaChannel();
        if (followPainter())
            m_target->drawImage(box, m_ink.forImage(image), part);
    }

private:
    bool followPainter()
    {
        isTransparent |= painter()->opacity() < 1;
        if (m_target) {
            m_target->setWorldTransform(painter()->worldTransform() * m_base);
            m_target->setOpacity(painter()->opacity());
        }
        return m_target != nullptr;
    }

    QBrush inked(const QBrush &brush, bool isLine)
    {
        const auto colourOf = [&](const QColor &colour) {
            isTransparent |= colour.alpha() < 255;
            // Line art has no greys, however neutral a fill was meant to be.
            if (m_ink.tones == Ink::Tones::Lines)
                return QColor(qGray(colour.rgb()) < (isLine ? 200 : 70) ? Qt::black : Qt::white);
            return m_ink.forFill(colour);
        };
        if (!brush.gradient())
            return brush.style() == Qt::NoBrush ? brush : QBrush(colourOf(brush.color()));
        QGradient gradient = *brush.gradient();
        QGradientStops stops = gradient.stops();
        for (QGradientStop &stop : stops)
            stop.second = colourOf(stop.second);
        gradient.setStops(stops);
        QBrush result(gradient);
        result.setTransform(brush.transform());
        return result;
    }

    void relay(const QPainterPath &path, const QBrush &brush)
    {
        QPen pen = painter()->pen();
        if (pen.style() != Qt::NoPen)
            pen.setBrush(inked(pen.brush(), true));
        const QBrush fill = inked(brush, false);
        if (!followPainter())
            return;
        m_target->setPen(pen);
        m_target->setBrush(fill);
        m_target->drawPath(path);
    }

    QPainter *m_target;
    QTransform m_base;
    Ink m_ink;
};

class RelayDevice final : public QPaintDevice
{
public:
    explicit RelayDevice(RelayEngine &engine)
        : m_engine(engine)
    {}
    QPaintEngine *paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int anySize = 96;
        if (metric == PdmDevicePixelRatioScaled)
            return int(devicePixelRatioFScale());
        return metric == PdmDevicePixelRatio ? 1 : anySize;
    }

private:
    RelayEngine &m_engine;
};

} // namespace

bool relaySvg(QSvgRenderer &svg, QPainter *target, const QRectF &box, Ink ink)
{
    if (target)
        target->save();
    RelayEngine engine(target, ink);
    RelayDevice device(engine);
    QPainter painter(&device);
    svg.render(&painter, box);
    painter.end();
    if (target)
        target->restore();
    return engine.isTransparent;
}

QByteArray rewrittenSvg(QSvgRenderer &svg, QSizeF size, Ink ink)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRectF({}, size));
    QPainter painter(&generator);
    relaySvg(svg, &painter, QRectF({}, size), ink);
    painter.end();
    return buffer.data();
}

} // namespace mazewright

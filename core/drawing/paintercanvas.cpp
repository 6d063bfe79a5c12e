#include "drawing/paintercanvas.h"

#include "drawing/curves.h"
#include "drawing/storedpicture.h"

#include <QFontMetricsF>
#include <QPainter>

namespace mazewright {
namespace {

using NodeKind = Shape::Node::Kind;

/// Quicker than std::floor(), which also has to serve numbers past any integer.
int roundedDown(double value)
{
    return int(value) - int(value < int(value));
}

bool isUpright(std::span<const Shape::Node> part)
{
    for (std::size_t i = 1; i < part.size(); ++i) {
        const Point step = part[i].to - part[i - 1].to;
        if (part[i].kind == NodeKind::Arc || part[i].kind == NodeKind::Curve
            || std::min(std::abs(step.x), std::abs(step.y)) > 1e-9)
            return false;
    }
    return true;
}

// QPainterPath::arcTo() starts a hair away from the current point, and a mitred join turns the
// tiny line between them into a spike.
void addArc(QPainterPath &path, QPointF to, QPointF centre)
{
    const auto [first, second] =
        handlesOfArc(toPoint(path.currentPosition()), toPoint(to), toPoint(centre));
    path.cubicTo(toQPoint(first), toQPoint(second), to);
}

QImage roundDot(int width, const QColor &colour)
{
    QImage dot(width, width, QImage::Format_ARGB32_Premultiplied);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(dot.rect()));
    return dot;
}

QPen toQPen(const Pen &pen, double width)
{
    QPen result(pen.colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pen.ends != Pen::Ends::Round) {
        result.setCapStyle(pen.ends == Pen::Ends::Flat ? Qt::FlatCap : Qt::SquareCap);
        result.setJoinStyle(Qt::SvgMiterJoin);
        result.setMiterLimit(4);
    }
    return result;
}

} // namespace

QFont referenceFont(const TextStyle &style)
{
    QFont font = style.family.isEmpty() ? QFont() : QFont(style.family);
    font.setPixelSize(ReferenceFontSize);
    font.setBold(style.isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

PainterCanvas::PainterCanvas(QPainter &painter, Medium medium)
    : m_painter(painter)
    , m_medium(medium)
    , m_outerTransform(painter.deviceTransform())
    , m_transform(m_outerTransform)
{
    // From here on the painter works in device pixels, whatever the screen's pixel ratio.
    m_painter.save();
    m_painter.setWorldTransform({});
    m_painter.setWorldTransform(m_painter.deviceTransform().inverted());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
}

PainterCanvas::~PainterCanvas()
{
    m_painter.restore();
}

void PainterCanvas::drawPixels(QPoint offset, const QImage &image, const Rect &clip)
{
    const QPoint corner = toPixel({}) + offset;
    const QRect shown = QRect(corner, image.size()) & toPixels(clip);
    if (!shown.isEmpty())
        m_painter.drawImage(shown.topLeft(), image, shown.translated(-corner));
}

void PainterCanvas::drawStretched(const Rect &box, const QImage &image)
{
    m_painter.drawImage(m_transform.mapRect(toQRect(box)), image);
}

std::optional<Rect> PainterCanvas::visibleArea() const
{
    if (!m_band)
        return std::nullopt;
    return toRect(m_transform.inverted().mapRect(QRectF(m_band->rect())));
}

QRect PainterCanvas::toPixels(const Rect &rect) const
{
    return {toPixel(rect.topLeft()), toPixel(rect.bottomRight()) - QPoint(1, 1)};
}

void PainterCanvas::beginFrame(Point origin, double scale)
{
    m_transform = QTransform(scale, 0, 0, scale, origin.x, origin.y) * m_outerTransform;
}

void PainterCanvas::endFrame()
{
    m_transform = m_outerTransform;
}

void PainterCanvas::beginTurn(Point centre, double degrees)
{
    m_painter.save();
    m_painter.translate(toDevice(centre));
    m_painter.rotate(degrees);
    m_painter.translate(-toDevice(centre));
}

void PainterCanvas::endTurn()
{
    m_painter.restore();
}

QPoint PainterCanvas::toPixel(Point point) const
{
    // Grid lines often fall exactly on half pixels, and must all round the same way.
    constexpr double nearlyHalf = 0.501;
    return {roundedDown(m_transform.m11() * point.x + m_transform.dx() + nearlyHalf),
            roundedDown(m_transform.m22() * point.y + m_transform.dy() + nearlyHalf)};
}

QPainterPath PainterCanvas::devicePath(std::span<const Shape::Node> nodes) const
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Shape::Node &node : nodes) {
        switch (node.kind) {
        case NodeKind::Move:
            path.moveTo(toDevice(node.to));
            break;
        case NodeKind::Line:
            path.lineTo(toDevice(node.to));
            break;
        case NodeKind::Arc:
            addArc(path, toDevice(node.to), toDevice(node.first));
            break;
        case NodeKind::Curve:
            path.cubicTo(toDevice(node.first), toDevice(node.second), toDevice(node.to));
            break;
        case NodeKind::Close:
            path.closeSubpath();
            break;
        }
    }
    return path;
}

void PainterCanvas::stroke(const Shape &shape, const Pen &pen)
{
    if (shape.isEmpty())
        return;
    const double width = pen.width * scale();
    if (m_medium == Medium::Paper) {
        m_painter.strokePath(devicePath(shape.nodes()), toQPen(pen, width));
        return;
    }

    // The raster engine is far slower on one large path than on its parts.
    const int pixels = std::max(1, qRound(width));
    const bool isRound = pen.ends == Pen::Ends::Round && pixels >= 3;
    // A mesh has a few upright walls among its slanted ones, and they should look alike.
    const bool canSnap =
        pen.ends != Pen::Ends::Flat && (!isRound || std::ranges::all_of(shape.parts(), isUpright));
    const QImage dot = canSnap && isRound ? roundDot(pixels, pen.colour) : QImage();
    const QPen smoothPen = toQPen(pen, std::max(1.0, width));
    QRgb *const barePixels = barePixelsFor(pen.colour);
    for (const std::span<const Shape::Node> part : shape.parts()) {
        if (canSnap && isUpright(part))
            strokeUpright(part, pixels, pen.colour, dot, barePixels);
        else
            m_painter.strokePath(devicePath(part), smoothPen);
    }
}

QRgb *PainterCanvas::barePixelsFor(const QColor &colour) const
{
    const bool isPlain = m_band && colour.alpha() == 255 && !m_painter.hasClipping()
                         && m_painter.deviceTransform().isIdentity();
    return isPlain ? reinterpret_cast<QRgb *>(m_band->bits()) : nullptr;
}

// A huge maze has millions of bars of a few pixels, and QPainter takes longer to prepare for one
// than to fill it.
void PainterCanvas::fillBar(const QRect &bar, const QColor &colour, QRgb *barePixels)
{
    if (!barePixels) {
        m_painter.fillRect(bar, colour);
        return;
    }
    const QSize size = m_band->size();
    const int left = std::max(bar.left(), 0);
    const int length = std::min(bar.right() + 1, size.width()) - left;
    const int end = std::min(bar.bottom() + 1, size.height());
    const QRgb pixel = colour.rgb();
    for (int y = std::max(bar.top(), 0); y < end && length > 0; ++y)
        std::fill_n(barePixels + qsizetype(y) * size.width() + left, length, pixel);
}

// Each straight stretch is one rectangle of whole pixels, which is crisp and far quicker than a
// stroked path. Rounding a rectangle's edges one by one would make walls of unequal width, so only
// the nodes are rounded, each to a square of the pen's width, and a bar is the union of its
// squares. Bars that share a node share its square, which leaves no gap at a corner.
void PainterCanvas::strokeUpright(std::span<const Shape::Node> part, int width,
                                  const QColor &colour, const QImage &dot, QRgb *barePixels)
{
    const auto squareAt = [&](std::size_t node) {
        return QRect(toPixel(part[node].to) - QPoint(width / 2, width / 2), QSize(width, width));
    };
    const int inset = dot.isNull() ? 0 : width / 2;
    for (std::size_t first = 0, last = 1; last < part.size(); first = last++) {
        QRect bar = squareAt(first) | squareAt(last);
        for (; last + 1 < part.size(); ++last) {
            const QRect longer = bar | squareAt(last + 1);
            if (longer == bar || std::min(longer.width(), longer.height()) > width)
                break;
            bar = longer;
        }
        fillBar(bar.width() > width ? bar.adjusted(inset, 0, -inset, 0)
                                    : bar.adjusted(0, inset, 0, -inset),
                colour, barePixels);
        if (!dot.isNull() && first == 0)
            m_painter.drawImage(squareAt(first).topLeft(), dot);
        if (!dot.isNull())
            m_painter.drawImage(squareAt(last).topLeft(), dot);
    }
}

void PainterCanvas::fill(const Shape &shape, const QColor &colour)
{
    m_painter.fillPath(devicePath(shape.nodes()), colour);
}

void PainterCanvas::fillPatch(const Shape &shape, const QColor &colour)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    fill(shape, colour);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void PainterCanvas::fillRects(std::span<const Rect> rects, const QColor &colour)
{
    if (m_medium == Medium::Paper) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const Rect &rect : rects)
            path.addRect(m_transform.mapRect(toQRect(rect)));
        m_painter.fillPath(path, colour);
        return;
    }
    QRgb *const barePixels = barePixelsFor(colour);
    for (const Rect &rect : rects)
        fillBar(toPixels(rect), colour, barePixels);
}

void PainterCanvas::drawPicture(const Rect &box, const QByteArray &picture, Ink ink)
{
    paintPicture(m_painter, m_transform.mapRect(toQRect(box)), picture, ink);
}

void PainterCanvas::drawTextLine(Point anchor, const QString &text, const TextStyle &style)
{
    const QFont font = referenceFont(style);
    const double shrink = style.size * scale() / ReferenceFontSize;
    m_painter.save();
    m_painter.translate(toDevice(anchor));
    m_painter.scale(shrink, shrink);
    m_painter.setFont(font);
    m_painter.setPen(style.colour);
    m_painter.drawText(QPointF(-style.alignment * QFontMetricsF(font).horizontalAdvance(text), 0),
                       text);
    m_painter.restore();
}

void PainterCanvas::clipTo(const Rect &box)
{
    m_painter.setClipRect(m_transform.mapRect(toQRect(box)));
}

void PainterCanvas::drawText(const Rect &box, const QString &text, double height)
{
    const QRectF area = m_transform.mapRect(toQRect(box));
    QFont font;
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Breaking inside a word is the last resort, for text that has no spaces.
    const double fullSize = height * scale();
    int flags = Qt::AlignCenter | Qt::TextWordWrap;
    for (int size = std::max(1, int(fullSize)); size > 0; size = size * 9 / 10) {
        if (size < fullSize / 2)
            flags = Qt::AlignCenter | Qt::TextWrapAnywhere;
        font.setPixelSize(size);
        const QRectF needed =
            QFontMetricsF(font, m_painter.device()).boundingRect(area, flags, text);
        if (needed.width() <= area.width() && needed.height() <= area.height())
            break;
    }
    m_painter.setFont(font);
    m_painter.setPen(Qt::black);
    m_painter.drawText(area, flags, text);
}

} // namespace mazewright

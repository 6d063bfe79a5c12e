#include "runviews/lanecaption.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace mazewright {
namespace {

constexpr int CaptionPadding = 8;
/// Type that is squeezed further is hard to read.
constexpr double TightestSqueeze = 0.7;

} // namespace

LaneCaption::LaneCaption(Layout layout, QWidget *parent)
    : QWidget(parent)
    , m_layout(layout)
{
    setTypeScale(layout == Layout::Narrow ? 0.92 : 1);
    setAutoFillBackground(true);
}

void LaneCaption::setTypeScale(double scale)
{
    QFont scaled = QApplication::font();
    scaled.setPointSizeF(scaled.pointSizeF() * scale);
    setFont(scaled);
    setFixedHeight((m_layout == Layout::Wide ? 1 : 2) * fontMetrics().height() + CaptionPadding);
}

void LaneCaption::setLane(const Lane *lane)
{
    if (m_lane)
        m_lane->disconnect(this);
    m_lane = lane;
    if (lane)
        connect(lane, &Lane::changed, this, qOverload<>(&QWidget::update));
    update();
}

void LaneCaption::setHint(const QString &hint)
{
    m_hint = hint;
    update();
}

QString LaneCaption::text() const
{
    if (!m_lane)
        return m_hint;
    return m_layout == Layout::Wide ? tr("%1:  %2").arg(m_lane->name(), m_lane->status())
                                    : m_lane->status();
}

bool LaneCaption::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                       "<p>" + text().toHtmlEscaped(), this);
    return true;
}

int LaneCaption::drawLegend(QPainter *painter, const QRect &line) const
{
    int x = line.left();
    const int swatchSize = fontMetrics().height() * 2 / 3;
    for (const auto &[colour, name] : m_lane ? m_lane->legend() : Legend()) {
        const int textLeft = x + swatchSize + 4;
        if (painter) {
            if (colour.isValid())
                painter->fillRect(x, line.center().y() - swatchSize / 2 + 1, swatchSize, swatchSize,
                                  colour);
            painter->drawText(QRect(QPoint(textLeft, line.top()), line.bottomRight()),
                              Qt::AlignVCenter, name);
        }
        x = textLeft + fontMetrics().horizontalAdvance(name) + CaptionPadding;
    }
    return x - line.left();
}

void LaneCaption::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QRect textLine(CaptionPadding, CaptionPadding / 2, width() - 2 * CaptionPadding,
                   fontMetrics().height());
    QRect legendLine = textLine.translated(0, textLine.height());
    // The counts, and why a solver stopped, matter more than the legend, and may take its place.
    const int legendWidth = m_layout == Layout::Wide ? drawLegend(nullptr, textLine) : 0;
    const bool hasPath = m_lane && m_lane->figure().route && !m_lane->figure().route->isEmpty();
    const int textWidth = fontMetrics().horizontalAdvance(text()) + 1;
    const bool isReasonCut =
        m_lane && m_lane->isAtEnd() && !hasPath && textWidth + legendWidth > textLine.width();
    if (isReasonCut
        || (m_layout == Layout::Narrow && TightestSqueeze * textWidth > textLine.width())) {
        painter.drawText(m_layout == Layout::Wide ? textLine : textLine.united(legendLine),
                         Qt::TextWordWrap, text());
        return;
    }
    if (m_layout == Layout::Wide) {
        legendLine = textLine;
        legendLine.setLeft(textLine.right() - legendWidth + CaptionPadding);
        textLine.setRight(legendLine.left() - CaptionPadding);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    // A legend that is too long for a narrow view is squeezed, since every entry matters.
    const int needed = drawLegend(nullptr, legendLine) - CaptionPadding;
    painter.translate(legendLine.left(), 0);
    painter.scale(needed > legendLine.width() ? double(legendLine.width()) / needed : 1, 1);
    drawLegend(&painter, {0, legendLine.top(), needed + CaptionPadding, legendLine.height()});
    painter.resetTransform();
    if (m_lane)
        painter.setPen(palette().color(QPalette::WindowText));
    const double squeeze =
        m_lane ? std::clamp(double(textLine.width()) / textWidth, TightestSqueeze, 1.0) : 1;
    const int room = qCeil(textLine.width() / squeeze);
    painter.translate(textLine.topLeft());
    painter.scale(squeeze, 1);
    painter.drawText(QRect(0, 0, room, textLine.height()), Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, room));
}

} // namespace mazewright

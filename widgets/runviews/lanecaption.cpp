#include "runviews/lanecaption.h"

#include "drawing/theme.h"
#include "qtbase/qtext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace mazewright {
namespace {

constexpr int CaptionPadding = 8;
constexpr int SwatchSize = 10;

} // namespace

LaneCaption::LaneCaption(Layout layout, QWidget *parent)
    : QWidget(parent)
    , m_layout(layout)
{
    if (layout == Layout::Narrow) {
        QFont smaller = font();
        smaller.setPointSizeF(smaller.pointSizeF() * 0.92);
        setFont(smaller);
    }
    setFixedHeight((layout == Layout::Wide ? 1 : 2) * fontMetrics().height() + CaptionPadding);
    setAutoFillBackground(true);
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

LaneCaption::Swatches LaneCaption::swatches() const
{
    if (!m_lane)
        return {};
    const Figure figure = m_lane->figure();
    if (!figure.overlay)
        return {};
    Swatches list;
    for (const Mark mark : m_lane->legend())
        list.emplace_back(theme::colourOf(mark), toQString(nameOf(mark)));
    if (figure.route && !figure.route->isEmpty())
        list.emplaceFront(figure.look.solutionColour, tr("Path"));
    else
        list.emplaceFront(theme::Current, tr("Current"));
    return list;
}

int LaneCaption::drawLegend(QPainter *painter, const QRect &line) const
{
    int x = line.left();
    for (const auto &[colour, name] : swatches()) {
        const int textLeft = x + SwatchSize + 4;
        if (painter) {
            painter->fillRect(x, line.center().y() - SwatchSize / 2 + 1, SwatchSize, SwatchSize,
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
    // Why a solver stopped matters more than the legend, so a long reason takes its place.
    const int legendWidth = m_layout == Layout::Wide ? drawLegend(nullptr, textLine) : 0;
    const bool hasPath = m_lane && m_lane->figure().route && !m_lane->figure().route->isEmpty();
    if (m_lane && m_lane->isAtEnd() && !hasPath
        && fontMetrics().horizontalAdvance(text()) + legendWidth > textLine.width()) {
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
    painter.drawText(textLine, Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, textLine.width()));
}

} // namespace mazewright

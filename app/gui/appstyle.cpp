#include "appstyle.h"

#include "controls.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace mazewright {
namespace {

/// Fusion with flat bars and dock titles. A style sheet could do the same, but would slow every
/// widget's painting and stop them following the palette.
class FlatStyle final : public QProxyStyle
{
public:
    FlatStyle()
        : QProxyStyle("Fusion")
    {}

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element == CE_ToolBar) {
            const auto *bar = qstyleoption_cast<const QStyleOptionToolBar *>(option);
            const QRect &box = option->rect;
            painter->fillRect(box, option->palette.window());
            if (bar && bar->toolBarArea != Qt::NoToolBarArea
                && bar->state.testFlag(State_Horizontal)) {
                const int y = bar->toolBarArea == Qt::BottomToolBarArea ? box.top() : box.bottom();
                painter->fillRect(box.left(), y, box.width(), 1, option->palette.mid());
            }
        } else if (element == CE_DockWidgetTitle) {
            painter->fillRect(option->rect, option->palette.alternateBase());
            painter->save();
            QFont bold = painter->font();
            bold.setBold(true);
            painter->setFont(bold);
            QProxyStyle::drawControl(element, option, painter, widget);
            painter->restore();
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_FrameStatusBarItem && element != PE_IndicatorDockWidgetResizeHandle)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        switch (metric) {
        case PM_ToolBarIconSize:
            return 22;
        case PM_ToolBarItemSpacing:
            return 3;
        case PM_DockWidgetSeparatorExtent:
        case PM_DockWidgetTitleMargin:
            return 4;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_DockWidget_ButtonsHaveFrame:
        case SH_EtchDisabledText:
        case SH_ComboBox_Popup:
            return 0;
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette lightPalette()
{
    QPalette palette(QColor(0xf4f5f7), QColor(0xf4f5f7));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0x1f2733));
        palette.setColor(QPalette::Disabled, role, QColor(0x9aa2ad));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::AlternateBase, QColor(0xe8ebef));
    palette.setColor(QPalette::Midlight, QColor(0xdce0e6));
    palette.setColor(QPalette::Mid, QColor(0xccd1d9));
    palette.setColor(QPalette::PlaceholderText, QColor(0x5a6472));
    palette.setColor(QPalette::Highlight, QColor(0x2b6cb0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyAppStyle()
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(lightPalette());
    QApplication::setWindowIcon(appIcon("mazewright"));
}

} // namespace mazewright

#include "gui/flatstyle.h"

#include "forms/controls.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QStyleOptionComplex>
#include <QStyleOptionToolBar>

namespace mazewright {
namespace {

void drawOutline(const QStyleOption &option, QPainter &painter, const QColor &colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
}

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

    // Fusion's gradients take a millisecond a bar, in every frame of a pan.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override
    {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        painter->fillRect(option->rect, option->palette.window());
        if (!option->state.testFlag(State_Enabled))
            return;
        const bool isActive =
            option->state.testFlag(State_MouseOver) || option->state.testFlag(State_Sunken);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isActive ? option->palette.placeholderText().color()
                                   : option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->drawRoundedRect(
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(4, 4, -4, -4), 3,
            3);
        painter->restore();
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_IndicatorTabClose) {
            if (option->state.testFlag(State_MouseOver))
                painter->fillRect(option->rect, option->palette.midlight());
            appIcon("dock-close").paint(painter, option->rect.adjusted(2, 2, -2, -2));
            return;
        }
        if (element != PE_FrameStatusBarItem && element != PE_IndicatorDockWidgetResizeHandle)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outlines are darker than the window, and vanish if that is dark itself.
        if (element == PE_IndicatorCheckBox)
            drawOutline(*option, *painter,
                        option->palette.color(QPalette::Disabled, QPalette::Text));
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On))
            drawOutline(*option, *painter, option->palette.link().color());
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        if (icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton)
            return appIcon("dock-close");
        if (icon == SP_ToolBarHorizontalExtensionButton
            || icon == SP_ToolBarVerticalExtensionButton)
            return appIcon("more");
        if (icon == SP_TitleBarNormalButton)
            return appIcon("dock-float");
        return QProxyStyle::standardIcon(icon, option, widget);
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

} // namespace

QStyle *newFlatStyle()
{
    return new FlatStyle;
}

} // namespace mazewright

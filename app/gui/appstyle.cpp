#include "appstyle.h"

#include "controls.h"
#include "preferences.h"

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

struct ThemeColours
{
    QRgb window, base, title, backdrop, line, text, quietText, disabledText, warning, accent, link;
};

constexpr ThemeColours LightColours{.window = 0xf4f5f7,
                                    .base = 0xffffff,
                                    .title = 0xe8ebef,
                                    .backdrop = 0xdce0e6,
                                    .line = 0xccd1d9,
                                    .text = 0x1f2733,
                                    .quietText = 0x5a6472,
                                    .disabledText = 0x9aa2ad,
                                    .warning = 0xb23c00,
                                    .accent = 0x2b6cb0,
                                    .link = 0x2b6cb0};
constexpr ThemeColours DarkColours{.window = 0x2b3039,
                                   .base = 0x1f232a,
                                   .title = 0x353b46,
                                   .backdrop = 0x181b21,
                                   .line = 0x474f5c,
                                   .text = 0xe6e9ee,
                                   .quietText = 0xa6afbc,
                                   .disabledText = 0x6f7886,
                                   .warning = 0xffa470,
                                   .accent = 0x3577bd,
                                   .link = 0x6fb0f5};

QPalette paletteOf(const ThemeColours &colours)
{
    QPalette palette(QColor(colours.window), QColor(colours.window));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.title);
    palette.setColor(QPalette::Midlight, colours.backdrop);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(WarningRole, colours.warning);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    return palette;
}

/// First called while the palette is still the desktop's.
bool isDesktopDark()
{
    static const bool isDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return isDark;
}

} // namespace

void applyAppStyle()
{
    isDesktopDark();
    QApplication::setStyle(new FlatStyle);
    applyTheme(Preferences::load().theme);
    QApplication::setWindowIcon(QIcon(":/icons/mazewright.svg"));
}

void applyTheme(const QString &theme)
{
    const bool isDark = theme == "dark" || (theme != "light" && isDesktopDark());
    QApplication::setPalette(paletteOf(isDark ? DarkColours : LightColours));
}

} // namespace mazewright

#include "gui/appstyle.h"

#include "forms/controls.h"
#include "gui/flatstyle.h"
#include "gui/preferences.h"

#include <QApplication>

namespace mazewright {
namespace {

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
    QApplication::setStyle(newFlatStyle());
    applyTheme(Preferences::load().theme);
    QApplication::setWindowIcon(QIcon(":/icons/mazewright.svg"));
}

void applyTheme(const QString &theme)
{
    const bool isDark = theme == "dark" || (theme != "light" && isDesktopDark());
    QApplication::setPalette(paletteOf(isDark ? DarkColours : LightColours));
}

} // namespace mazewright

#include "gui/preferences.h"

#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1String ThemeKey("preferences/theme");
constexpr QLatin1String LanguageKey("preferences/language");
constexpr QLatin1String ReopensKey("preferences/reopensDocuments");

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    return {.theme = settings.value(ThemeKey).toString(),
            .language = settings.value(LanguageKey).toString(),
            .reopensDocuments = settings.value(ReopensKey, true).toBool()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue(ThemeKey, theme);
    settings.setValue(LanguageKey, language);
    settings.setValue(ReopensKey, reopensDocuments);
}

} // namespace mazewright

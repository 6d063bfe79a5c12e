#pragma once

#include "formats/pagejson.h"
#include "page/pagetheme.h"

namespace mazewright {

// Themes as data. See docs/formats.md.

/// A row of the catalogue of themes.
struct NamedTheme
{
    std::string id;
    Text name;
    PageTheme theme;
};

/// One for each file in resources/themes.
const std::vector<NamedTheme> &builtInThemes();

/// Without reading them.
QStringList builtInThemeIds();

/// Where the user's own themes are kept. The id of such a theme is the name of its file.
QString savedThemePath(const QString &id);
QStringList savedThemeIds();
QString savedThemeId(const QString &name);
QString savedThemeName(const QString &id);
/// Built in or saved. Throws Error.
PageTheme themeWithId(const QString &id);

QJsonObject toJson(const PageTheme &theme, PicturePool &pictures);
PageTheme themeFromJson(const JsonField &json, const PicturePool &pictures);

QByteArray encodeTheme(const PageTheme &theme);
/// Throws Error, naming the file, the place and the cause.
PageTheme loadTheme(const QString &path);

} // namespace mazewright

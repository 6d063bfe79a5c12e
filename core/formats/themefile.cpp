#include "formats/themefile.h"

#include "base/catalogue.h"
#include "formats/lookjson.h"
#include "formats/puzzlejson.h"
#include "formats/source.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUrl>

namespace mazewright {

namespace {

constexpr QLatin1String ThemeSignature("mazewright-theme");

/// One text, or an object with one for each language.
QString inUsersLanguage(const JsonField &field)
{
    if (field.isText())
        return field.toString();
    const JsonField own =
        field[toQString(Text::tr("en", "the code of this language, as themes name it"))];
    return (own.isPresent() ? own : field["en"]).toString();
}

} // namespace

QStringList builtInThemeIds()
{
    return QDir(":/themes").entryList().replaceInStrings(".mazetheme", QString());
}

const std::vector<NamedTheme> &builtInThemes()
{
    static const std::vector<NamedTheme> table = [] {
        std::vector<NamedTheme> themes;
        for (const QString &id : builtInThemeIds()) {
            PageTheme theme = loadTheme(":/themes/" + id + ".mazetheme");
            themes.push_back({id.toStdString(), verbatim(theme.name), std::move(theme)});
        }
        return themes;
    }();
    return table;
}

QString savedThemePath(const QString &id)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/themes/" + id;
}

QStringList savedThemeIds()
{
    return QDir(savedThemePath({})).entryList({"*.mazetheme"}, QDir::Files);
}

QString savedThemeId(const QString &name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + ".mazetheme";
}

QString savedThemeName(const QString &id)
{
    return QUrl::fromPercentEncoding(QFileInfo(id).completeBaseName().toUtf8());
}

PageTheme themeWithId(const QString &id)
{
    const NamedTheme *builtIn = findById(builtInThemes(), id.toStdString());
    return builtIn ? builtIn->theme : loadTheme(savedThemePath(id));
}

QJsonObject toJson(const PageTheme &theme, PicturePool &pictures)
{
    QJsonArray pairs;
    for (const PageTheme::Pair &pair : theme.pairs)
        pairs.append(QJsonObject{{"start", pictures.nameOf(pair.start)},
                                 {"goal", pictures.nameOf(pair.goal)},
                                 {"line", pair.instruction}});
    QJsonArray pages;
    for (const Page &page : theme.pages)
        pages.append(toJson(page, pictures));
    return {{"name", theme.name},
            {"coverColour", theme.coverColour.name()},
            {"look", toJson(theme.look)},
            {"pairs", pairs},
            {"pages", pages}};
}

PageTheme themeFromJson(const JsonField &json, const PicturePool &pictures)
{
    PageTheme theme{inUsersLanguage(json["name"]), Qt::darkCyan, lookFromJson(json["look"])};
    readColour(json["coverColour"], theme.coverColour);
    for (const JsonField &pair : json["pairs"].items())
        theme.pairs.push_back({pictures.pictureAt(pair["start"]), pictures.pictureAt(pair["goal"]),
                               inUsersLanguage(pair["line"])});
    for (const JsonField &page : json["pages"].items())
        theme.pages.push_back(mazePageFromJson(page, pictures));
    if (theme.pages.empty())
        json["pages"].fail(Text::tr("a theme needs at least one page"));
    return theme;
}

QByteArray encodeTheme(const PageTheme &theme)
{
    PicturePool pictures;
    QJsonObject root = toJson(theme, pictures);
    root["format"] = ThemeSignature;
    root["version"] = 1;
    root["pictures"] = pictures.toJson();
    return QJsonDocument(root).toJson();
}

PageTheme loadTheme(const QString &path)
{
    return namingFile(path, [&path] {
        const JsonField root = JsonField::parse(Source(readFile(path)));
        checkSignature(root, ThemeSignature, 1, Text::tr("this is not a Mazewright theme"));
        return themeFromJson(root, PicturePool(root["pictures"]));
    });
}

} // namespace mazewright
